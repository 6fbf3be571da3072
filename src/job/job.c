#include "job/job.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/settings.h"
#include "job/launcher.h"

#include <fcntl.h>
#include <sched.h>
#include <stdlib.h>
#include <string.h>
#include <sys/random.h>
#include <sys/stat.h>
#include <unistd.h>

struct tw_job tw_job;

/* What each PE tells the others about itself. */
struct card {
    uint64_t build, program;
    uint64_t machine; /* equal for PEs under one kernel */
    uint64_t host;    /* equal for PEs that share a network namespace too, and so can pass descriptors */
    uint64_t name;    /* equal for PEs of one machine that see the same host name */
    uint64_t settings[TW_SETTING_TOTAL];
    uint8_t key[sizeof tw_job.key];
    cpu_set_t cpus;
    bool unshared; /* it shares no memory, even on its host */
};

static uint64_t identify_machine(void)
{
    char text[256] = "";
    int file = open("/proc/sys/kernel/random/boot_id", O_RDONLY | O_CLOEXEC);
    if (file < 0 || read(file, text, sizeof text - 1) <= 0)
        tw_fatal_system("read the boot id from /proc");
    close(file);
    return tw_hash_bytes(0, text, strlen(text));
}

/* Launchers disagree on what a node is, so ask the kernel. */
static uint64_t identify_host(uint64_t machine)
{
    struct stat network = { 0 };
    stat("/proc/thread-self/ns/net", &network);
    return tw_hash(machine, network.st_ino);
}

static uint64_t identify_name(uint64_t machine)
{
    char name[256] = "";
    gethostname(name, sizeof name - 1);
    return tw_hash_bytes(machine, name, strlen(name));
}

static void write_card(struct card *card, uint64_t build_digest, uint64_t program_digest)
{
    *card = (struct card){ .build = build_digest, .program = program_digest, .machine = identify_machine() };
    card->host = identify_host(card->machine);
    card->name = identify_name(card->machine);
    for (int i = 0; i < TW_SETTING_TOTAL; i++)
        card->settings[i] = tw_setting_value(&tw_setting_table[i]);
    if (getrandom(card->key, sizeof card->key, 0) != sizeof card->key)
        tw_fatal_system("draw the job's random key");
    if (sched_getaffinity(0, sizeof card->cpus, &card->cpus) != 0)
        memset(&card->cpus, 0xff, sizeof card->cpus);
}

static void require_agreement(const struct card *cards, int pes)
{
    for (int pe = 1; pe < pes; pe++) {
        if (cards[pe].build != cards[0].build)
            tw_fatal("PE 0 and PE %d use different builds of Twill. Install the same one on every host.", pe);
        if (cards[pe].program != cards[0].program)
            tw_fatal("PE 0 and PE %d run different executables. Start the same one on every PE.", pe);
        for (int i = 0; i < TW_SETTING_TOTAL; i++)
            if (tw_setting_table[i].must_agree && cards[pe].settings[i] != cards[0].settings[i])
                tw_fatal("%s differs between PE 0 and PE %d. Give every PE the same value.",
                         tw_setting_table[i].name, pe);
    }
}

static int by_host_then_pe(const void *left, const void *right, void *context)
{
    const struct card *cards = context;
    int a = *(const int *)left, b = *(const int *)right;
    if (cards[a].host != cards[b].host)
        return cards[a].host < cards[b].host ? -1 : 1;
    if (cards[a].unshared != cards[b].unshared)
        return cards[a].unshared ? 1 : -1;
    return a - b;
}

static void find_neighbourhoods(struct card *cards, int pes)
{
    int *order = tw_calloc((size_t)pes, sizeof *order);
    for (int pe = 0; pe < pes; pe++)
        order[pe] = pe;
    qsort_r(order, (size_t)pes, sizeof *order, by_host_then_pe, cards);
    tw_job.one_host = cards[order[0]].host == cards[order[pes - 1]].host;

    tw_job.leader_of = tw_calloc((size_t)pes, sizeof *tw_job.leader_of);
    for (int i = 0, first = 0; i < pes; i++) {
        if (cards[order[i]].host != cards[order[first]].host || cards[order[i]].unshared ||
            (uint64_t)(i - first) == tw_settings.shared_pes)
            first = i;
        tw_job.leader_of[order[i]] = order[first];
    }

    tw_job.neighbours = order;
    for (int pe = 0; pe < pes; pe++)
        if (tw_job_is_neighbour(pe))
            tw_job.neighbours[tw_job.neighbour_count++] = pe;
    tw_job.neighbour_rank = tw_job_neighbour_rank(tw_job.pe);
}

