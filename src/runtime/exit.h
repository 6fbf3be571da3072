/* Global exit. Launchers end a job as soon as one PE fails, so no PE leaves until all have flushed their
 * output. */
#pragma once

#include <stdbool.h>

/* Before comm starts. */
void tw_exit_start(void);

/* Makes every PE exit, this one included. */
_Noreturn void tw_exit_everyone(int status);

/* For a thread that may be in exit(). False if no global exit is under way; otherwise it may never return.
 */
bool tw_exit_takes_over(void);
