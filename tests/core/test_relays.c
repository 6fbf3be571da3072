#include "harness/command.h"

#include <stdlib.h>

#define RUN_ON_THREE_NODES(cases, ...)                                                                  \
    RUN(.program = "relays", .argv = (cases), .pes = 8, .env = LIST("SHMEM_SHARED_PES=3", __VA_ARGS__), \
        .seconds = 120)

Test(relays, keep_every_guarantee)
{
    EXPECT_STATUS(RUN_ON_THREE_NODES(LIST("relays.a_*", "relays.rma_*", "relays.the_*", "relays.relays_*"),
                                     "SHMEM_RELAY"),
                  0);
}

Test(relays, hold_messages_for_a_full_queue)
{
    struct outcome job = RUN_ON_THREE_NODES(LIST("relays.messages_*"), "SHMEM_DEBUG=1");
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.err, "stream 0 of PE 0 waits for room in the queue of PE 4");
}

Test(relays, can_be_turned_off)
{
    EXPECT_STATUS(RUN_ON_THREE_NODES(LIST("relays.off_*"), "SHMEM_RELAY=0"), 0);
}

Test(relays, the_timeout_names_a_stopped_one)
{
    struct outcome job = RUN_ON_THREE_NODES(LIST("relays.silent_relay"), "SHMEM_PEER_TIMEOUT=2");
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "PE 3 has not answered PE ");
}

Test(relays, the_timeout_names_a_stopped_pe_that_one_holds_messages_for)
{
    struct outcome job = RUN_ON_THREE_NODES(LIST("relays.silent_target"), "SHMEM_PEER_TIMEOUT=2");
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "PE 4 has taken no message from its relay, PE 3");
}

static double number_after(const char *text, const char *label)
{
    const char *found = strstr(text, label);
    cr_assert(found, "no \"%s\" in:\n%s", label, text);
    return strtod(found + strlen(label), NULL);
}

static void expect_sockets(int hosts, int host_pes, int most)
{
    struct outcome job = RUN(.program = "relays", .argv = LIST("relays.sockets_*"), .pes = hosts * host_pes,
                             .env = LIST(format_text("SHMEM_SHARED_PES=%d", host_pes)), .seconds = 250);
    EXPECT_STATUS(job, 0);
    cr_expect_leq(number_after(job.out, "most sockets: "), most, "%s", job.out);
}

Test(relays, three_hosts_of_eight_need_at_most_12_sockets) { expect_sockets(3, 8, 12); }

Test(relays, eight_hosts_of_twelve_need_at_most_32_sockets)
{
    if (!is_full_run())
        cr_skip_test("only with --full");
    expect_sockets(8, 12, 32);
}

Test(relays, batches_fill_on_1024_simulated_hosts)
{
    struct outcome job = RUN(.program = "aggregation");
    EXPECT_STATUS(job, 0);
    cr_expect_geq(number_after(job.out, "operations_per_message,scattered atomics,131072,1024,"), 32);
    cr_expect_leq(number_after(job.out, "buffer_bytes,scattered atomics,131072,1024,"), 16 << 20);
    cr_expect_leq(number_after(job.out, "longest_wait_ns,scattered atomics,131072,1024,"), 18e6);
    cr_expect_leq(number_after(job.out, "longest_wait_ns,lone atomic,131072,1024,"), 1e6);
}
