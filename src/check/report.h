/* The lines of a hang report. For the watchdog only. */
#pragma once

/* Prints the answers to the last round of status queries: one line for each set of PEs that agree. */
void tw_report_pes(void);
