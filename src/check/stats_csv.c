#include "check/stats_csv.h"

#include "check/stack_text.h"
#include "check/stats_totals.h"
#include "job/job.h"

#include <errno.h>
#include <inttypes.h>
#include <string.h>

/* Printed as integers, since the program's locale may use a decimal comma. */
#define SECONDS "%" PRIu64 ".%09" PRIu64
#define AS_SECONDS(ns) (ns) / TW_SECOND, (ns) % TW_SECOND

struct csv {
    FILE *stream;
    bool has_heading;
    struct tw_totals totals; /* of one PE */
};

/* Quoted, and with an apostrophe before whatever a spreadsheet would take for a formula or a number. */
static void write_text(FILE *stream, const char *text)
{
    fputs(*text && strchr("=+-@\t\r\n 0123456789", *text) ? "\"'" : "\"", stream);
    for (; *text; text++) {
        if (*text == '"')
            fputc('"', stream);
        fputc(*text, stream);
    }
    fputc('"', stream);
}

static void write_heading(FILE *stream, const struct tw_stats_record *record)
{
    fputs("record,name,pe,peer,count,bytes,seconds,waiting_seconds\njob,", stream);
    write_text(stream, program_invocation_short_name);
    fprintf(stream, ",,,%d,," SECONDS ",\n", tw_job.pes, AS_SECONDS(record->ns));
    if (record->batch_capacity)
        fprintf(stream, "batch_capacity,,,,,%" PRIu64 ",,\n", record->batch_capacity);
}

static void write_totals(FILE *stream, int pe, const struct tw_total_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const struct tw_total *total = list->all[i];
        char name[sizeof total->routine + sizeof " at " + TW_CALLERS_BYTES];
        if (total->callers) {
            snprintf(name, sizeof name, "%s at %s", total->routine, total->callers);
            fputs("site,", stream);
            write_text(stream, name);
        } else {
            fprintf(stream, "routine,%s", total->routine);
        }
        fprintf(stream, ",%d,,%" PRIu64 ",%" PRIu64 "," SECONDS "," SECONDS "\n", pe, total->counts[TW_CALLS],
                total->counts[TW_BYTES], AS_SECONDS(total->counts[TW_NS]),
                AS_SECONDS(total->counts[TW_WAITING_NS]));
    }
}

static void write_record(int pe, const struct tw_stats_record *record, void *argument)
{
    static const char *const kinds[TW_STATS_KINDS] = { "put", "get", "atomic", "collective" };
    struct csv *csv = argument;
    FILE *stream = csv->stream;
    if (!csv->has_heading)
        write_heading(stream, record);
    csv->has_heading = true;
    tw_totals_reset(&csv->totals);
    tw_totals_add(&csv->totals, record);
    write_totals(stream, pe, &csv->totals.routines);
    write_totals(stream, pe, &csv->totals.sites);
    for (int kind = 0; kind < TW_STATS_KINDS; kind++)
        for (int power = 0; power < TW_SIZE_CLASSES; power++)
            if (record->sizes[kind][power])
                fprintf(stream, "size,%s,%d,,%" PRIu64 ",%" PRIu64 ",,\n", kinds[kind], pe,
                        record->sizes[kind][power], UINT64_C(1) << power);
    if (record->batches)
        fprintf(stream, "batches,,%d,,%" PRIu64 ",%" PRIu64 ",,\n", pe, record->batches, record->batch_bytes);
    if (record->offloaded)
        fprintf(stream, "provider_fired,,%d,,%" PRIu64 ",,,\n", pe, record->provider_fired);
    const struct tw_peer_row *peers = tw_stats_record_peers(record);
    for (const struct tw_peer_row *peer = peers; peer < peers + record->peer_count; peer++) {
        if (peer->sent)
            fprintf(stream, "sent,,%d,%" PRIu64 ",,%" PRIu64 ",,\n", pe, peer->pe, peer->sent);
        if (peer->fetched)
            fprintf(stream, "fetched,,%d,%" PRIu64 ",,%" PRIu64 ",,\n", pe, peer->pe, peer->fetched);
    }
}

void tw_stats_write_csv(FILE *stream, bool (*is_reachable)(int pe))
{
    struct csv csv = { .stream = stream };
    tw_stats_gather(is_reachable, write_record, &csv);
    tw_totals_free(&csv.totals);
}
