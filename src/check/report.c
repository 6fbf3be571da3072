#include "check/report.h"

#include "base/error.h"
#include "base/hash.h"
#include "check/stack_text.h"
#include "job/job.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { RANGES_SHOWN = 12, GROUPS_SHOWN = 32, MOST_DESCRIBED = 128 };
enum { LEFT_OUT = -1, UNLISTED = -2 }; /* in place of a group */
enum selection { ALL, FAILED, FAILED_OR_BLOCKED };

/* Statuses are grouped by their text, since a compiler may copy a call. Reading debug information is slow, so
 * equal statuses are described once. */
struct groups {
    bool brief; /* the text omits what the PE waits for */
    int count, described_count, unlisted_pes;
    char *texts[MOST_DESCRIBED];
    struct {
        uint64_t digest;
        int group;
    } described[MOST_DESCRIBED];
    int of_pe[];
};

static FILE *begin_text(char **text, size_t *length)
{
    FILE *stream = open_memstream(text, length);
    if (!stream)
        tw_fatal_system("allocate private memory");
    return stream;
}

static void print_call(FILE *stream, const struct tw_status *status, bool brief)
{
    const struct tw_blocked_call *call = &status->blocked_call;
    char location[TW_LOCATION_BYTES];
    tw_stack_location(&call->stack, location, sizeof location);
    fprintf(stream, "%s%s%s%s%s%s", status->failure, *status->failure && *call->routine ? " " : "",
            *call->routine ? "in " : "", call->routine, *location ? " at " : "", location);
    if (!brief && *call->awaits.before) {
        fputs(", waiting ", stream);
        tw_wait_text_print(&call->awaits, stream);
    }
    if (status->blocked_threads > 1)
        fprintf(stream, " (the longest of %" PRIu32 " blocked threads)", status->blocked_threads);
    tw_stack_print(&call->stack, stream);
}

static char *describe(const struct tw_status *status, bool brief)
{
    char *text;
    size_t length;
    FILE *stream = begin_text(&text, &length);
    if (!status)
        fputs("no answer: stopped, or cut off", stream);
    else if (!status->blocked_threads && !*status->failure)
        fputs("not blocked in OpenSHMEM: computing, polling or in another library", stream);
    else
        print_call(stream, status, brief);
    fclose(stream);
    return text;
}

static uint64_t digest_of(const struct tw_status *status, bool brief)
{
    if (!status)
        return 0;
    const struct tw_blocked_call *call = &status->blocked_call;
    uint64_t digest =
        tw_hash_bytes(tw_hash(1, status->blocked_threads), status->failure, strlen(status->failure));
    if (!status->blocked_threads && !*status->failure)
        return digest;
    digest = tw_hash_bytes(digest, call->routine, strlen(call->routine));
    digest = tw_hash_bytes(digest, &call->stack, sizeof call->stack);
    return brief ? digest : tw_hash_bytes(digest, &call->awaits, sizeof call->awaits);
}

static int group_of(struct groups *groups, const struct tw_status *status)
{
    uint64_t digest = digest_of(status, groups->brief);
    for (int i = 0; i < groups->described_count; i++)
        if (groups->described[i].digest == digest)
            return groups->described[i].group;
    if (groups->described_count == MOST_DESCRIBED)
        return UNLISTED;
    char *text = describe(status, groups->brief);
    int group = 0;
    while (group < groups->count && strcmp(groups->texts[group], text) != 0)
        group++;
    if (group < groups->count || group == GROUPS_SHOWN)
        free(text);
    else
        groups->texts[groups->count++] = text;
    groups->described[groups->described_count].digest = digest;
    return groups->described[groups->described_count++].group = group < GROUPS_SHOWN ? group : UNLISTED;
}

static bool is_selected(const struct tw_status *status, enum selection selection)
{
    return selection == ALL ||
           (status && (*status->failure || (selection == FAILED_OR_BLOCKED && status->blocked_threads)));
}

static struct groups *sort_into_groups(enum selection selection, bool brief)
{
    struct groups *groups = tw_calloc(1, sizeof *groups + (size_t)tw_job.pes * sizeof *groups->of_pe);
    groups->brief = brief;
    if (selection != ALL) /* so that the failure that is being reported comes first */
        group_of(groups, tw_status_answer(tw_job.pe));
    for (int pe = 0; pe < tw_job.pes; pe++) {
        const struct tw_status *status = tw_status_answer(pe);
        groups->of_pe[pe] = is_selected(status, selection) ? group_of(groups, status) : LEFT_OUT;
        groups->unlisted_pes += groups->of_pe[pe] == UNLISTED;
    }
    return groups;
}

static void free_groups(struct groups *groups)
{
    for (int group = 0; group < groups->count; group++)
        free(groups->texts[group]);
    free(groups);
}

static void print_group(FILE *stream, const int *of_pe, int group, const char *text)
{
    char list[RANGES_SHOWN * 24 + 1];
    int length = 0, ranges = 0, members = 0, unlisted = 0;
    for (int pe = 0, end; pe < tw_job.pes; pe = end + 1) {
        for (end = pe; end < tw_job.pes && of_pe[end] == group;)
            end++;
        members += end - pe;
        if (end > pe && ranges++ >= RANGES_SHOWN)
            unlisted += end - pe;
        else if (end > pe)
            length +=
                sprintf(list + length, end - pe > 1 ? "%s%d-%d" : "%s%d", length ? ", " : "", pe, end - 1);
    }
    if (unlisted)
        fprintf(stream, "\ntwill: PEs %s and %d more: %s", list, unlisted, text);
    else if (members)
        fprintf(stream, "\ntwill: %s %s: %s", members > 1 ? "PEs" : "PE", list, text);
}

static const char *report(enum selection selection)
{
    static char *text;
    size_t length;
    struct groups *groups = sort_into_groups(selection, false);
    if (groups->unlisted_pes) {
        free_groups(groups);
        groups = sort_into_groups(selection, true);
    }
    FILE *stream = begin_text(&text, &length);
    for (int group = 0; group < groups->count; group++)
        print_group(stream, groups->of_pe, group, groups->texts[group]);
    print_group(stream, groups->of_pe, UNLISTED, "in other places, too many to show");
    fclose(stream);
    free_groups(groups);
    return text;
}

const char *tw_report_pes(void) { return report(ALL); }
const char *tw_report_failures(bool with_blocked)
{
    return report(with_blocked ? FAILED_OR_BLOCKED : FAILED);
}

const char *tw_report_own_failure(const struct tw_status *status)
{
    char *text;
    size_t length;
    FILE *stream = begin_text(&text, &length);
    tw_stack_print(&status->blocked_call.stack, stream);
    fclose(stream);
    return text;
}
