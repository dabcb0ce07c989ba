# The system calls whose behaviour differs between the simulators, implemented as MARS 4.5 does:
# 5, 8 and 12 consume one whole line, 5 rejects anything but one integer, and 9 allocates from
# 0x10040000. "jal foresight_emulate_syscall" replaces "syscall", and changes only $v0, $at and $ra.
#
# The including program defines foresight_other_syscall, for any other number in $v0,
# foresight_syscall_error, for a call that MARS would end with an exception, and
# foresight_end_of_input, where MARS exits with status 0.

        .kdata
        .align  2
foresight_saved:          .word   0, 0, 0, 0
foresight_heap:           .word   0x10040000
foresight_line:           .space  262144

        .text
foresight_emulate_syscall:
        beq     $v0, 1, foresight_native
        beq     $v0, 11, foresight_native
        beq     $v0, 4, foresight_print_string
        sw      $a0, foresight_saved
        sw      $a1, foresight_saved+4
        sw      $t0, foresight_saved+8
        sw      $t1, foresight_saved+12
        move    $t0, $v0
        beq     $v0, 5, foresight_read_line
        beq     $v0, 8, foresight_read_line
        beq     $v0, 12, foresight_read_line
        beq     $v0, 9, foresight_allocate
        lw      $t0, foresight_saved+8
        beq     $v0, 10, foresight_native
        beq     $v0, 17, foresight_native
        j       foresight_other_syscall
foresight_print_string:
        lb      $zero, 0($a0)             # an invalid $a0 would crash spim, and raise no exception
foresight_native:
        syscall
        jr      $ra

foresight_allocate:
        bgtu    $a0, 0x400000, foresight_syscall_error
        lw      $v0, foresight_heap
        addiu   $t0, $a0, 3
        srl     $t0, $t0, 2
        sll     $t0, $t0, 2
        addu    $t0, $t0, $v0
        bgeu    $t0, 0x10400000, foresight_syscall_error
        sw      $t0, foresight_heap
        j       foresight_restore

foresight_read_line:                      # $t0 is the system call's number
        la      $a0, foresight_line
        li      $a1, 262144
        sw      $zero, 0($a0)
        li      $v0, 8
        syscall
        lbu     $t1, 0($a0)
        beqz    $t1, foresight_end_of_input
        beq     $t0, 5, foresight_parse_integer
        beq     $t0, 8, foresight_copy_string
        beq     $t1, 10, foresight_syscall_error
        move    $v0, $t1
        j       foresight_restore

foresight_copy_string:                    # at most $a1 - 1 bytes, then a terminator
        lw      $t0, foresight_saved
        lw      $a1, foresight_saved+4
        blez    $a1, foresight_restore
foresight_copy_byte:
        addiu   $a1, $a1, -1
        beqz    $a1, foresight_terminate
        lbu     $t1, 0($a0)
        beqz    $t1, foresight_terminate
        sb      $t1, 0($t0)
        addiu   $a0, $a0, 1
        addiu   $t0, $t0, 1
        j       foresight_copy_byte
foresight_terminate:
        sb      $zero, 0($t0)
        j       foresight_restore

foresight_parse_integer:                  # $t1 is the byte at $a0, and $a1 the sign
        li      $v0, 0
        li      $a1, 1
foresight_skip_space:
        bne     $t1, 32, foresight_parse_sign
        addiu   $a0, $a0, 1
        lbu     $t1, 0($a0)
        j       foresight_skip_space
foresight_parse_sign:
        bne     $t1, 45, foresight_first_digit
        li      $a1, -1
        addiu   $a0, $a0, 1
        lbu     $t1, 0($a0)
foresight_first_digit:
        addiu   $t1, $t1, -48
        bgeu    $t1, 10, foresight_syscall_error
foresight_next_digit:
        sll     $t0, $v0, 2               # times 10 by shifts, since mul would change hi and lo
        addu    $v0, $v0, $t0
        sll     $v0, $v0, 1
        addu    $v0, $v0, $t1
        addiu   $a0, $a0, 1
        lbu     $t1, 0($a0)
        addiu   $t1, $t1, -48
        bltu    $t1, 10, foresight_next_digit
        bgtz    $a1, foresight_check_rest
        negu    $v0, $v0
foresight_check_rest:
        lbu     $t1, 0($a0)
        bgtu    $t1, 32, foresight_syscall_error
        addiu   $a0, $a0, 1
        bnez    $t1, foresight_check_rest

foresight_restore:
        lw      $a0, foresight_saved
        lw      $a1, foresight_saved+4
        lw      $t0, foresight_saved+8
        lw      $t1, foresight_saved+12
        jr      $ra
