/* The statistics as a summary for a person to read. Not thread-safe. */
#pragma once

#include "check/stats_gather.h"

#include <stdio.h>

/* Gathers the records as tw_stats_gather does, and prints their sums. */
void tw_stats_print_summary(FILE *stream, bool (*is_reachable)(int pe));
