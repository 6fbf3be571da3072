/* Which way small operations take on RDMA hardware, and what they cost. */
#include "rdma/support.h"

#include <stdio.h>
#include <stdlib.h>

static const char *trace_of(struct outcome job, const char *pattern)
{
    const char *begin = strstr(job.err, format_text("begin %s\n", pattern));
    const char *end = begin ? strstr(begin, format_text("end %s\n", pattern)) : NULL;
    cr_assert(end, "%s did not run: %s", pattern, job.err);
    return format_text("%.*s", (int)(end - begin), begin);
}

static int round_trips(struct outcome job, const char *pattern)
{
    const char *trace = trace_of(job, pattern);
    return count_occurrences(trace, "with a reply") + count_occurrences(trace, "flushing the writes");
}

Test(direct, streams_take_under_a_tenth_as_many_packets_as_operations)
{
    if (!is_in_guest())
        cr_skip_test("needs the guest");
    struct outcome job =
        RUN_RDMA(.program = "operation-counts", .argv = LIST("put_stream", "get_stream", "add_stream"),
                 .env = LIST("SHMEM_DEBUG"));
    EXPECT_STATUS(job, 0);
    cr_assert_eq(count_occurrences(job.out, "_stream "), 3);
    for (char *at = (char *)job.out; (at = strchr(at, ' '));) {
        long operations = strtol(at, &at, 10), packets = strtol(at, &at, 10);
        cr_expect(packets > 0 && 10 * packets < operations, "%s", job.out);
    }
}

Test(direct, only_the_quiet_costs_a_round_trip)
{
    enum { STEPS = 50 };
    struct outcome job = RUN_RDMA(.program = "operation-counts",
                                  .argv = LIST("put_quiet", "put_fence_put_quiet", "put_signal_quiet",
                                               "long_put_signal_quiet", "get"),
                                  .env = LIST("TWILL_STRICT_RETRIES=0"));
    expect_success_on_verbs(job);
    cr_expect_eq(count_occurrences(trace_of(job, "put_quiet"), "injected put"), STEPS);
    cr_expect_eq(count_occurrences(trace_of(job, "put_fence_put_quiet"), "injected put"), 2 * STEPS);
    cr_expect_eq(count_occurrences(trace_of(job, "get"), "RMA get"), STEPS);
    cr_expect_eq(round_trips(job, "put_quiet"), STEPS);
    cr_expect_eq(round_trips(job, "put_fence_put_quiet"), STEPS);
    cr_expect_eq(round_trips(job, "put_signal_quiet"), STEPS);
    /* The signal leaves within the call, and so before any reply. */
    cr_expect_eq(count_occurrences(trace_of(job, "long_put_signal_quiet"), "put_signal_nbi: stream 0: batch"),
                 STEPS);
}

Test(direct, lone_operations_need_no_cpu_at_their_target)
{
    if (!is_in_guest())
        cr_skip_test("needs the guest");
    EXPECT_STATUS(
        RUN_RDMA(.program = "direct", .argv = LIST("*.lone_operations_*"), .env = LIST("SHMEM_DEBUG")), 0);
}

Test(direct, memory_may_be_unmapped_and_mapped_again)
{
    struct outcome job = RUN_RDMA(.program = "direct", .argv = LIST("*.a_new_mapping_*"));
    expect_success_on_verbs(job);
    EXPECT_CONTAINS(job.err, "1048576 bytes, PE 1: zero-copy");
}

Test(direct, a_program_that_streams_makes_no_connections_past_its_relays)
{
    if (is_in_guest())
        cr_skip_test("needs no guest");
    const char *const *env = LIST("SHMEM_SHARED_PES=2", "TWILL_STRICT_RETRIES=0");
    struct outcome job = RUN_RDMA(.program = "direct", .argv = LIST("*.streams_*"), .pes = 4, .env = env);
    expect_success_on_verbs(job);
    cr_expect(!strstr(job.err, "put of 8 bytes, PE 3"));
    job = RUN_RDMA(.program = "direct", .argv = LIST("*.streams_*", "*.lone_puts_*"), .pes = 4, .env = env);
    cr_expect_eq(count_occurrences(job.err, "put of 8 bytes, PE 3"), 4, "the first should be a record");
}

Test(direct, fences_hold_whatever_the_provider_orders)
{
    static const char *const rules[] = { "verbs", "iwarp", "cxi" };
    for (size_t i = 0; i < (is_in_guest() ? 1 : sizeof rules / sizeof *rules); i++)
        EXPECT_STATUS(
            RUN_RDMA(.program = "direct", .argv = LIST("*.a_fence_*"), .rules = rules[i],
                     .pes = is_in_guest() ? 2 : 4,
                     .env = is_in_guest() ? LIST("SHMEM_DEBUG") : LIST("SHMEM_DEBUG", "SHMEM_SHARED_PES=2")),
            0);
}

Test(direct, injects_are_counted_on_a_transmit_context)
{
    if (is_in_guest())
        cr_skip_test("needs the strict fabric");
    struct outcome job = RUN_RDMA(.program = "operation-counts", .argv = LIST("put_quiet"), .rules = "cxi",
                                  .env = LIST("TWILL_STRICT_RETRIES=0"));
    EXPECT_STATUS(job, 0);
    const char *trace = trace_of(job, "put_quiet");
    cr_expect_eq(count_occurrences(trace, "injected put"), 50);
    cr_expect_eq(count_occurrences(trace, "with a counter"), 50);
}

Test(direct, an_unbatched_put_is_short_and_an_append_takes_no_locked_instruction)
{
    if (!is_full_run() || is_in_guest())
        cr_skip_test("only with --full, and outside the guest");
    struct outcome job =
        RUN(.argv = LIST("python3", "-B", (TWILL_SOURCE "/bench/driver/counts.py"), "instructions"),
            .env = LIST("TWILL_BUILD=" TWILL_BUILD), .seconds = 300);
    EXPECT_STATUS(job, 0);
    int rows = 0;
    for (const char *line = job.out; (line = strchr(line, '\n')) && *++line; rows++) {
        char *end;
        double instructions = strtod(line + 36, &end), locked = strtod(end, NULL);
        cr_expect(instructions > 0 && instructions <= 150, "%s", job.out);
        cr_expect(strncmp(line, "batched", 7) != 0 || locked < 0.1, "%s", job.out);
    }
    cr_expect_eq(rows, 7);
}
