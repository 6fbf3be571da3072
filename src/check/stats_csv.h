/* The statistics as a CSV file, for oshplot. Not thread-safe. */
#pragma once

#include "check/stats_gather.h"

#include <stdio.h>

/* Gathers the records as tw_stats_gather does, and writes them. */
void tw_stats_write_csv(FILE *stream, bool (*is_reachable)(int pe));
