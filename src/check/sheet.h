/* One PE's statistics as they travel to PE 0, and the two forms in which they leave it. For one thread. */
#pragma once

#include "check/tally.h"

#include <stdio.h>

struct tw_sheet_routine {
    char name[48];
    struct tw_routine_tally tally;
};

/* A pair for each PE follows the routines. */
struct tw_sheet {
    uint64_t ns; /* from initialisation to finalize */
    uint64_t batches, batch_bytes, batch_capacity;
    uint64_t sizes[TW_TALLY_KINDS][TW_SIZE_CLASSES];
    uint64_t routine_count;
    struct tw_sheet_routine routines[];
};

static inline struct tw_pair_tally *tw_sheet_pairs(const struct tw_sheet *sheet)
{
    return (struct tw_pair_tally *)(sheet->routines + sheet->routine_count);
}

/* Each is given every PE's sheet in turn, from PE 0. The summary is printed with the last. */
void tw_sheet_write_csv(FILE *stream, int pe, const struct tw_sheet *sheet);
void tw_sheet_summarise(FILE *stream, int pe, const struct tw_sheet *sheet);
