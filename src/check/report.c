#include "check/report.h"

#include "base/error.h"
#include "check/status.h"
#include "job/job.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { RANGES_SHOWN = 12, GROUPS_SHOWN = 32 };

/* Caches the locations, since addr2line is slow and most PEs share a few call sites. */
static const char *location_of(const struct tw_site *site)
{
    static struct named {
        struct tw_site site;
        char location[TW_LOCATION_BYTES];
    } * known;
    static size_t count;
    known = known ? known : tw_calloc(GROUPS_SHOWN, sizeof *known);
    for (size_t i = 0; i < count; i++)
        if (memcmp(&known[i].site, site, sizeof *site) == 0)
            return known[i].location;
    if (count == GROUPS_SHOWN)
        return "";
    known[count].site = *site;
    tw_site_location(site, known[count].location, sizeof known->location);
    return known[count++].location;
}

/* With `brief`, the line omits what the PE waits for. */
static char *describe_pe(const struct tw_status *status, bool brief)
{
    enum { LINE_BYTES = 600 };
    char *line = tw_malloc(LINE_BYTES), others[64] = "";
    if (!status || !status->blocked_threads) {
        snprintf(line, LINE_BYTES, "%s",
                 status ? "not blocked in OpenSHMEM: computing, polling or in another library"
                        : "no answer: stopped, or cut off");
        return line;
    }
    const struct tw_blocked_call *blocked_call = &status->blocked_call;
    const char *location = location_of(&blocked_call->site), *awaits = brief ? "" : blocked_call->awaits;
    if (status->blocked_threads > 1)
        snprintf(others, sizeof others, " (the longest of %" PRIu32 " blocked threads)",
                 status->blocked_threads);
    snprintf(line, LINE_BYTES, "in %s%s%s%s%s%s", blocked_call->routine, *location ? " at " : "", location,
             *awaits ? ", waiting " : "", awaits, others);
    return line;
}

/* Groups the PEs whose lines are equal, and sets first_of[pe] to the lowest PE of its group. Returns the
 * number of groups. */
static int sort_into_groups(char **lines, int *first_of, bool brief)
{
    int groups = 0, *firsts = tw_calloc((size_t)tw_job.pes, sizeof *firsts);
    for (int pe = 0; pe < tw_job.pes; pe++) {
        free(lines[pe]);
        lines[pe] = describe_pe(tw_status_answer(pe), brief);
        int group = 0;
        while (group < groups && strcmp(lines[firsts[group]], lines[pe]) != 0)
            group++;
        if (group == groups)
            firsts[groups++] = pe;
        first_of[pe] = firsts[group];
    }
    free(firsts);
    return groups;
}

static void print_group(int first, const int *first_of, const char *line)
{
    char list[RANGES_SHOWN * 24 + 1];
    int length = 0, ranges = 0, members = 0, unlisted = 0;
    for (int pe = first, end; pe < tw_job.pes; pe = end + 1) {
        for (end = pe; end < tw_job.pes && first_of[end] == first;)
            end++;
        members += end - pe;
        if (end > pe && ranges++ >= RANGES_SHOWN)
            unlisted += end - pe;
        else if (end > pe)
            length +=
                sprintf(list + length, end - pe > 1 ? "%s%d-%d" : "%s%d", length ? ", " : "", pe, end - 1);
    }
    if (unlisted)
        dprintf(STDERR_FILENO, "twill: PEs %s and %d more: %s\n", list, unlisted, line);
    else
        dprintf(STDERR_FILENO, "twill: %s %s: %s\n", members > 1 ? "PEs" : "PE", list, line);
}

void tw_report_pes(void)
{
    char **lines = tw_calloc((size_t)tw_job.pes, sizeof *lines);
    int *first_of = tw_calloc((size_t)tw_job.pes, sizeof *first_of);
    if (sort_into_groups(lines, first_of, false) > GROUPS_SHOWN)
        sort_into_groups(lines, first_of, true);
    for (int pe = 0; pe < tw_job.pes; pe++)
        if (first_of[pe] == pe)
            print_group(pe, first_of, lines[pe]);
    for (int pe = 0; pe < tw_job.pes; pe++)
        free(lines[pe]);
    free(lines);
    free(first_of);
}
