# A right solution of the blackjack assignment, which reads one number to a line.
# $s0 case, $s1 cards, $s2 start of the game, $s3 your hand, $s4 draws, $s5 best result, $s6 its end.
# A hand is its sum, plus 64 if it has an ace.
        .data
cards:  .space 2000
counts: .word 0, 0, 0                   # losses, ties, wins
case:   .asciiz "Case "
wins:   .asciiz ": wins="
losses: .asciiz ", losses="
ties:   .asciiz ", ties="
        .text
main:   li    $s0, 0
deck:   li    $v0, 5
        syscall
        beqz  $v0, done
        move  $s1, $v0
        li    $t0, 0
read:   li    $v0, 5
        syscall
        sb    $v0, cards($t0)
        addi  $t0, $t0, 1
        blt   $t0, $s1, read
        sw    $zero, counts
        sw    $zero, counts+4
        sw    $zero, counts+8
        li    $s2, 0
game:   li    $a0, 0
        move  $a1, $s2
        jal   take
        addi  $a1, $a1, 1
        jal   take
        move  $s3, $a0
        li    $s4, 0
        li    $s5, -1
try:    li    $a0, 0
        addi  $a1, $s2, 1
        jal   take
        addi  $a1, $a1, 1
        jal   take
        add   $a1, $a1, $s4
house:  jal   total
        bge   $v0, 17, judge
        jal   take
        b     house
judge:  move  $t9, $v1
        move  $a0, $s3
        jal   total
        sge   $t1, $v1, $t9
        sgt   $t2, $v1, $t9
        add   $t1, $t1, $t2
        ble   $t1, $s5, more
        move  $s5, $t1
        move  $s6, $a1
more:   beq   $s5, 2, count
        bgt   $v0, 21, count
        add   $a1, $s2, $s4
        addi  $a1, $a1, 4
        jal   take
        move  $s3, $a0
        addi  $s4, $s4, 1
        b     try
count:  sll   $t0, $s5, 2
        lw    $t1, counts($t0)
        addi  $t1, $t1, 1
        sw    $t1, counts($t0)
        move  $s2, $s6
        blt   $s2, $s1, game
        addi  $s0, $s0, 1
        la    $a0, case
        move  $a1, $s0
        jal   say
        la    $a0, wins
        lw    $a1, counts+8
        jal   say
        la    $a0, losses
        lw    $a1, counts
        jal   say
        la    $a0, ties
        lw    $a1, counts+4
        jal   say
        li    $a0, '\n'
        li    $v0, 11
        syscall
        b     deck
done:   li    $v0, 10
        syscall

take:   div   $a1, $s1                  # adds card $a1 to hand $a0, and moves $a1 on
        mfhi  $t0
        lb    $t0, cards($t0)
        addi  $a1, $a1, 1
        add   $a0, $a0, $t0
        bne   $t0, 1, taken
        ori   $a0, $a0, 64
taken:  jr    $ra

total:  andi  $v0, $a0, 63              # of hand $a0; $v1 is the same, but 0 for a bust
        blt   $a0, 64, hard
        bgt   $v0, 11, hard
        addi  $v0, $v0, 10
hard:   move  $v1, $v0
        ble   $v0, 21, taken
        li    $v1, 0
        jr    $ra

say:    li    $v0, 4
        syscall
        move  $a0, $a1
        li    $v0, 1
        syscall
        jr    $ra
