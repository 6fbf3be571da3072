#include "job/start.h"

#include "base/error.h"
#include "job/gather.h"
#include "job/launcher.h"
#include "job/record.h"

#include <stdlib.h>
#include <string.h>

_Static_assert(sizeof tw_job.key == TW_NET_KEY_BYTES, "the transport takes the job's whole key");

static const struct tw_bootstrap bootstrap = { tw_launcher_put, tw_launcher_fence, tw_launcher_get,
                                               tw_gather_reduce, tw_gather_all };

static const char *unshared_reason;
static struct tw_summary summary;
static int probe_peer, root_probe_peer;

void tw_job_connect(void)
{
    int pes;
    tw_launcher_connect(&tw_job.pe, &pes);
    tw_error_hooks.pe = tw_job.pe;
    tw_launcher_set_needed(true);
    if (pes > TW_PE_LIMIT)
        tw_fatal("a job of %d PEs is past the limit of %d. Run fewer PEs, with more threads in each.", pes,
                 TW_PE_LIMIT);
    tw_job.pes = pes;
}

void tw_job_publish(uint64_t build_digest, uint64_t program_digest, const char *cannot_share,
                    struct tw_resources resources)
{
    unshared_reason = cannot_share;
    tw_records_publish(build_digest, program_digest, cannot_share, resources);
}

static void describe_job(struct tw_net_config *config, const struct tw_summary *of, bool one_host)
{
    config->self = tw_job.pe;
    config->peers = tw_job.pes;
    memcpy(config->job_key, of->key, sizeof config->job_key);
    config->one_host = one_host;
    config->memlock_level = of->memlock_level;
    config->bootstrap = &bootstrap;
}

/* Hosts that take PEs in blocks differ at the last PE, and those that take them in turn at PE 1. */
bool tw_job_guess_fabric(struct tw_net_config *config)
{
    bool needed = config->atomics || tw_settings.shared_pes < (uint64_t)tw_job.pes;
    if (!needed && tw_launcher_is_local())
        return false;
    struct tw_record first = tw_record_of(0);
    const int others[] = { 1, tw_job.pes - 1 };
    bool one_host = true;
    for (size_t i = 0; i < TW_COUNT(others) && tw_job.pes > 1; i++) {
        struct tw_record other = tw_record_of(others[i]);
        one_host &= tw_same_host(&first.run.site, &other.run.site);
        needed |= !one_host || first.run.site.unshared || other.run.site.unshared;
        first.summary.memlock_level = TW_MIN(first.summary.memlock_level, other.summary.memlock_level);
    }
    describe_job(config, &first.summary, one_host);
    return needed;
}

/* One line for the job, from the first PE that shares nothing. The runs are in the order of their PEs. */
static void warn_if_unshared(const struct tw_run *runs, size_t count)
{
    if (!unshared_reason || tw_job.pes == 1 || tw_settings.shared_pes == 1)
        return;
    int first = -1, unshared = 0;
    for (const struct tw_run *run = runs; run < runs + count; run++) {
        if (run->site.unshared && !unshared)
            first = run->first;
        unshared += run->site.unshared ? run->count : 0;
    }
    if (first == tw_job.pe)
        tw_warn("%d of %d PEs share no memory, and are reached through the network, which is slower: %s",
                unshared, tw_job.pes, unshared_reason);
}

/* The first PE from `start` on, wrapping round, that is on another host. Without one, the next PE. */
static int next_host(const struct tw_run *runs, size_t count, int start)
{
    size_t own = 0;
    while (runs[own].first + runs[own].count <= start)
        own++;
    for (size_t step = 1; step < count; step++)
        if (!tw_same_host(&runs[own].site, &runs[(own + step) % count].site))
            return runs[(own + step) % count].first;
    return (start + 1) % tw_job.pes;
}

#define ORDER_BY(a, b) \
    if ((a) != (b))    \
    return (a) < (b) ? -1 : 1

static int by_host(const void *left, const void *right)
{
    const struct tw_run *a = left, *b = right;
    ORDER_BY(a->site.machine, b->site.machine);
    ORDER_BY(a->site.network, b->site.network);
    ORDER_BY(a->site.unshared, b->site.unshared);
    return a->first - b->first;
}

static int by_name(const void *left, const void *right)
{
    const struct tw_run *a = left, *b = right;
    ORDER_BY(a->site.machine, b->site.machine);
    ORDER_BY(a->site.name, b->site.name);
    return a->first - b->first;
}

/* The runs are sorted by host. */
static void find_nodes(const struct tw_run *runs, size_t count)
{
    uint32_t *node_of = tw_calloc((size_t)tw_job.pes, sizeof *node_of), nodes = 0;
    int leader = 0, size = 0;
    for (const struct tw_run *run = runs; run < runs + count; run++) {
        if (run > runs && !tw_same_host(&run[-1].site, &run->site))
            size = 0;
        for (int pe = run->first; pe < run->first + run->count; pe++, size++) {
            if (run->site.unshared || (uint64_t)size == tw_settings.shared_pes || size == TW_NODE_SIZE_LIMIT)
                size = 0;
            leader = size ? leader : pe;
            node_of[pe] = (uint32_t)leader;
        }
    }
    for (int pe = 0; pe < tw_job.pes; pe++) /* from leaders to numbers */
        node_of[pe] = node_of[pe] == (uint32_t)pe ? nodes++ : node_of[node_of[pe]];
    tw_placement_build(&tw_job.placement, node_of, tw_job.pes);

    tw_job.one_host = tw_same_host(&runs[0].site, &runs[count - 1].site);
    tw_job.node = tw_job_node_of(tw_job.pe);
    tw_job.neighbour_rank = tw_job_node_rank(tw_job.pe);
    tw_job.neighbour_count = tw_job_node_size(tw_job.node);
    tw_job.neighbours = tw_calloc((size_t)tw_job.neighbour_count, sizeof *tw_job.neighbours);
    for (int rank = 0; rank < tw_job.neighbour_count; rank++)
        tw_job.neighbours[rank] = tw_job_node_pe(tw_job.node, rank);
}

