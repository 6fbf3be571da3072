#include "check/report.h"

#include "base/error.h"
#include "check/status.h"
#include "job/job.h"

#include <inttypes.h>
#include <shmem.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { WORDS_BYTES = 64, RANGES_SHOWN = 12, GROUPS_SHOWN = 32 };

static char *name_address(const void *address, char *text)
{
    struct tw_symaddr place = { 0 };
    tw_map_find(address, 1, &place);
    snprintf(text, WORDS_BYTES, "%s offset %zu", place.segment == TW_SEGMENT_HEAP ? "heap" : "static",
             place.offset);
    return text;
}

static char *name_value(uint64_t bits, enum tw_type type, char *text)
{
    unsigned spare = 64 - 8 * (unsigned)tw_type_bytes(type);
    if (type <= TW_INT64)
        snprintf(text, WORDS_BYTES, "%" PRId64, (int64_t)(bits << spare) >> spare);
    else
        snprintf(text, WORDS_BYTES, "%" PRIu64, bits << spare >> spare);
    return text;
}

static uint64_t load(const void *word, size_t bytes)
{
    switch (bytes) {
    case 2: return __atomic_load_n((const uint16_t *)word, __ATOMIC_RELAXED);
    case 4: return __atomic_load_n((const uint32_t *)word, __ATOMIC_RELAXED);
    default: return __atomic_load_n((const uint64_t *)word, __ATOMIC_RELAXED);
    }
}

static void describe_wait(const struct tw_checked_wait *wait, char *text, size_t capacity)
{
    static const char *const signs[] = {
        [SHMEM_CMP_EQ] = "==", [SHMEM_CMP_NE] = "!=", [SHMEM_CMP_GT] = ">",
        [SHMEM_CMP_GE] = ">=", [SHMEM_CMP_LT] = "<",  [SHMEM_CMP_LE] = "<=",
    };
    char place[WORDS_BYTES], value[WORDS_BYTES], now[WORDS_BYTES];
    name_address(wait->words, place);
    const char *wanted = wait->has_values ? "the given values" : name_value(wait->value, wait->type, value);
    if (wait->count == 1)
        snprintf(text, capacity, "for the word at %s to be %s %s; it is %s", place, signs[wait->comparison],
                 wanted, name_value(load(wait->words, tw_type_bytes(wait->type)), wait->type, now));
    else
        snprintf(text, capacity, "for words among the %zu at %s to be %s %s", wait->count, place,
                 signs[wait->comparison], wanted);
}

static void describe_group(const struct tw_group *group, const void *psync, char *text, size_t capacity)
{
    char place[WORDS_BYTES], stride[WORDS_BYTES] = "";
    if (group->stride != 1 && group->size > 1)
        snprintf(stride, sizeof stride, " in steps of %d", group->stride);
    snprintf(text, capacity, "for the %s of PEs %d to %d%s%s%s", psync ? "active set" : "team",
             tw_group_pe(group, 0), tw_group_pe(group, group->size - 1), stride,
             psync ? ", with its pSync at " : "", psync ? name_address(psync, place) : "");
}

void tw_report_subject(const struct tw_subject *subject, char *text, size_t capacity)
{
    char place[WORDS_BYTES];
    switch (subject->kind) {
    case TW_SUBJECT_NONE: *text = '\0'; break;
    case TW_SUBJECT_PE: snprintf(text, capacity, "for PE %d", subject->pe); break;
    case TW_SUBJECT_WORDS: describe_wait(&subject->wait, text, capacity); break;
    case TW_SUBJECT_GROUP: describe_group(subject->group, subject->address, text, capacity); break;
    case TW_SUBJECT_EVENT:
        snprintf(place, sizeof place, " from PE %d", subject->pe);
        snprintf(text, capacity, "for %s %" PRIu64 "%s", subject->words, subject->number,
                 subject->pe < 0 ? "" : place);
        break;
    case TW_SUBJECT_LOCK:
        snprintf(text, capacity, "for the lock at %s", name_address(subject->address, place));
        break;
    }
}

/* Naming a site is slow, and most PEs are at one of a few. */
static const char *place_of(const struct tw_site *site)
{
    static struct named {
        struct tw_site site;
        char place[TW_PLACE_BYTES];
    } * known;
    static size_t count;
    known = known ? known : tw_calloc(GROUPS_SHOWN, sizeof *known);
    for (size_t i = 0; i < count; i++)
        if (memcmp(&known[i].site, site, sizeof *site) == 0)
            return known[i].place;
    if (count == GROUPS_SHOWN)
        return "";
    known[count].site = *site;
    tw_site_name(site, known[count].place, sizeof known->place);
    return known[count++].place;
}

/* In brief, it leaves out what is being waited for. */
static char *describe_pe(const struct tw_status *status, bool brief)
{
    enum { LINE_BYTES = 600 };
    char *line = tw_malloc(LINE_BYTES), others[WORDS_BYTES] = "";
    if (!status || !status->blocked_threads) {
        snprintf(line, LINE_BYTES, "%s",
                 status ? "not blocked in OpenSHMEM: computing, polling or in another library"
                        : "no answer: stopped, or cut off");
        return line;
    }
    const struct tw_blockage *blockage = &status->blockage;
    const char *place = place_of(&blockage->site), *awaits = brief ? "" : blockage->awaits;
    if (status->blocked_threads > 1)
        snprintf(others, sizeof others, " (the longest of %" PRIu32 " blocked threads)",
                 status->blocked_threads);
    snprintf(line, LINE_BYTES, "in %s%s%s%s%s%s", blockage->routine, *place ? " at " : "", place,
             *awaits ? ", waiting " : "", awaits, others);
    return line;
}

/* Gives each PE the first PE that agrees with it, and returns how many such sets there are. */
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
