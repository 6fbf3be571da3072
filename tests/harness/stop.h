/* For a case that stops another PE of its machine, to show what does without that PE. */
#pragma once

#include <sys/types.h>

/* Returns once every thread of the process has stopped. */
void stop_process(pid_t pid);
