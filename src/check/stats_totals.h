/* Sums of the rows of statistics records, by routine and by call site. Not thread-safe. */
#pragma once

#include "check/stats_record.h"

struct tw_total {
    struct tw_table_entry entry;
    char routine[48];
    const char *callers; /* as tw_site_format writes them, or NULL in a routine's total */
    uint64_t counts[TW_COUNTS];
};

/* They start as zero bytes. The totals are in the order of their first rows. */
struct tw_totals {
    struct tw_total_list {
        struct tw_table table;
        struct tw_total **all;
        size_t count;
    } routines, sites;
    struct tw_table texts; /* of the sites, each formatted once */
    struct tw_list text_list;
};

void tw_totals_add(struct tw_totals *totals, const struct tw_stats_record *record);

/* The first keeps the sites' texts for the next sums. */
void tw_totals_reset(struct tw_totals *totals);
void tw_totals_free(struct tw_totals *totals);

/* Largest first. */
void tw_totals_sort(struct tw_total_list *list, enum tw_count by);
