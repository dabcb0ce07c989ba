# A right solution of the gambling lab, in the dialect of the course's template: it starts with a
# call, has no main, uses subi, leaves out commas, and ends some strings with \0.
# The tests make wrong ones from it, by changing the lines whose comments start with "@".

        jal   end_game                  # so that the file does nothing when it is run alone

.text
play_game: nop                          # $s0 score, $s1 array
        move  $s0 $a0
        move  $s1 $a1
        move  $a0 $s1
        jal   get_array_size
        move  $a0 $v0                   # @size
        jal   welcome
next_turn:
        jal   prompt_options
        move  $a3 $v0
        move  $a0 $s0
        move  $a1 $s1
        jal   take_turn
        move  $s0 $v0                   # @carry
        b     next_turn

.data
welcome_text: .ascii  "\n------------------------------"
              .ascii  "\nWELCOME"
              .ascii  "\n------------------------------"
              .asciiz "\n\nIn this game, you will guess the index of the maximum value in an array.\n"
indices_text: .ascii  "Valid indices for this array are 0 - \0"
stop_text:    .ascii  ".\n\0"

.text
welcome: nop
        add   $t0 $zero $a0
        addiu $v0 $zero 4
        la    $a0 welcome_text
        syscall
        move  $a0 $t0
print_indices:                          # $a0 size
        subi  $t0 $a0 1
        li    $v0 4
        la    $a0 indices_text
        syscall
        li    $v0 1
        move  $a0 $t0
        syscall
        li    $v0 4
        la    $a0 stop_text
        syscall
        jr    $ra

.data
options_text: .ascii  "\n------------------------------"
              .ascii  "\nWhat would you like to do? Select a number 1 - 3"
              .ascii  "\n\n1 - Make a bet"
              .ascii  "\n2 - Cheat! Show me the array"
              .asciiz "\n3 - Quit before I lose everything\n\n"

.text
prompt_options: nop
        la    $a0 options_text
        nop                             # @menu
ask:    li    $v0 4                     # prints $a0, and reads a number
        syscall
        li    $v0 5
        syscall
        jr    $ra

take_turn: nop                          # $s0 score, $s1 array
        subi  $sp $sp 12
        sw    $ra  ($sp)
        sw    $s0 4($sp)
        sw    $s1 8($sp)
        move  $s0 $a0
        move  $s1 $a1
        beq   $a3 1 option_bet
        beq   $a3 2 option_cheat
        jal   end_game                  # @quit
option_cheat:
        move  $a0 $s1
        jal   print_array
        b     check_ending
option_bet:
        move  $a0 $s1                   # @array-argument
        move  $a1 $s0                   # @score-argument
        jal   make_bet
        move  $s0 $v0
check_ending:
        move  $a0 $s1
        move  $a1 $s0
        jal   win_or_lose               # @ending
        move  $v0 $s0                   # @turn-score
        lw    $ra  ($sp)
        lw    $s0 4($sp)
        lw    $s1 8($sp)
        addi  $sp $sp 12                # @pop
        jr    $ra

.data
bet_text:     .asciiz "\n------------------------------\nMAKE A BET\n\n"
have_text:    .asciiz "You currently have "
how_text:     .asciiz " points.\nHow many points would you like to bet? "
sorry_text:   .asciiz "\nSorry, your bet exceeds your current worth.\n\n"
which_text:   .asciiz "Which index do you believe contains the maximum value? "
right_text:   .asciiz "\nScore! Index "
earned_text:  .asciiz " has the maximum value in the array.\n\nYou earned "
removed_text: .asciiz " points!\n\nThis value has been removed from the array.\n"
wrong_text:   .asciiz "\nYour guess is incorrect! The maximum value is not in index "
lost_text:    .asciiz ".\n\nYou lost "
points_text:  .asciiz " points.\n"
score_text:   .asciiz "\n------------------------------\nCURRENT SCORE\n\n"
pts_text:     .asciiz " pts\n"

.text
make_bet: nop                           # $s0 array, $s1 score, $s2 bet, $s6 guess
        subi  $sp $sp 20
        sw    $ra   ($sp)
        sw    $s0  4($sp)
        sw    $s1  8($sp)
        sw    $s2 12($sp)
        sw    $s6 16($sp)
        move  $s0 $a0                   # @array-parameter
        move  $s1 $a1                   # @score-parameter
        la    $a0 bet_text
