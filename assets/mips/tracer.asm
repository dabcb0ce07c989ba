# Reports each source line before it runs, for the walk. It is assembled after driver.asm, for spim.
#
# The instrumented source sets foresight_step_line and foresight_address, and calls foresight_step.
# That routine is generated: it stores registers 2 to 30 in foresight_current, and continues here.
# The report is binary, because one system call is ten times as fast as printing its numbers.
# src/mips/step_report.c reads it.

        .kdata
        .align  2
foresight_step_report:      .byte   1, 64, 83, 83
foresight_step_line:        .word   0
foresight_address:          .word   0     # that the line loads or stores, or 0
foresight_word:             .word   0     # at the previous line's address
foresight_current:          .space  128
foresight_previous_address: .word   0
foresight_step_return:      .word   0

        .text
foresight_report_step:                    # $ra is foresight_current
        lw      $a0, foresight_ra
        sw      $a0, 124($ra)
        lw      $a0, 128($ra)
        beqz    $a0, foresight_write_step
        srl     $a0, $a0, 2
        sll     $a0, $a0, 2
        lw      $a0, 0($a0)
foresight_write_step:
        sw      $a0, -4($ra)
        li      $a0, 1
        addiu   $a1, $ra, -16
        li      $a2, 144
        li      $v0, 15
        syscall
        lw      $a0, -8($ra)
        sw      $a0, 128($ra)
        sw      $zero, -8($ra)
        lw      $a0, foresight_steps_left
        addiu   $a0, $a0, -1
        sw      $a0, foresight_steps_left
        bltz    $a0, foresight_truncated
        lw      $v0, 8($ra)
        lw      $a0, 16($ra)
        lw      $a1, 20($ra)
        lw      $a2, 24($ra)
        lw      $ra, 132($ra)
        jr      $ra

foresight_truncated:
        li      $a0, 84                   # T: the limit on steps was reached
        jal     foresight_begin_report
        j       foresight_finish
