# Calls a student's subroutines, one after another, and reports the outcome of each call.
# It assembles under both spim and MARS. src/mips/call_harness.c is the protocol's other side.
#
# Each call arrives on standard input, one number per line:
#   the separator -1234567890, the call's index (-1 ends the run), the subroutine, the step budget,
#   the set of stubs, a count and that many results (two for each subroutine), the score,
#   the size, the array,
#   registers 2 to 27 and $fp, and then the input for the student's code.
# Each report is a line of output: the bytes 1 and 64, a type letter, and numbers.
#
# The instrumented source calls a hook before each branch and in place of each system call. Hooks
# preserve every register. The driver's data is in the kernel segment, apart from the student's.

        .kdata
foresight_registers:      .space  108
foresight_results:        .space  128     # $v0 and $v1 of each stub; 0x80000000 keeps a register
foresight_stubs:          .word   0       # a bit for each subroutine
foresight_subroutine:     .word   0
foresight_step_budget:    .word   0       # branches and system calls left
foresight_ra:             .word   0       # the student's $ra, while a hook runs
foresight_hook_address:   .word   0       # the return address of the latest hook
foresight_call_site:      .word   0       # foresight_hook_address at the latest subroutine entry
foresight_scratch:        .word   0, 0, 0
foresight_backup:         .space  16384   # the data segment as it was assembled
foresight_report_prefix:  .byte   1, 64, 0

        .ktext  0x80000180                # an exception ends the call, and not the run
        mfc0    $s1, $13
        mfc0    $s3, $14
        mfc0    $s2, $8
        la      $k0, foresight_exception
        mtc0    $k0, $14
        eret

        .text
        la      $a0, foresight_array
        la      $a1, foresight_backup
        jal     foresight_copy_data
foresight_next_call:                      # skips any input that the last call left
        li      $v0, 5
        syscall
        bne     $v0, -1234567890, foresight_next_call
foresight_begin_call:
        li      $v0, 5
        syscall
        move    $s0, $v0
        bltz    $s0, foresight_quit
        la      $a0, foresight_backup
        la      $a1, foresight_array
        jal     foresight_copy_data
        la      $a0, foresight_subroutine
        jal     foresight_read_word
        la      $a0, foresight_step_budget
        jal     foresight_read_word
        la      $a0, foresight_stubs
        jal     foresight_read_word
        li      $v0, 5
        syscall
        move    $a1, $v0
        la      $a0, foresight_results
        jal     foresight_read_words
        la      $a0, foresight_score
        li      $a1, 2                    # the size follows the score
        jal     foresight_read_words
        la      $a0, foresight_array
        lw      $a1, foresight_size
        jal     foresight_read_words
        la      $a0, foresight_registers
        li      $a1, 27
        jal     foresight_read_words
        li      $a0, 66                   # B: this call begins
        jal     foresight_begin_report
        move    $a0, $s0
        jal     foresight_print_number
        jal     foresight_end_report

        sw      $zero, foresight_hook_address
        mthi    $zero
        mtlo    $zero
        li      $sp, 0x7fffe000
        li      $t0, 28
foresight_fill_stack:                     # the caller's eight words each hold their own address
        addu    $t1, $sp, $t0
        sw      $t1, 0($t1)
        addiu   $t0, $t0, -4
        bgez    $t0, foresight_fill_stack
        li      $gp, 0x10008000
        la      $ra, foresight_registers
        lw      $v0, 0($ra)
        lw      $v1, 4($ra)
        lw      $a0, 8($ra)
        lw      $a1, 12($ra)
        lw      $a2, 16($ra)
        lw      $a3, 20($ra)
        lw      $t0, 24($ra)
        lw      $t1, 28($ra)
        lw      $t2, 32($ra)
        lw      $t3, 36($ra)
        lw      $t4, 40($ra)
        lw      $t5, 44($ra)
        lw      $t6, 48($ra)
        lw      $t7, 52($ra)
        lw      $s0, 56($ra)
        lw      $s1, 60($ra)
        lw      $s2, 64($ra)
        lw      $s3, 68($ra)
        lw      $s4, 72($ra)
        lw      $s5, 76($ra)
        lw      $s6, 80($ra)
        lw      $s7, 84($ra)
        lw      $t8, 88($ra)
        lw      $t9, 92($ra)
        lw      $k0, 96($ra)
        lw      $k1, 100($ra)
        lw      $fp, 104($ra)
        lw      $ra, foresight_subroutine
        sll     $ra, $ra, 2
        lw      $ra, foresight_callers($ra)
        jr      $ra                       # to "jal NAME", which "j foresight_returned" follows

