/* Runs src/job's start-up for jobs of up to 131,072 PEs in one process, over a launcher that it simulates.
 * It checks what PEs learn of their nodes, and prints as CSV what the busiest asks of the launcher. The few
 * calls of the transport and of the memory exchange are not among those. */
#include "base/error.h"
#include "base/hash.h"
#include "job/gather.h"
#include "job/launcher.h"
#include "job/record.h"
#include "job/start.h"

#include <inttypes.h>
#include <search.h>
#include <stdlib.h>
#include <string.h>

#define REQUIRE(condition) ((condition) ? (void)0 : tw_fatal("%s:%d: %s", __FILE__, __LINE__, #condition))

enum { HOST_PES = 128, HOST_MEMORY = 1 << 30 };

static struct {
    int self, pes, hosts;
    bool cyclic;
} job;
static struct tw_launcher_counts counts;
static struct tw_record template;

struct value {
    int pe;
    char name[TW_LAUNCHER_NAME_BYTES];
    size_t bytes;
    char data[];
};
static void *values;

static int host_of(int pe) { return job.cyclic ? pe % job.hosts : pe / HOST_PES; }
static int rank_of(int pe) { return job.cyclic ? pe / job.hosts : pe % HOST_PES; }

/* Each PE has a core to itself, except on the last host, which also has half the memory. */
static void place(struct tw_record *record, int pe)
{
    int divisor = host_of(pe) == job.hosts - 1 ? 2 : 1;
    record->run.site.machine = tw_hash(0, (uint64_t)host_of(pe));
    record->run.first = pe;
    record->run.machine_memory = HOST_MEMORY / divisor;
    CPU_ZERO(&record->cpus);
    CPU_SET(rank_of(pe) / divisor, &record->cpus);
}

static int compare(const void *left, const void *right)
{
    const struct value *a = left, *b = right;
    return a->pe != b->pe ? a->pe - b->pe : strcmp(a->name, b->name);
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void __wrap_tw_launcher_connect(int *pe, int *pes)
{
    *pe = job.self;
    *pes = job.pes;
}

bool __wrap_tw_launcher_is_local(void) { return false; }
void __wrap_tw_launcher_fence(void) { counts.fences++; }

/* A record is moved to its simulated host where it lies, since the PE reads its own there. */
unsigned __wrap_tw_launcher_put(const char *name, void *data, size_t bytes)
{
    counts.puts++;
    counts.bytes_put += bytes;
    if (strcmp(name, "record") == 0) {
        place(data, job.self);
        memcpy(&template, data, bytes);
        return (unsigned)counts.fences;
    }
    struct value *value = tw_calloc(1, sizeof *value + bytes);
    *value = (struct value){ .pe = job.self, .bytes = bytes };
    snprintf(value->name, sizeof value->name, "%s", name);
    memcpy(value->data, data, bytes);
    if (*(struct value **)tsearch(value, &values, compare) != value)
        free(value);
    return (unsigned)counts.fences;
}

void __wrap_tw_launcher_get(unsigned fence, int pe, const char *name, void *data, size_t bytes)
{
    REQUIRE(fence < counts.fences);
    counts.gets++;
    counts.bytes_got += bytes;
    if (strcmp(name, "record") == 0) {
        place(memcpy(data, &template, bytes), pe);
        return;
    }
    struct value key = { .pe = pe };
    snprintf(key.name, sizeof key.name, "%s", name);
    struct value **found = tfind(&key, &values, compare);
    REQUIRE(found && (*found)->bytes == bytes);
    memcpy(data, (*found)->data, bytes);
}
// NOLINTEND(bugprone-reserved-identifier)

static void publish(int pe)
{
    job.self = pe;
    counts = (struct tw_launcher_counts){ 0 };
    tw_job_connect();
    tw_job_publish(1, 2, NULL, (struct tw_resources){ 0, UINT64_MAX, UINT64_MAX, UINT64_MAX });
}

/* The groups' summaries have been published. */
static struct tw_launcher_counts start(int self)
{
    struct tw_net_config guess = { 0 }, config = { 0 };
    publish(self);
    REQUIRE(tw_job_guess_fabric(&guess));
    tw_job_start();
    REQUIRE(tw_job_describe_fabric(&config) && !config.one_host && !guess.one_host);
    REQUIRE(host_of(config.probe_peer) != host_of(self) && rank_of(config.probe_peer) == rank_of(self));
    REQUIRE(tw_job_nodes() == job.hosts && tw_job.machine_pes == HOST_PES);
    REQUIRE(tw_job.oversubscribed == (host_of(self) == job.hosts - 1));
    REQUIRE(tw_job.least.machine_memory == HOST_MEMORY / 2 / HOST_PES);
    for (int pe = 0; pe < job.pes; pe++)
        REQUIRE(tw_job_node_of(pe) == host_of(pe) && tw_job_node_rank(pe) == rank_of(pe));
    tw_job_stop();
    return counts;
}

static void print(const char *metric, const char *who, uint64_t value)
{
    printf("%s,%s%s,%d,%d,%" PRIu64 "\n", metric, who, job.cyclic ? " with cyclic placement" : "", job.pes,
           job.hosts, value);
}

static void print_counts(const char *who, struct tw_launcher_counts of)
{
    print("fences", who, of.fences);
    print("launcher_calls", who, of.fences + of.puts + of.gets);
    print("launcher_bytes", who, of.bytes_put + of.bytes_got);
}

static void simulate(int hosts, bool cyclic)
{
    job = (__typeof__(job)){ .pes = hosts * HOST_PES, .hosts = hosts, .cyclic = cyclic };
    int size = tw_gather_group_size(job.pes);
    for (int pe = 0; pe < job.pes; pe += size)
        publish(pe);
    print_counts("busiest PE", start(size));
    print_counts("median PE", start(job.pes - 2));
    tdestroy(values, free);
    values = NULL;
}

int main(void)
{
    tw_settings.shared_pes = TW_UNSET;
    puts("metric,series,pes,hosts,value");
    for (int hosts = 4; hosts <= 1024; hosts *= 4) {
        simulate(hosts, false);
        simulate(hosts, true);
    }
    return 0;
}
