#include "check/stats_record.h"

#include "base/error.h"
#include "base/sleep.h"
#include "job/job.h"

#include <errno.h>
#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

/* Printed as integers, since the program's locale may use a decimal comma. */
#define SECONDS "%" PRIu64 ".%09" PRIu64
#define AS_SECONDS(ns) (ns) / TW_SECOND, (ns) % TW_SECOND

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

void tw_stats_record_write_csv(FILE *stream, int pe, const struct tw_stats_record *record)
{
    static const char *const kinds[TW_STATS_KINDS] = { "put", "get", "atomic", "collective" };
    if (pe == 0)
        write_heading(stream, record);
    for (size_t i = 0; i < record->routine_count; i++) {
        const struct tw_routine_stats *stats = &record->routines[i].stats;
        fprintf(stream, "routine,%.47s,%d,,%" PRIu64 ",%" PRIu64 "," SECONDS "," SECONDS "\n",
                record->routines[i].name, pe, stats->calls, stats->bytes, AS_SECONDS(stats->ns),
                AS_SECONDS(stats->waiting_ns));
    }
    for (int kind = 0; kind < TW_STATS_KINDS; kind++)
        for (int power = 0; power < TW_SIZE_CLASSES; power++)
            if (record->sizes[kind][power])
                fprintf(stream, "size,%s,%d,,%" PRIu64 ",%" PRIu64 ",,\n", kinds[kind], pe,
                        record->sizes[kind][power], UINT64_C(1) << power);
    if (record->batches)
        fprintf(stream, "batches,,%d,,%" PRIu64 ",%" PRIu64 ",,\n", pe, record->batches, record->batch_bytes);
    const struct tw_pair_stats *pairs = tw_stats_record_pairs(record);
    for (int peer = 0; peer < tw_job.pes; peer++) {
        if (pairs[peer].sent)
            fprintf(stream, "sent,,%d,%d,,%" PRIu64 ",,\n", pe, peer, pairs[peer].sent);
        if (pairs[peer].fetched)
            fprintf(stream, "fetched,,%d,%d,,%" PRIu64 ",,\n", pe, peer, pairs[peer].fetched);
    }
}

static struct summary {
    uint64_t ns, inside_ns, waiting_ns, batches, batch_bytes;
    struct wait {
        int pe;
        uint64_t ns;
    } least, most;
    size_t count;
    struct tw_stats_row routines[TW_MAX_ROUTINES];
} * summary;

static void add_routine(const struct tw_stats_row *routine)
{
    size_t i = 0;
    while (i < summary->count && strncmp(summary->routines[i].name, routine->name, sizeof routine->name) != 0)
        i++;
    if (i < summary->count)
        tw_routine_stats_add(&summary->routines[i].stats, &routine->stats);
    else if (i < TW_MAX_ROUTINES)
        summary->routines[summary->count++] = *routine;
}

static int slowest_first(const void *a, const void *b)
{
    const struct tw_stats_row *left = a, *right = b;
    return (left->stats.ns < right->stats.ns) - (left->stats.ns > right->stats.ns);
}

static double seconds(uint64_t ns) { return (double)ns / (double)TW_SECOND; }
static double percent(uint64_t part, uint64_t whole)
{
    return 100.0 * (double)part / (double)TW_MAX(whole, 1u);
}

static void print_summary(FILE *stream, uint64_t batch_capacity)
{
    qsort(summary->routines, summary->count, sizeof *summary->routines, slowest_first);
    fprintf(stream, "twill: statistics of %d PEs over %.3f s. Figures are sums over the PEs.\n", tw_job.pes,
            seconds(summary->ns) / tw_job.pes);
    fprintf(stream, "  %-40s %12s %15s %10s %10s\n", "routine", "calls", "bytes", "seconds", "waiting");
    for (const struct tw_stats_row *each = summary->routines; each < summary->routines + summary->count;
         each++)
        fprintf(stream, "  %-40.47s %12" PRIu64 " %15" PRIu64 " %10.6f %10.6f\n", each->name,
                each->stats.calls, each->stats.bytes, seconds(each->stats.ns),
                seconds(each->stats.waiting_ns));
    fprintf(stream,
            "  time: %.1f%% in OpenSHMEM, %.1f%% waiting. PE %d waited least (%.3f s), PE %d most (%.3f s)\n",
            percent(summary->inside_ns, summary->ns), percent(summary->waiting_ns, summary->ns),
            summary->least.pe, seconds(summary->least.ns), summary->most.pe, seconds(summary->most.ns));
    if (summary->batches)
        fprintf(stream, "  batches: %" PRIu64 ", of %" PRIu64 " bytes on average: %.1f%% full\n",
                summary->batches, summary->batch_bytes / summary->batches,
                percent(summary->batch_bytes, summary->batches * batch_capacity));
    else
        fputs("  batches: none, for no small operation crossed a network\n", stream);
}

void tw_stats_record_summarise(FILE *stream, int pe, const struct tw_stats_record *record)
{
    if (pe == 0)
        summary = tw_calloc(1, sizeof *summary);
    TW_ASSERT(summary);
    struct wait wait = { pe, 0 };
    for (size_t i = 0; i < record->routine_count; i++) {
        add_routine(&record->routines[i]);
        summary->inside_ns += record->routines[i].stats.ns;
        wait.ns += record->routines[i].stats.waiting_ns;
    }
    summary->least = pe == 0 || wait.ns < summary->least.ns ? wait : summary->least;
    summary->most = wait.ns > summary->most.ns ? wait : summary->most;
    summary->ns += record->ns;
    summary->waiting_ns += wait.ns;
    summary->batches += record->batches;
    summary->batch_bytes += record->batch_bytes;
    if (pe == tw_job.pes - 1) {
        print_summary(stream, record->batch_capacity);
        free(summary);
        summary = NULL;
    }
}
