/* Jobs on a provider that pins: Soft-RoCE inside tests/rdma/guest, and otherwise the strict fabric. */
#pragma once

#include "harness/command.h"

struct rdma_job {
    const char *program; /* default "pinning" */
    const char *const *argv, *const *env;
    int pes;              /* default 2 */
    unsigned memlock_mib; /* the limit on locked memory, as an ordinary user; default none */
    bool last_pe_only;    /* has that limit */
    const char *rules;    /* for the strict fabric; default "verbs" */
};

#define RUN_RDMA(...) rdma_run((struct rdma_job){ __VA_ARGS__ })
struct outcome rdma_run(struct rdma_job job);

/* The job's environment for a command of any other kind. */
const char *const *rdma_environment(struct rdma_job job);

bool is_in_guest(void);

/* The job ended well, and every PE ran on verbs. */
void expect_success_on_verbs(struct outcome job);
