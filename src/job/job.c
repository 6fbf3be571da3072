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

/* What each PE publishes at start-up. */
struct bootstrap_record {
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

static void fill_record(struct bootstrap_record *record, uint64_t build_digest, uint64_t program_digest)
{
    *record = (struct bootstrap_record){ .build = build_digest,
                                         .program = program_digest,
                                         .machine = identify_machine() };
    record->host = identify_host(record->machine);
    record->name = identify_name(record->machine);
    for (int i = 0; i < TW_SETTING_TOTAL; i++)
        record->settings[i] = tw_setting_value(&tw_setting_table[i]);
    if (getrandom(record->key, sizeof record->key, 0) != sizeof record->key)
        tw_fatal_system("draw the job's random key");
    if (sched_getaffinity(0, sizeof record->cpus, &record->cpus) != 0)
        memset(&record->cpus, 0xff, sizeof record->cpus);
}

static void require_agreement(const struct bootstrap_record *records, int pes)
{
    for (int pe = 1; pe < pes; pe++) {
        if (records[pe].build != records[0].build)
            tw_fatal("PE 0 and PE %d use different builds of Twill. Install the same one on every host.", pe);
        if (records[pe].program != records[0].program)
            tw_fatal("PE 0 and PE %d run different executables. Start the same one on every PE.", pe);
        for (int i = 0; i < TW_SETTING_TOTAL; i++)
            if (tw_setting_table[i].must_agree && records[pe].settings[i] != records[0].settings[i])
                tw_fatal("%s differs between PE 0 and PE %d. Give every PE the same value.",
                         tw_setting_table[i].name, pe);
    }
}

static int by_host_then_pe(const void *left, const void *right, void *context)
{
    const struct bootstrap_record *records = context;
    int a = *(const int *)left, b = *(const int *)right;
    if (records[a].host != records[b].host)
        return records[a].host < records[b].host ? -1 : 1;
    if (records[a].unshared != records[b].unshared)
        return records[a].unshared ? 1 : -1;
    return a - b;
}

static void find_nodes(struct bootstrap_record *records, int pes)
{
    int *order = tw_calloc((size_t)pes, sizeof *order);
    for (int pe = 0; pe < pes; pe++)
        order[pe] = pe;
    qsort_r(order, (size_t)pes, sizeof *order, by_host_then_pe, records);
    tw_job.one_host = records[order[0]].host == records[order[pes - 1]].host;

    uint32_t *node_of = tw_calloc((size_t)pes, sizeof *node_of), nodes = 0;
    for (int i = 0, first = 0; i < pes; i++) {
        if (records[order[i]].host != records[order[first]].host || records[order[i]].unshared ||
            (uint64_t)(i - first) == tw_settings.shared_pes || i - first == TW_NODE_SIZE_LIMIT)
            first = i;
        node_of[order[i]] = (uint32_t)order[first];
    }
    free(order);
    for (int pe = 0; pe < pes; pe++) /* from leaders to numbers */
        node_of[pe] = node_of[pe] == (uint32_t)pe ? nodes++ : node_of[node_of[pe]];
    tw_placement_build(&tw_job.placement, node_of, pes);

    tw_job.node = tw_job_node_of(tw_job.pe);
    tw_job.neighbour_rank = tw_job_node_rank(tw_job.pe);
    tw_job.neighbour_count = tw_job_node_size(tw_job.node);
    tw_job.neighbours = tw_calloc((size_t)tw_job.neighbour_count, sizeof *tw_job.neighbours);
    for (int rank = 0; rank < tw_job.neighbour_count; rank++)
        tw_job.neighbours[rank] = tw_job_node_pe(tw_job.node, rank);
}

static void count_cores(const struct bootstrap_record *records, int pes)
{
    cpu_set_t cpus;
    CPU_ZERO(&cpus);
    for (int pe = 0; pe < pes; pe++) {
        if (records[pe].machine == records[tw_job.pe].machine) {
            CPU_OR(&cpus, &cpus, &records[pe].cpus);
            tw_job.machine_pes++;
        }
    }
    tw_job.oversubscribed = tw_job.machine_pes > CPU_COUNT(&cpus);
}

/* One line for the job, from the first PE that shares nothing. */
static void warn_if_unshared(const struct bootstrap_record *records, int pes, const char *reason)
{
    if (!reason || pes == 1 || tw_settings.shared_pes == 1)
        return;
    int first = -1, count = 0;
    for (int pe = 0; pe < pes; pe++)
        if (records[pe].unshared && count++ == 0)
            first = pe;
    if (first == tw_job.pe)
        tw_warn("%d of %d PEs share no memory, and are reached through the network, which is slower: %s",
                count, pes, reason);
}

static int by_name_then_pe(const void *left, const void *right, void *context)
{
    const struct bootstrap_record *records = context;
    int a = *(const int *)left, b = *(const int *)right;
    if (records[a].name != records[b].name)
        return records[a].name < records[b].name ? -1 : 1;
    return a - b;
}

/* A network namespace with its own host name is taken to be a host on purpose. One that has its machine's
 * name is probably a misconfigured container. */
static void warn_if_hosts_are_divided(struct bootstrap_record *records, int pes)
{
    if (tw_job.pe != 0 || tw_job.one_host || tw_settings.shared_pes == 1)
        return;
    int *order = tw_calloc((size_t)pes, sizeof *order);
    for (int pe = 0; pe < pes; pe++)
        order[pe] = pe;
    qsort_r(order, (size_t)pes, sizeof *order, by_name_then_pe, records);
    for (int i = 1; i < pes; i++) {
        const struct bootstrap_record *one = &records[order[i - 1]], *other = &records[order[i]];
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

    struct bootstrap_record mine, *records = tw_calloc((size_t)pes, sizeof *records);
    fill_record(&mine, build_digest, program_digest);
    mine.unshared = cannot_share != NULL;
    tw_launcher_allgather(&mine, sizeof mine, records);
    require_agreement(records, pes);
    find_nodes(records, pes);
    warn_if_unshared(records, pes, cannot_share);
    warn_if_hosts_are_divided(records, pes);
    count_cores(records, pes);
    memcpy(tw_job.key, records[0].key, sizeof tw_job.key);
    free(records);
    tw_job.pes = pes;
}

void tw_job_stop(void)
{
    free(tw_job.neighbours);
    tw_placement_free(&tw_job.placement);
    tw_job = (struct tw_job){ .pe = tw_job.pe };
    tw_launcher_set_needed(false);
}
