/* Defers termination signals until subprocesses and temporary directories are cleaned up. */
#ifndef PROCESS_SIGNAL_DEFERRAL_H
#define PROCESS_SIGNAL_DEFERRAL_H

void signal_deferral_begin(void);
bool signal_deferral_has_pending(void);

/* Restores the previous handlers, and raises the pending signal, if any. */
void signal_deferral_end(void);

#endif