ask_bet:
        jal   say
        la    $a0 have_text
        move  $a1 $s1
        jal   say_with_number
        la    $a0 how_text
        jal   ask
        move  $s2 $v0
        la    $a0 sorry_text
        bgt   $s2 $s1 ask_bet
        move  $a0 $s0
        jal   get_array_size
        move  $a0 $v0
        jal   print_indices
        la    $a0 which_text
        jal   ask
        move  $s6 $v0
        move  $a0 $s0
        jal   find_max                  # @call
        move  $a1 $s6
        bne   $v0 $s6 wrong_guess
        move  $a0 $s0
        jal   mod_array
        la    $a0 right_text
        move  $a1 $s6
        jal   say_with_number
        la    $a0 earned_text
        move  $a1 $s2                   # @earned
        jal   say_with_number
        add   $s1 $s1 $s2
        la    $a0 removed_text
        b     settle
wrong_guess:
        la    $a0 wrong_text
        jal   say_with_number
        la    $a0 lost_text
        move  $a1 $s2
        jal   say_with_number
        sub   $s1 $s1 $s2
        la    $a0 points_text
settle: jal   say
        la    $a0 score_text
        move  $a1 $s1
        jal   say_with_number
        la    $a0 pts_text
        jal   say
        move  $v0 $s1
        lw    $ra   ($sp)               # @restore-ra
        lw    $s0  4($sp)
        lw    $s1  8($sp)
        lw    $s2 12($sp)
        lw    $s6 16($sp)               # @restore-s6
        addi  $sp $sp 20
        jr    $ra

find_max: nop                           # $k0 index, $t2 largest
        li    $k0 0                     # @first-index
        li    $v0 0
        li    $t2 -1
find_max_loop:
        lw    $t1 ($a0)                 # @load
        beqz  $t1 find_max_done
        ble   $t1 $t2 find_max_next
        move  $v0 $k0
        move  $t2 $t1
find_max_next:
        addi  $k0 $k0 1
        addi  $a0 $a0 4                 # @step
        b     find_max_loop
find_max_done:
        move  $v1 $t2                   # @value
        jr    $ra

mod_array: nop                          # $a0 array, $a1 index
        sll   $t0 $a1 2
        add   $t0 $t0 $a0
        b     mark                      # @removal
shift:  lw    $t1 4($t0)
        sw    $t1  ($t0)
        addi  $t0 $t0 4
        bnez  $t1 shift                 # @shift
        jr    $ra
mark:   li    $t1 -1
        sw    $t1 ($t0)
        jr    $ra

.data
won_text:     .asciiz "\n------------------------------\nYOU'VE WON! HOORAY! :D\n"
loss_text:    .asciiz "\n------------------------------\nYOU'VE LOST! D:\n"

.text
win_or_lose: nop
        move  $t0 $a0
        la    $a0 loss_text
        ble   $a1 0 decided             # @lose
        la    $a0 won_text
win_loop:
        lw    $t1 ($t0)
        addi  $t0 $t0 4
        bltz  $t1 win_loop
        beqz  $t1 decided
        jr    $ra
decided:
        jal   say
        jal   end_game

.data
cheat_text:   .asciiz "\n------------------------------\nCHEATER!\n\n"
colon_text:   .asciiz ": "

.text
print_array: nop                        # $t0 address, $t1 index
        move  $t0 $a0
        li    $t1 0                     # @row
        la    $a0 cheat_text
        li    $v0 4
        syscall
print_row:
        lw    $t2 ($t0)
        bnez  $t2 print_value
        jr    $ra
print_value:
        li    $v0 1
        move  $a0 $t1
        syscall
        li    $v0 4
        la    $a0 colon_text
        syscall
        li    $v0 1
        move  $a0 $t2
        syscall
        li    $v0 11
        li    $a0 '\n'
        syscall
        addi  $t0 $t0 4
        addi  $t1 $t1 1
        b     print_row

get_array_size: nop
        li    $v0 -1
count:  lw    $t0 ($a0)
        addi  $a0 $a0 4
        addi  $v0 $v0 1
        bnez  $t0 count
        jr    $ra

say_with_number:                        # the text in $a0, then the number in $a1
        li    $v0 4
        syscall
        move  $a0 $a1
        li    $v0 1
        syscall
        jr    $ra

say:    li    $v0 4
        syscall
        jr    $ra

.data
over_text:    .ascii  "\n------------------------------"
              .ascii  " GAME OVER "
              .asciiz "------------------------------\n"

.text
end_game: nop
        la    $a0 over_text
        jal   say
        li    $v0 10
        syscall
