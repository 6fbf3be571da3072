/* The bootstrap records, and their reduction over the groups of gather.h. Before the first fence each PE
 * publishes its record. The first PE of each group checks its members' against PE 0's, and publishes their
 * summary for the second fence. Not thread-safe. */
#pragma once

#include "base/settings.h"
#include "job/job.h"

#include <sched.h>

/* Where a PE runs. Launchers disagree on what a node is, so this comes from the kernel. */
struct tw_site {
    uint64_t machine; /* equal for PEs under one kernel */
    uint32_t
        network;   /* its namespace. PEs of a machine that share it are one host, and can pass descriptors */
    uint32_t name; /* a hash of the host's name */
    uint32_t unshared; /* it shares no memory, even on its host */
};

static inline bool tw_same_host(const struct tw_site *a, const struct tw_site *b)
{
    return a->machine == b->machine && a->network == b->network;
}

/* What is reduced over all PEs. */
struct tw_summary {
    uint8_t key[sizeof tw_job.key];     /* the first PE's */
    uint64_t file_bytes, address_space; /* the least */
    uint32_t memlock_level;             /* the least */
    uint32_t shares_launcher;           /* with another library, on any PE */
    uint32_t pes, runs;
};

/* Consecutive PEs with one site, and the least memory that any of them has. */
struct tw_run {
    struct tw_site site;
    uint64_t machine_memory, cgroup_memory;
    int first, count;
};

struct tw_record {
    uint64_t build, program;
    uint64_t settings[TW_SETTING_TOTAL];
    struct tw_run run;
    struct tw_summary summary;
    cpu_set_t cpus;
};

/* Collective: takes the first fence. Ends the job if PEs differ in their program, library or settings. */
void tw_records_publish(uint64_t build_digest, uint64_t program_digest, bool unshared,
                        struct tw_resources resources);

/* After that. */
struct tw_record tw_record_of(int pe);

/* Collective: takes the second fence. Returns summary->runs runs in the order of their PEs, to be freed. */
struct tw_run *tw_records_collect(struct tw_summary *summary);

/* After that: the CPUs to which any PE of a run is bound. */
cpu_set_t tw_run_cpus(const struct tw_run *run);
