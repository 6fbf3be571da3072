/* Two hosts in network namespaces: which interfaces they choose, and what happens when the wire fails. */
#include "harness/command.h"

#include <stdlib.h>

static struct outcome across(const char *networks, const char *timeout, const char *peers,
                             const char *scenario)
{
    if (SHELL("command -v tc && unshare --mount --net ip link add type veth").status != 0)
        cr_skip_test("needs iproute2, and permission to make namespaces");
    const char *script = TWILL_SOURCE "/tests/fabric/two-hosts",
               *program = TWILL_BUILD "/tests/scenarios-generic.pe";
    return RUN(.argv = LIST("unshare", "--mount", "--net", script, networks, program, peers, scenario),
               .env = LIST("SHMEM_INTERFACE", format_text("SHMEM_PEER_TIMEOUT=%s", timeout)), .seconds = 60);
}

Test(routes, hosts_pass_over_interfaces_that_lead_nowhere)
{
    /* In one of these, the provider lists the decoy first. */
    for (const char *const *networks = LIST("twin decoy wire", "wire decoy twin"); *networks; networks++) {
        struct outcome job = across(*networks, "60", "3", "order");
        EXPECT_STATUS(job, 0);
        EXPECT_CONTAINS(job.out, "over wire");
    }
}

Test(routes, rdma_rails_of_one_name_are_tried_apart)
{
    setenv("LD_LIBRARY_PATH", TWILL_BUILD "/tests/fabric/strict", 1);
    setenv("TWILL_STRICT", "verbs", 1);
    for (const char *const *networks = LIST("decoy wire", "wire decoy"); *networks; networks++) {
        struct outcome job = across(*networks, "60", "2", "constants");
        EXPECT_STATUS(job, 0);
        EXPECT_CONTAINS(job.out, "passed on verbs;ofi_rxm over wire");
    }
}

Test(routes, a_router_may_join_the_hosts)
{
    struct outcome job = across("twin routed", "60", "3", "constants");
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.out, "over routed");
}

Test(routes, hosts_that_cannot_meet_are_told_so)
{
    struct outcome job = across("twin", "1", "2", "order");
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "no provider and network in common");
    job = across("decoy", "1", "2", "order");
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "cannot reach the next host");
    EXPECT_CONTAINS(job.err, "SHMEM_INTERFACE");
}

Test(routes, a_cut_link_is_noticed_after_one_message)
{
    struct outcome job = across("wire", "1", "2", "cut");
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "has not answered PE");
}

Test(routes, a_short_outage_loses_nothing)
{
    struct outcome job = across("wire", "10", "2", "outage");
    EXPECT_STATUS(job, 0);
}