foresight_returned:
        move    $t0, $v0
        li      $a0, 82                   # R: $v0, $v1, $s0 to $s7, the change in $sp,
        jal     foresight_begin_report    # how many of the caller's words changed, and the array
        move    $a0, $t0
        jal     foresight_print_number
        move    $a0, $v1
        jal     foresight_print_number
        move    $a0, $s0
        jal     foresight_print_number
        move    $a0, $s1
        jal     foresight_print_number
        move    $a0, $s2
        jal     foresight_print_number
        move    $a0, $s3
        jal     foresight_print_number
        move    $a0, $s4
        jal     foresight_print_number
        move    $a0, $s5
        jal     foresight_print_number
        move    $a0, $s6
        jal     foresight_print_number
        move    $a0, $s7
        jal     foresight_print_number
        li      $t1, 0x7fffe000
        subu    $a0, $sp, $t1
        jal     foresight_print_number
        li      $a0, 0
foresight_check_stack:
        lw      $t2, 0($t1)
        sne     $t2, $t2, $t1
        addu    $a0, $a0, $t2
        addiu   $t1, $t1, 4
        bne     $t1, 0x7fffe020, foresight_check_stack
        jal     foresight_print_number
        la      $t1, foresight_array
        la      $t2, foresight_score
foresight_print_array:
        lw      $a0, 0($t1)
        beqz    $a0, foresight_finish
        jal     foresight_print_number
        addiu   $t1, $t1, 4
        bne     $t1, $t2, foresight_print_array
foresight_finish:
        jal     foresight_end_report
        j       foresight_next_call

foresight_exited:
        li      $a0, 88                   # X: the call exited the program
        jal     foresight_begin_report
        j       foresight_finish

# The hooks. Each may use $ra, which its caller restores.

foresight_syscall:
        sw      $ra, foresight_hook_address
        beq     $v0, 10, foresight_exited
        beq     $v0, 17, foresight_exited
        sw      $zero, foresight_line
        jal     foresight_emulate_syscall # in syscalls.asm
        lw      $ra, foresight_line
        beq     $ra, 0x3332312d, foresight_input_exhausted # "-123", the start of the separator
        j       foresight_count_step
foresight_other_syscall:
        beqz    $v0, foresight_unknown_syscall
        lw      $ra, foresight_max_syscall
        bgtu    $v0, $ra, foresight_unknown_syscall
        syscall
        j       foresight_count_step

foresight_return:                         # before "jr $ra"
        sw      $ra, foresight_hook_address
        lw      $ra, foresight_ra
        andi    $ra, $ra, 3
        bnez    $ra, foresight_bad_return
        lw      $ra, foresight_ra
        srl     $ra, $ra, 20              # instructions are at 0x004.....
        bne     $ra, 4, foresight_bad_return
        j       foresight_count_step

foresight_branch:
        sw      $ra, foresight_hook_address
foresight_count_step:
        lw      $ra, foresight_step_budget
        addiu   $ra, $ra, -1
        sw      $ra, foresight_step_budget
        bltz    $ra, foresight_infinite_loop
        lw      $ra, foresight_hook_address
        jr      $ra

foresight_entered:                        # at the top of the subroutine in foresight_subroutine
        sw      $v0, foresight_scratch
        lw      $v0, foresight_hook_address
        sw      $v0, foresight_call_site
        sw      $ra, foresight_hook_address
        sw      $a0, foresight_scratch+4
        li      $a0, 67                   # C: the subroutine, $a0 and $a3
        jal     foresight_begin_report
        lw      $a0, foresight_subroutine
        jal     foresight_print_number
        lw      $a0, foresight_scratch+4
        jal     foresight_print_number
        move    $a0, $a3
        jal     foresight_print_number
        jal     foresight_end_report
        lw      $ra, foresight_stubs
        lw      $a0, foresight_subroutine
        srlv    $ra, $ra, $a0
        andi    $ra, $ra, 1
        lw      $v0, foresight_scratch
        lw      $a0, foresight_scratch+4
        beqz    $ra, foresight_count_step
        lw      $ra, foresight_subroutine # a stub returns immediately
        sll     $ra, $ra, 3
        lw      $ra, foresight_results($ra)
        beq     $ra, 0x80000000, foresight_second_result
        move    $v0, $ra
