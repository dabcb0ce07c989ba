main:                       # $a0 is the array
    addi  $sp, $sp, -8
    sw    $ra, 4($sp)       # jal is about to overwrite it
    sw    $s0, 0($sp)
    li    $s0, 100          # must survive the call
    jal   area
    addu  $v0, $v0, $s0
    lw    $s0, 0($sp)
    lw    $ra, 4($sp)
    addi  $sp, $sp, 8
    jr    $ra
area:                       # array[0] squared, plus array[1]
    addi  $sp, $sp, -4
    sw    $ra, 0($sp)
    lw    $s0, 4($a0)
    lw    $a0, 0($a0)
    jal   square
    addu  $v0, $v0, $s0
    lw    $ra, 0($sp)
    addi  $sp, $sp, 4
    jr    $ra
square:                     # a leaf needs no frame
    mul   $v0, $a0, $a0
    jr    $ra
