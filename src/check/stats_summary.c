#include "check/stats_summary.h"

#include "check/stats_totals.h"
#include "job/job.h"

#include <inttypes.h>
#include <string.h>

enum { SITES_SHOWN = 10, ADVICE_SHOWN = 3 };

/* A site gets advice if its batches are this small on average, this many, and this share of the job's. */
enum { NEARLY_EMPTY_BYTES = 256, MANY_BATCHES = 100, LEAST_PERCENT = 10 };

struct summary {
    int pes;
    uint64_t ns, inside_ns, waiting_ns, batches, batch_bytes, batch_capacity, offloaded, provider_fired;
    struct wait {
        int pe;
        uint64_t ns;
    } least, most;
    struct tw_totals totals;
};

static void add_record(int pe, const struct tw_stats_record *record, void *argument)
{
    struct summary *summary = argument;
    struct wait wait = { pe, 0 };
    tw_totals_add(&summary->totals, record);
    for (size_t i = 0; i < record->site_count; i++) {
        summary->inside_ns += record->sites[i].counts[TW_NS];
        wait.ns += record->sites[i].counts[TW_WAITING_NS];
    }
    summary->least = !summary->pes || wait.ns < summary->least.ns ? wait : summary->least;
    summary->most = !summary->pes || wait.ns > summary->most.ns ? wait : summary->most;
    summary->pes++;
    summary->ns += record->ns;
    summary->waiting_ns += wait.ns;
    summary->offloaded += record->offloaded;
    summary->provider_fired += record->provider_fired;
    summary->batches += record->batches;
    summary->batch_bytes += record->batch_bytes;
    summary->batch_capacity = TW_MAX(summary->batch_capacity, record->batch_capacity);
}

static double seconds(uint64_t ns) { return (double)ns / (double)TW_SECOND; }
static double percent(uint64_t part, uint64_t whole)
{
    return 100.0 * (double)part / (double)TW_MAX(whole, 1u);
}

static void print_table(FILE *stream, const char *title, struct tw_total_list *list, size_t rows)
{
    tw_totals_sort(list, TW_NS);
    fprintf(stream, "  %-40s %12s %15s %10s %10s\n", title, "calls", "bytes", "seconds", "waiting");
    for (size_t i = 0; i < TW_MIN(list->count, rows); i++) {
        const struct tw_total *total = list->all[i];
        fprintf(stream, "  %-40s %12" PRIu64 " %15" PRIu64 " %10.6f %10.6f%s%s\n", total->routine,
                total->counts[TW_CALLS], total->counts[TW_BYTES], seconds(total->counts[TW_NS]),
                seconds(total->counts[TW_WAITING_NS]), total->callers ? "  at " : "",
                total->callers ? total->callers : "");
    }
}

static const char *remedy_for(const struct tw_total *site)
{
    if (site->counts[TW_FETCHES])
        return "Each call waits for a round trip. Run the loop with shmemx_forall, or fetch many values with "
               "the "
               "_nbi form and then quiet once.";
    if (site->counts[TW_POSTS])
        return "The operations are too far apart to share a batch. Issue them together, or in a session "
               "(shmem_ctx_session_start).";
    return "Each call sends what has been batched so far. Issue more operations between these calls.";
}

static void print_advice(FILE *stream, struct summary *summary)
{
    struct tw_total_list *sites = &summary->totals.sites;
    tw_totals_sort(sites, TW_BATCHES);
    for (size_t i = 0, shown = 0; i < sites->count && shown < ADVICE_SHOWN; i++) {
        const struct tw_total *site = sites->all[i];
        uint64_t batches = site->counts[TW_BATCHES], bytes = site->counts[TW_BATCH_BYTES];
        if (batches < MANY_BATCHES || percent(batches, summary->batches) < LEAST_PERCENT ||
            bytes / batches >= NEARLY_EMPTY_BYTES)
            continue;
        fprintf(stream,
                "  nearly empty: %" PRIu64 " batches of %" PRIu64
                " bytes on average, sent by %s at %s\n    %s\n",
                batches, bytes / batches, site->routine, site->callers, remedy_for(site));
        shown++;
    }
}

static void print_summary(FILE *stream, struct summary *summary)
{
    fprintf(stream, "twill: statistics of %d PEs over %.3f s. Figures are sums over the PEs.\n", summary->pes,
            seconds(summary->ns) / TW_MAX(summary->pes, 1));
    if (summary->pes < tw_job.pes)
        fprintf(stream, "  %d more did not answer\n", tw_job.pes - summary->pes);
    print_table(stream, "routine", &summary->totals.routines, SIZE_MAX);
    print_table(stream, "costliest call sites", &summary->totals.sites, SITES_SHOWN);
    fprintf(stream,
            "  time: %.1f%% in OpenSHMEM, %.1f%% waiting. PE %d waited least (%.3f s), PE %d most (%.3f s)\n",
            percent(summary->inside_ns, summary->ns), percent(summary->waiting_ns, summary->ns),
            summary->least.pe, seconds(summary->least.ns), summary->most.pe, seconds(summary->most.ns));
    if (summary->batches)
        fprintf(stream, "  batches: %" PRIu64 ", of %" PRIu64 " bytes on average: %.1f%% full\n",
                summary->batches, summary->batch_bytes / summary->batches,
                percent(summary->batch_bytes, summary->batches * summary->batch_capacity));
    else
        fputs("  batches: none, for no small operation crossed a network\n", stream);
    if (summary->offloaded)
        fprintf(stream, "  offloaded requests: %" PRIu64 ", of which the provider fired %" PRIu64 "\n",
                summary->offloaded, summary->provider_fired);
    print_advice(stream, summary);
}

void tw_stats_print_summary(FILE *stream, bool (*is_reachable)(int pe))
{
    struct summary summary = { 0 };
    tw_stats_gather(is_reachable, add_record, &summary);
    print_summary(stream, &summary);
    tw_totals_free(&summary.totals);
}