foresight_second_result:
        lw      $ra, foresight_subroutine
        sll     $ra, $ra, 3
        lw      $ra, foresight_results+4($ra)
        beq     $ra, 0x80000000, foresight_leave_stub
        move    $v1, $ra
foresight_leave_stub:
        lw      $ra, foresight_ra
        jr      $ra

# Faults. $s1 is the kind: an exception's code, or one from 32 up. $s2 is its detail value.

foresight_end_of_input:
foresight_syscall_error:
        li      $s1, 8
        j       foresight_fault
foresight_infinite_loop:
        li      $s1, 32
        j       foresight_fault
foresight_input_exhausted:
        li      $s1, 33
        j       foresight_fault
foresight_bad_return:
        li      $s1, 34
        lw      $s2, foresight_ra
        j       foresight_fault
foresight_unknown_syscall:
        li      $s1, 35
        move    $s2, $v0
        j       foresight_fault
foresight_exception:                      # $s3 is the faulting address
        srl     $s1, $s1, 2
        andi    $s1, $s1, 31
        la      $t0, foresight_text
        bltu    $s3, $t0, foresight_fault
        sw      $s3, foresight_hook_address
foresight_fault:
        li      $a0, 70                   # F: the kind, the value, its line, and the call's line
        jal     foresight_begin_report
        move    $a0, $s1
        jal     foresight_print_number
        move    $a0, $s2
        jal     foresight_print_number
        lw      $t0, foresight_hook_address
        jal     foresight_print_line_index
        lw      $t0, foresight_call_site
        jal     foresight_print_line_index
        jal     foresight_end_report
        beq     $s1, 33, foresight_begin_call # the separator has been read
        j       foresight_next_call

foresight_print_line_index:               # the index of the line at address $t0
        la      $t1, foresight_lines      # pairs of an address and a line; the last address is -1
foresight_find_line:
        addiu   $t1, $t1, 8
        lw      $t2, 0($t1)
        bleu    $t2, $t0, foresight_find_line
        lw      $a0, -4($t1)
        j       foresight_print_number

foresight_quit:
        li      $v0, 10
        syscall

foresight_copy_data:                      # from $a0 to $a1, as much as the backup holds
        la      $t0, foresight_data_end
        la      $t1, foresight_array
        subu    $t0, $t0, $t1
        bleu    $t0, 16384, foresight_copy_block
        li      $t0, 16384
foresight_copy_block:                     # eight words at a time, since this dominates the run time
        lw      $t1, 0($a0)
        sw      $t1, 0($a1)
        lw      $t1, 4($a0)
        sw      $t1, 4($a1)
        lw      $t1, 8($a0)
        sw      $t1, 8($a1)
        lw      $t1, 12($a0)
        sw      $t1, 12($a1)
        lw      $t1, 16($a0)
        sw      $t1, 16($a1)
        lw      $t1, 20($a0)
        sw      $t1, 20($a1)
        lw      $t1, 24($a0)
        sw      $t1, 24($a1)
        lw      $t1, 28($a0)
        sw      $t1, 28($a1)
        addiu   $a0, $a0, 32
        addiu   $a1, $a1, 32
        addiu   $t0, $t0, -32
        bgtz    $t0, foresight_copy_block
        jr      $ra

foresight_read_word:
        li      $a1, 1
foresight_read_words:                     # $a1 numbers, to $a0
        beqz    $a1, foresight_done
        li      $v0, 5
        syscall
        sw      $v0, 0($a0)
        addiu   $a0, $a0, 4
        addiu   $a1, $a1, -1
        j       foresight_read_words

foresight_begin_report:                   # $a0 is the report type; these change only $v0 and $a0
        sw      $a0, foresight_scratch+8
        la      $a0, foresight_report_prefix
        li      $v0, 4
        syscall
        lw      $a0, foresight_scratch+8
        j       foresight_print_character
foresight_end_report:
        li      $a0, 10
        j       foresight_print_character
foresight_print_number:
        li      $v0, 1
        syscall
        li      $a0, 32
foresight_print_character:
        li      $v0, 11
        syscall
foresight_done:
        jr      $ra
