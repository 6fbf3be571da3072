/* The statistics record that each PE sends to PE 0, and its output as CSV or as a summary. Not
 * thread-safe. */
#pragma once

#include "check/thread_stats.h"

#include <stdio.h>

/* More than the library has. */
enum { TW_MAX_ROUTINES = 4096 };

struct tw_stats_row {
    char name[48];
    struct tw_routine_stats stats;
};

/* One tw_pair_stats for each PE follows the routines. */
struct tw_stats_record {
    uint64_t ns; /* from initialisation to finalize */
    uint64_t batches, batch_bytes, batch_capacity;
    uint64_t sizes[TW_STATS_KINDS][TW_SIZE_CLASSES];
    uint64_t routine_count;
    struct tw_stats_row routines[];
};

static inline struct tw_pair_stats *tw_stats_record_pairs(const struct tw_stats_record *record)
{
    return (struct tw_pair_stats *)(record->routines + record->routine_count);
}

/* Call one of these with every PE's record, in order from PE 0. The last call prints the summary. */
void tw_stats_record_write_csv(FILE *stream, int pe, const struct tw_stats_record *record);
void tw_stats_record_summarise(FILE *stream, int pe, const struct tw_stats_record *record);
