/* A process whose main thread calls pthread_exit should exit with 0 when its last thread ends. Twill's
 * threads and PMIx's never do, so from then on one more thread polls for the end of the program's. */
#pragma once

/* Once, as the library loads. */
void tw_last_thread_prepare(void);
