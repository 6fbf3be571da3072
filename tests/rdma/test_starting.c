/* Which provider a job gets when the best one is offered but does not work. */
#include "rdma/support.h"

#define SMALL_JOB .program = "histogram", .argv = LIST("100")

/* ofi_rxm's own default asks Soft-RoCE for too long a completion queue. */
static const char *closed(void)
{
    return is_in_guest() ? "FI_UNIVERSE_SIZE=1024" : "TWILL_STRICT_FAULT=closed";
}

static void expect_one_warning(struct outcome job, const char *reason)
{
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.err, "warning"), 1, "%s", job.err);
    EXPECT_CONTAINS(job.err, format_text("instead of RDMA: %s", reason));
}

Test(starting, a_provider_that_does_not_open_gives_way)
{
    expect_one_warning(RUN_RDMA(SMALL_JOB, .env = LIST(closed())),
                       "with the provider verbs;ofi_rxm, PE 0 cannot enable its endpoint");
}

Test(starting, a_named_provider_that_does_not_open_is_an_error)
{
    struct outcome job = RUN_RDMA(SMALL_JOB, .env = LIST(closed(), "SHMEM_PROVIDER=verbs"));
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "cannot enable its endpoint");
}

Test(starting, too_little_locked_memory_on_one_pe_is_named)
{
    if (!is_in_guest())
        cr_skip_test("needs the guest");
    expect_one_warning(RUN_RDMA(SMALL_JOB, .memlock_mib = 4, .last_pe_only = true),
                       "with the provider verbs;ofi_rxm, PE 1 cannot pin its buffers within the limit on "
                       "locked memory (ulimit -l)");
}

Test(starting, an_interface_picks_its_adapter)
{
    if (!is_in_guest())
        cr_skip_test("needs the guest");
    expect_success_on_verbs(RUN_RDMA(SMALL_JOB, .env = LIST("SHMEM_INTERFACE=dummy0")));
}

Test(starting, the_provider_opens_again_after_finalize)
{
    expect_success_on_verbs(RUN_RDMA(.program = "api-restart"));
}

Test(starting, oshinfo_calls_usable_only_what_opens)
{
    struct outcome info =
        RUN(.argv = LIST(TWILL_BIN "/oshinfo"), .env = rdma_environment((struct rdma_job){ 0 }));
    EXPECT_CONTAINS(info.out, "provider: verbs;ofi_rxm\n");
    EXPECT_CONTAINS(info.out, "provider verbs;ofi_rxm: usable\n");
    info = RUN(.argv = LIST(TWILL_BIN "/oshinfo"),
               .env = rdma_environment((struct rdma_job){ .env = LIST(closed()) }));
    EXPECT_CONTAINS(info.out, "provider verbs;ofi_rxm: not usable: it cannot enable its endpoint");
    cr_expect(!strstr(info.out, "provider: verbs") && !strstr(info.out, "provider: none"), "%s", info.out);
}

Test(starting, a_late_connection_keeps_rdma_and_a_dead_one_gives_way)
{
    if (is_in_guest())
        cr_skip_test("needs the strict fabric");
    expect_success_on_verbs(RUN_RDMA(SMALL_JOB, .env = LIST("TWILL_STRICT_FAULT=late")));
    expect_one_warning(RUN_RDMA(SMALL_JOB, .env = LIST("TWILL_STRICT_FAULT=mute", "SHMEM_PEER_TIMEOUT=2")),
                       "with the provider verbs;ofi_rxm, PE 0 gets no answer");
}