static void count_cores(const struct card *cards, int pes)
{
    cpu_set_t cpus;
    CPU_ZERO(&cpus);
    for (int pe = 0; pe < pes; pe++) {
        if (cards[pe].machine == cards[tw_job.pe].machine) {
            CPU_OR(&cpus, &cpus, &cards[pe].cpus);
            tw_job.machine_pes++;
        }
    }
    tw_job.oversubscribed = tw_job.machine_pes > CPU_COUNT(&cpus);
}

/* One line for the job, from the first PE that shares nothing. */
static void warn_if_unshared(const struct card *cards, int pes, const char *reason)
{
    if (!reason || pes == 1 || tw_settings.shared_pes == 1)
        return;
    int first = -1, count = 0;
    for (int pe = 0; pe < pes; pe++)
        if (cards[pe].unshared && count++ == 0)
            first = pe;
    if (first == tw_job.pe)
        tw_warn("%d of %d PEs share no memory, and are reached through the network, which is slower: %s",
                count, pes, reason);
}

static int by_name_then_pe(const void *left, const void *right, void *context)
{
    const struct card *cards = context;
    int a = *(const int *)left, b = *(const int *)right;
    if (cards[a].name != cards[b].name)
        return cards[a].name < cards[b].name ? -1 : 1;
    return a - b;
}

/* A network namespace with a name of its own is meant to be a host. One with its machine's name is not. */
static void warn_if_hosts_are_divided(struct card *cards, int pes)
{
    if (tw_job.pe != 0 || tw_job.one_host || tw_settings.shared_pes == 1)
        return;
    int *order = tw_calloc((size_t)pes, sizeof *order);
    for (int pe = 0; pe < pes; pe++)
        order[pe] = pe;
    qsort_r(order, (size_t)pes, sizeof *order, by_name_then_pe, cards);
    for (int i = 1; i < pes; i++) {
        const struct card *one = &cards[order[i - 1]], *other = &cards[order[i]];
        if (one->name == other->name && one->host != other->host) {
            tw_warn("PE %d and PE %d are on one host but in different network namespaces, so they share no "
                    "memory and use the network, which is slower. Give the containers the host's network.",
                    order[i - 1], order[i]);
            break;
        }
    }
    free(order);
}

void tw_job_start(uint64_t build_digest, uint64_t program_digest, const char *cannot_share)
{
    int pes;
    tw_launcher_connect(&tw_job.pe, &pes);
    tw_error_hooks.pe = tw_job.pe;
    tw_launcher_set_needed(true);
    if (pes > TW_PE_LIMIT)
        tw_fatal("a job of %d PEs is past the limit of %d. Run fewer PEs, with more threads in each.", pes,
                 TW_PE_LIMIT);

    struct card mine, *cards = tw_calloc((size_t)pes, sizeof *cards);
    write_card(&mine, build_digest, program_digest);
    mine.unshared = cannot_share != NULL;
    tw_launcher_allgather(&mine, sizeof mine, cards);
    require_agreement(cards, pes);
    find_neighbourhoods(cards, pes);
    warn_if_unshared(cards, pes, cannot_share);
    warn_if_hosts_are_divided(cards, pes);
    count_cores(cards, pes);
    memcpy(tw_job.key, cards[0].key, sizeof tw_job.key);
    free(cards);
    tw_job.pes = pes;
}

void tw_job_stop(void)
{
    free(tw_job.neighbours);
    free(tw_job.leader_of);
    tw_job = (struct tw_job){ .pe = tw_job.pe };
    tw_launcher_set_needed(false);
}

int tw_job_neighbour_rank(int pe)
{
    int low = 0, high = tw_job.neighbour_count - 1;
    while (low < high) {
        int middle = (low + high) / 2;
        if (tw_job.neighbours[middle] < pe)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}
