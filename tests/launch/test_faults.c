/* Links that fail and PEs that die, between the hosts of the test cluster. */
#include "support.h"

static struct outcome run_disturbed(int peer_timeout, const char *command)
{
    skip_without("mpirun.openmpi");
    skip_without("nft");
    return ON_CLUSTER("SHMEM_PEER_TIMEOUT=%d " MPIRUN
                      " -x SHMEM_PEER_TIMEOUT --mca plm_rsh_no_tree_spawn 1 --mca routed direct "
                      "-n 2 --host ash,birch " TRAFFIC " 20 '%s'",
                      peer_timeout, command);
}

Test(faults, a_cut_link_ends_the_job_naming_both_pes_and_the_setting)
{
    struct outcome job = run_disturbed(1, "drop 100");
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "PE 0");
    EXPECT_CONTAINS(job.err, "PE 1");
    EXPECT_CONTAINS(job.err, "SHMEM_PEER_TIMEOUT");
}

Test(faults, a_short_outage_loses_nothing) { EXPECT_STATUS(run_disturbed(20, "drop 100 1"), 0); }

Test(faults, packet_loss_loses_nothing) { EXPECT_STATUS(run_disturbed(20, "drop 3"), 0); }

Test(faults, a_pe_that_dies_on_another_host_ends_the_job)
{
    skip_without("mpirun.openmpi");
    struct outcome job = ON_CLUSTER(MPIRUN " -n 3 --host ash,birch,cedar " ENDINGS " signal 2 9");
    EXPECT_STATUS(job, 137);
    EXPECT_CONTAINS(job.err, "rank 2");
}

/* In a network namespace of its own. The launcher's connections are spared. */
Test(faults, a_put_lost_in_a_reset_connection_ends_the_job)
{
    const char *silence = "tc qdisc add dev lo root pfifo limit 0";
    const char *reset = "p=${PMIX_SERVER_URI4##*:}; "
                        "ss -KtnH state established not sport = :$p and not dport = :$p | grep -q . && "
                        "tc qdisc del dev lo root";
    struct outcome job = SHELL("PATH=$PATH:/usr/sbin:/sbin; unshare -n ip link set lo up || exit 2; "
                               "SHMEM_SHARED_PES=1 SHMEM_PEER_TIMEOUT=3 unshare -n "
                               "sh -c 'ip link set lo up; exec \"$@\"' - " OSHRUN
                               " --timeout 30 -n 2 " TWILL_BUILD "/tests/interrupted.pe '%s' '%s'",
                               silence, reset);
    if (job.status == 2)
        cr_skip_test("namespaces, tc or ss -K are not available here");
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "PE 0");
    EXPECT_CONTAINS(job.err, "connection");
}
