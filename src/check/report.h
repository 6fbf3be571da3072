/* The words of a hang report. */
#pragma once

#include "check/thread.h"

/* On the blocked thread. PEs that wait for the same thing get the same text, whatever their addresses. */
void tw_report_subject(const struct tw_subject *subject, char *text, size_t capacity);

/* Prints the answers to the survey's last round, a line for each set of PEs that agree. */
void tw_report_pes(void);
