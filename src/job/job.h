/* The job's PEs and their topology. PEs that share memory are neighbours, and form a node: a whole host,
 * unless SHMEM_SHARED_PES divides it. Constant from initialisation to finalize. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stdint.h>

enum { TW_PE_LIMIT = 1 << 18 };

struct tw_job {
    int pe, pes; /* pes is 0 while the library is not initialised */
    int neighbour_count, neighbour_rank;
    int *neighbours; /* ascending, with this PE */
    int *leader_of;  /* for each PE, the first PE of its node */
    int machine_pes; /* how many PEs share this machine's memory and cores */
    bool one_host;
    bool oversubscribed; /* this machine has more PEs than cores for them */
    uint8_t key[16];     /* random, and the same on every PE */
};
extern struct tw_job tw_job TW_HIDDEN;

/* Collective. Also checks that all PEs run the same program, library and settings. A PE that cannot share
 * its memory gives the reason and the remedy, otherwise NULL. It then has no neighbour but itself. */
void tw_job_start(uint64_t build_digest, uint64_t program_digest, const char *cannot_share);
void tw_job_stop(void);

static inline bool tw_job_is_neighbour(int pe) { return tw_job.leader_of[pe] == tw_job.leader_of[tw_job.pe]; }

/* A neighbour's index in tw_job.neighbours. */
int tw_job_neighbour_rank(int pe);
