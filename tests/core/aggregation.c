/* One PE of a large job scatters atomics over all the others, through the library's own batches. The clock
 * and the transport are simulated: an operation takes 100 ns, the progress thread's timer fires every
 * millisecond, and a buffer that has been sent is in use until the next poll. The library's decoder executes
 * each message.
 *
 * It prints CSV for bench/scale. Its status is 1 if an update was lost, or was sent to the wrong relay. */
#include "base/settings.h"
#include "comm/batch.h"
#include "comm/execute.h"
#include "comm/order.h"
#include "comm/rma.h"
#include "comm/standby.h"
#include "comm/wait.h"
#include "harness/random.h"

#include <inttypes.h>
#include <malloc.h>
#include <stdio.h>
#include <stdlib.h>

enum { HOST_PES = 128, OWN_PE = 37, MESSAGE_BYTES = 64 << 10, OPERATIONS = 1000000, OPERATION_NS = 100 };

struct buffer {
    struct tw_link link;
    uint64_t words[MESSAGE_BYTES / sizeof(uint64_t)];
};

static struct {
    uint64_t now, messages, longest_wait_ns;
    size_t peak_bytes;
    uint64_t *words, *expected; /* by PE: its one symmetric word */
    struct tw_list sent;
} run;

static void require(bool condition, const char *failure)
{
    if (condition)
        return;
    fprintf(stderr, "aggregation: %s\n", failure);
    exit(EXIT_FAILURE);
}

static size_t allocated_bytes(void)
{
#if __GLIBC_PREREQ(2, 33)
    struct mallinfo2 heap = mallinfo2();
#else
    struct mallinfo heap = mallinfo();
#endif
    return (size_t)heap.uordblks + (size_t)heap.hblkhd;
}

static void poll_once(void)
{
    if (run.sent.first) {
        size_t bytes = allocated_bytes();
        run.peak_bytes = TW_MAX(run.peak_bytes, bytes);
    }
    for (struct tw_link *link; (link = tw_list_pop(&run.sent));)
        free(link);
    tw_ops_progress();
}

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's --wrap chooses these names
void __wrap_tw_wait_poll_fabric(void) { poll_once(); }

void __wrap_tw_wait_pause(struct tw_waiter *waiter)
{
    (void)waiter;
    poll_once();
}

void *__wrap_tw_net_buffer(int peer, bool urgent)
{
    (void)peer;
    (void)urgent;
    return ((struct buffer *)tw_malloc(sizeof(struct buffer)))->words;
}

/* Each operand is the time at which its operation was issued. */
void __wrap_tw_net_send(int peer, void *message, size_t bytes)
{
    static struct tw_segment segments[HOST_PES * TW_SEGMENTS];
    bool written[HOST_PES];
    require(peer % HOST_PES == OWN_PE, "a batch went to a PE of another node rank");
    for (size_t rank = 0; rank < HOST_PES; rank++)
        segments[rank * TW_SEGMENTS] =
            (struct tw_segment){ (char *)&run.words[peer - OWN_PE + rank], sizeof *run.words, true, false };
    const uint64_t *records = (const uint64_t *)((struct tw_header *)message + 1);
    require(tw_execute(&(struct tw_execution){ .segments = segments, .ranks = HOST_PES, .written = written },
                       records, bytes - sizeof(struct tw_header)),
            "a batch is malformed");
    run.messages++;
    run.longest_wait_ns = TW_MAX(run.longest_wait_ns, run.now - records[1]);
    tw_list_append(&run.sent, &TW_CONTAINER(message, struct buffer, words)->link);
}
// NOLINTEND(bugprone-reserved-identifier)

static void start_job(int hosts)
{
    static uint64_t word;
    int pes = hosts * HOST_PES;
    uint32_t *node_of = tw_calloc((size_t)pes, sizeof *node_of);
    for (int pe = 0; pe < pes; pe++)
        node_of[pe] = (uint32_t)pe / HOST_PES;
    tw_job =
        (struct tw_job){ .pe = OWN_PE, .pes = pes, .neighbour_count = HOST_PES, .neighbour_rank = OWN_PE };
    tw_placement_build(&tw_job.placement, node_of, pes);
    tw_map.segments[TW_SEGMENT_HEAP] = (struct tw_segment){ (char *)&word, sizeof word, true, false };
    tw_settings.relay = true;
    tw_fabric =
        (struct tw_fabric){ .batching = true, .batch_bytes = MESSAGE_BYTES - sizeof(struct tw_header) };
    run = (__typeof__(run)){ .now = TW_SECOND,
                             .words = tw_calloc((size_t)pes, sizeof *run.words),
                             .expected = tw_calloc((size_t)pes, sizeof *run.expected) };
}

static void stop_job(void)
{
    poll_once();
    tw_streams_close();
    tw_placement_free(&tw_job.placement);
    free(run.words);
    free(run.expected);
}

static void pass_time(uint64_t ns)
{
    for (uint64_t end = run.now + ns; run.now < end;) {
        run.now += OPERATION_NS;
        if (run.now % TW_BATCH_DEADLINE_NS == 0) {
            tw_batches_expire(run.now);
            poll_once();
        }
    }
}

static void add_to(int pe)
{
    struct tw_atomic add = { TW_ATOMIC_ADD, sizeof(uint64_t), run.now, 0 };
    tw_atomic(&(struct tw_context){ .stream = TW_STREAM_DEFAULT }, tw_map.segments[TW_SEGMENT_HEAP].base,
              &add, NULL, pe, false);
    run.expected[pe] += run.now;
}

/* The program computes from here on, so the progress thread soon polls for as long as it has work. */
static void await_deadlines(void)
{
    pass_time(2 * TW_BATCH_DEADLINE_NS);
    while (tw_stream_is_blocked(TW_STREAM_DEFAULT))
        poll_once();
    require(!memcmp(run.words, run.expected, (size_t)tw_job.pes * sizeof *run.words),
            "an update is lost, or still waits after its stream has ended");
}

static void print_row(const char *metric, const char *series, double value)
{
    printf("%s,%s,%d,%d,%.1f\n", metric, series, tw_job.pes, tw_job_nodes(), value);
}

static void simulate(int hosts)
{
    start_job(hosts);
    size_t bytes_before = allocated_bytes();
    uint64_t dice = 1;
    tw_stream_open(TW_STREAM_DEFAULT);
    for (int i = 0; i < OPERATIONS; i++, pass_time(OPERATION_NS))
        add_to(HOST_PES + (int)random_below(&dice, (size_t)tw_job.pes - HOST_PES));
    await_deadlines();
    print_row("operations_per_message", "scattered atomics", (double)OPERATIONS / (double)run.messages);
    print_row("buffer_bytes", "scattered atomics", (double)(run.peak_bytes - bytes_before));
    print_row("longest_wait_ns", "scattered atomics", (double)run.longest_wait_ns);

    run.longest_wait_ns = 0;
    add_to(tw_job.pes - 1);
    await_deadlines();
    print_row("longest_wait_ns", "lone atomic", (double)run.longest_wait_ns);
    stop_job();
}

int main(void)
{
    puts("metric,series,pes,hosts,value");
    for (int hosts = 2; hosts <= 1024; hosts *= 2)
        simulate(hosts);
    return EXIT_SUCCESS;
}
