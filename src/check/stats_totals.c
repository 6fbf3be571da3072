#include "check/stats_totals.h"

#include "base/error.h"
#include "base/hash.h"
#include "check/stack_text.h"

#include <stdlib.h>
#include <string.h>

struct site_text {
    struct tw_table_entry entry;
    struct tw_link link;
    char callers[TW_CALLERS_BYTES];
};

/* Sites and names are told apart by their 64-bit digests alone. */
static const char *callers_of(struct tw_totals *totals, const struct tw_site *site)
{
    uint64_t key = tw_hash_bytes(0, site, sizeof *site);
    struct tw_table_entry *found = tw_table_find(&totals->texts, key);
    if (found)
        return TW_CONTAINER(found, struct site_text, entry)->callers;
    struct site_text *text = tw_malloc(sizeof *text);
    tw_site_format(site, text->callers, sizeof text->callers);
    tw_table_add(&totals->texts, &text->entry, key);
    tw_list_append(&totals->text_list, &text->link);
    return text->callers;
}

static void add_row(struct tw_total_list *list, const struct tw_site_row *row, const char *callers)
{
    size_t length = strnlen(row->routine, sizeof row->routine - 1);
    uint64_t key =
        tw_hash_bytes(tw_hash_bytes(0, row->routine, length), callers, callers ? strlen(callers) : 0);
    struct tw_table_entry *found = tw_table_find(&list->table, key);
    struct tw_total *total =
        found ? TW_CONTAINER(found, struct tw_total, entry) : tw_calloc(1, sizeof *total);
    if (!found) {
        memcpy(total->routine, row->routine, length);
        total->callers = callers;
        tw_table_add(&list->table, &total->entry, key);
        list->all = tw_realloc(list->all, (list->count + 1) * sizeof *list->all);
        list->all[list->count++] = total;
    }
    for (int i = 0; i < TW_COUNTS; i++)
        total->counts[i] += row->counts[i];
}

void tw_totals_add(struct tw_totals *totals, const struct tw_stats_record *record)
{
    for (const struct tw_site_row *row = record->sites; row < record->sites + record->site_count; row++) {
        add_row(&totals->routines, row, NULL);
        add_row(&totals->sites, row, callers_of(totals, &row->site));
    }
}

static void empty(struct tw_total_list *list)
{
    for (size_t i = 0; i < list->count; i++)
        free(list->all[i]);
    free(list->all);
    tw_table_clear(&list->table);
    *list = (struct tw_total_list){ 0 };
}

void tw_totals_reset(struct tw_totals *totals)
{
    empty(&totals->routines);
    empty(&totals->sites);
}

void tw_totals_free(struct tw_totals *totals)
{
    tw_totals_reset(totals);
    TW_LIST_FOR_EACH (text, &totals->text_list, struct site_text, link)
        free(text);
    tw_table_clear(&totals->texts);
}

static int largest_first(const void *a, const void *b, void *by)
{
    enum tw_count count = *(enum tw_count *)by;
    uint64_t left = (*(struct tw_total *const *)a)->counts[count],
             right = (*(struct tw_total *const *)b)->counts[count];
    return (left < right) - (left > right);
}

void tw_totals_sort(struct tw_total_list *list, enum tw_count by)
{
    if (list->count)
        qsort_r(list->all, list->count, sizeof *list->all, largest_first, &by);
}