/* These are the runs of this PE's machine. */
static bool is_oversubscribed(const struct tw_run *runs, const struct tw_run *end)
{
    cpu_set_t cpus = tw_record_of(tw_job.pe).cpus;
    for (const struct tw_run *run = runs; run < end && CPU_COUNT(&cpus) < tw_job.machine_pes; run++) {
        cpu_set_t more = tw_run_cpus(run);
        CPU_OR(&cpus, &cpus, &more);
    }
    return CPU_COUNT(&cpus) < tw_job.machine_pes;
}

static int rank_among(const struct tw_run *runs, const struct tw_run *end)
{
    int rank = 0;
    for (const struct tw_run *run = runs; run < end; run++)
        rank += TW_MAX(0, TW_MIN(run->count, tw_job.pe - run->first));
    return rank;
}

/* The runs are sorted by host. */
static void divide_machines(const struct tw_run *runs, size_t count)
{
    uint64_t own_machine = tw_record_of(tw_job.pe).run.site.machine;
    struct tw_resources *least = &tw_job.least;
    *least = (struct tw_resources){ UINT64_MAX, UINT64_MAX, summary.file_bytes, summary.address_space };
    for (const struct tw_run *first = runs, *end; first < runs + count; first = end) {
        int pes = 0;
        for (end = first; end < runs + count && end->site.machine == first->site.machine; end++)
            pes += end->count;
        TW_ASSERT(pes > 0);
        for (const struct tw_run *run = first; run < end; run++) {
            least->machine_memory = TW_MIN(least->machine_memory, run->machine_memory / (uint64_t)pes);
            least->cgroup_memory = TW_MIN(least->cgroup_memory, run->cgroup_memory / (uint64_t)pes);
        }
        if (first->site.machine == own_machine) {
            tw_job.machine_pes = pes;
            tw_job.machine_rank = rank_among(first, end);
            tw_job.oversubscribed = is_oversubscribed(first, end);
        }
    }
}

/* A network namespace with its own host name is taken to be a host on purpose. One that has its machine's
 * name is probably a misconfigured container. */
static void warn_if_hosts_are_divided(struct tw_run *runs, size_t count)
{
    if (tw_job.pe != 0 || tw_job.one_host || tw_settings.shared_pes == 1)
        return;
    qsort(runs, count, sizeof *runs, by_name);
    for (const struct tw_run *one = runs, *other = runs + 1; other < runs + count; one++, other++) {
        if (one->site.machine == other->site.machine && one->site.name == other->site.name &&
            one->site.network != other->site.network) {
            tw_warn("PE %d and PE %d are on one host but in different network namespaces, so they share no "
                    "memory and use the network, which is slower. Give the containers the host's network.",
                    one->first + one->count - 1, other->first);
            return;
        }
    }
}

void tw_job_start(void)
{
    struct tw_run *runs = tw_records_collect(&summary);
    memcpy(tw_job.key, summary.key, sizeof tw_job.key);
    warn_if_unshared(runs, summary.runs);
    probe_peer = next_host(runs, summary.runs, tw_job.pe);
    root_probe_peer = next_host(runs, summary.runs, 0);
    qsort(runs, summary.runs, sizeof *runs, by_host);
    find_nodes(runs, summary.runs);
    divide_machines(runs, summary.runs);
    warn_if_hosts_are_divided(runs, summary.runs);
    free(runs);
}

/* PEs of one node rank talk to each other anyway, so a probe between those makes no other connection. */
static int with_node_rank(int pe, int rank)
{
    int node = tw_job_node_of(pe);
    return node == tw_job.node ? pe : tw_job_node_pe(node, rank % tw_job_node_size(node));
}

bool tw_job_describe_fabric(struct tw_net_config *config)
{
    describe_job(config, &summary, tw_job.one_host);
    config->shares_launcher = summary.shares_launcher;
    config->probe_peer = with_node_rank(probe_peer, tw_job.neighbour_rank);
    config->root_probe_peer = tw_job.one_host ? root_probe_peer : tw_job_leader_of(root_probe_peer);
    config->parent = tw_placement_parent(&tw_job.placement, tw_job.pe);
    config->child_count = tw_placement_children(&tw_job.placement, tw_job.pe, config->children);
    return config->atomics || tw_job_nodes() > 1;
}

void tw_job_stop(void)
{
    free(tw_job.neighbours);
    tw_placement_free(&tw_job.placement);
    tw_job = (struct tw_job){ .pe = tw_job.pe };
    tw_launcher_set_needed(false);
}
