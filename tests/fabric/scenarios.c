/* Drives net.h directly. Usage: PROGRAM PEERS SCENARIO... runs the scenarios in turn, in one job.
 * With no arguments it describes the build. */
#include "base/sleep.h"
#include "fabric/faults.h"
#include "fabric/numbers.h"
#include "fabric/store.h"
#include "transport/fragment.h"

#include <pthread.h>
#include <rdma/fi_tagged.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/resource.h>
#include <unistd.h>

enum { LONGEST = 3 << 20 };

static unsigned char private_memory[LONGEST + 4096];
static char **chosen;

static int next_peer(void) { return (peers.self + 1) % peers.count; }
static int previous_peer(void) { return (peers.self + peers.count - 1) % peers.count; }

static void messages_keep_their_order(void)
{
    listen_for_numbers();
    for (uint64_t number = 0; number < 200; number++)
        for (int peer = 0; peer < peers.count; peer++)
            send_numbered(peer, number);
    peers_barrier();
    for (int peer = 0; peer < peers.count; peer++)
        REQUIRE(heard[peer] == 200);
}

static void take_serial(int peer, const void *message, size_t bytes)
{
    REQUIRE(bytes == 200 && *(const uint64_t *)message == heard[peer]++);
}

static void urgent_buffers_outnumber_the_pool(void)
{
    memset(heard, 0, sizeof heard);
    peers.deliver = take_serial;
    peers_barrier();
    for (uint64_t number = 0; number < 400; number++) {
        uint64_t *buffer = memset(tw_net_buffer(next_peer(), true), 0, 200);
        *buffer = number;
        tw_net_send(next_peer(), buffer, 200);
    }
    REQUIRE(!tw_net_buffer(next_peer(), false));
    peers_barrier();
    REQUIRE(heard[previous_peer()] == 400);
}

/* The message says what the put before it wrote. */
static void check_put(int peer, const void *message, size_t bytes)
{
    const size_t *range = message;
    REQUIRE(bytes == 2 * sizeof *range && is_filled(peers.heap + range[0], range[1], peer + (int)range[1]));
    REQUIRE(peers.heap[range[0] - 1] == 0 && peers.heap[range[0] + range[1]] == 0);
}

static void put_and_get_back(size_t offset, size_t bytes, size_t local_skew)
{
    unsigned char *local = private_memory + 8 + local_skew;
    int salt = peers.self + (int)bytes;
    fill(local, bytes, salt);
    peers_move(true, next_peer(), HEAP, offset, &(struct iovec){ local, bytes }, 1);
    peers_send(next_peer(), (size_t[]){ offset, bytes }, 2 * sizeof(size_t));
    peers_barrier();
    memset(local - 1, 0xee, bytes + 2);
    peers_move(false, next_peer(), HEAP, offset, &(struct iovec){ local, bytes }, 1);
    REQUIRE(is_filled(local, bytes, salt) && local[-1] == 0xee && local[bytes] == 0xee);
    peers_barrier();
    memset(peers.heap + offset, 0, bytes);
    peers_barrier();
}

static void transfers_of_any_size_and_alignment_arrive(void)
{
    static const size_t sizes[] = { 1, 3, 8, 64, 65, 129, 4097, 16384, 32704, 32705, 65536, 100001, LONGEST };
    peers.deliver = check_put;
    peers_barrier();
    for (size_t i = 0; i < TW_COUNT(sizes); i++) {
        /* Each straddles the end of the first registration chunk. */
        size_t offset = (2 << 20) - TW_MIN(sizes[i] / 8 * 4, 1 << 20);
        put_and_get_back(offset, sizes[i], 0);
        put_and_get_back(offset + i % 4, sizes[i], i % 3);
    }
    put_and_get_back(4096, 64, 0);
}

/* Lets writes complete before delivery. This must fail where a message can overtake a write. */
static void puts_are_taken_for_delivered(void)
{
    tw_endpoint.limits.write_flags = 0;
    transfers_of_any_size_and_alignment_arrive();
}

static void constants_can_be_read_and_sent(void)
{
    peers_move(false, next_peer(), CONSTANTS, 0, &(struct iovec){ private_memory, CONSTANT_BYTES }, 1);
    REQUIRE(is_filled(private_memory, CONSTANT_BYTES, next_peer()));
    peers_move(false, next_peer(), CONSTANTS, CONSTANT_BYTES - 1, &(struct iovec){ private_memory, 1 }, 1);
    REQUIRE(*private_memory == peers_pattern(next_peer(), CONSTANT_BYTES - 1));
    peers_move(true, next_peer(), HEAP, 8 << 20, &(struct iovec){ peers.constants, CONSTANT_BYTES }, 1);
    peers_barrier();
    REQUIRE(is_filled(peers.heap + (8 << 20), CONSTANT_BYTES, previous_peer()));
}

static void move_vector(size_t pieces, size_t scale)
{
    struct iovec vector[300] = { 0 };
    size_t total = 0;
    for (size_t i = 0; i < pieces; i++) {
        vector[i] = (struct iovec){ private_memory + total + 4 * i, i % 7 == 3 ? 0 : (1 + i % 5) * scale };
        for (size_t at = 0; at < vector[i].iov_len; at++)
            ((unsigned char *)vector[i].iov_base)[at] = peers_pattern(peers.self, total++);
    }
    peers_move(true, next_peer(), HEAP, 6 << 20, vector, pieces);
    peers_barrier();
    REQUIRE(is_filled(peers.heap + (6 << 20), total, previous_peer()));
    memset(private_memory, 0, total + 4 * pieces);
    peers_move(false, next_peer(), HEAP, 6 << 20, vector, pieces);
    for (size_t i = 0, place = 0; i < pieces; i++)
        for (size_t at = 0; at < vector[i].iov_len + 4; at++)
            REQUIRE(((unsigned char *)vector[i].iov_base)[at] ==
                    (at < vector[i].iov_len ? peers_pattern(peers.self, place++) : 0));
    peers_barrier();
}

static void vectors_meet_one_remote_range(void)
{
    static const size_t shapes[][2] = { { 2, 1 },   { 14, 3 },     { 15, 4 },    { 16, 4 },
                                        { 300, 5 }, { 40, 12001 }, { 20, 20000 } };
    for (size_t i = 0; i < TW_COUNT(shapes); i++)
        move_vector(shapes[i][0], shapes[i][1]);
}

static void copied_sources_are_free_at_once(void)
{
    struct counter counter = COUNTER;
    enum { PUTS = 600, STRIDE = 400 };
    for (size_t i = 0; i < PUTS; i++) {
        unsigned char *source = private_memory + i * STRIDE;
        struct iovec local = { source, 1 + i % STRIDE };
        struct tw_net_target target = { next_peer(), HEAP, (9 << 20) + i * STRIDE };
        fill(source, local.iov_len, (int)i);
        if (peers_post(true, target, &local, 1, &counter))
            memset(source, 0, local.iov_len);
    }
    peers_await(&counter);
    peers_barrier();
    for (size_t i = 0; i < PUTS; i++)
        REQUIRE(is_filled(peers.heap + (9 << 20) + i * STRIDE, 1 + i % STRIDE, (int)i));
}

static long peak_kib(void)
{
    struct rusage usage;
    getrusage(RUSAGE_SELF, &usage);
    return usage.ru_maxrss;
}

static void a_flooded_sleeping_peer_loses_nothing(void)
{
    enum { MESSAGES = 1600, PUT_BYTES = 20000 }; /* about 40 MB from each */
    listen_for_numbers();
    long before = peak_kib();
    struct counter counter = COUNTER;
    fill(peers.heap, PUT_BYTES, peers.self);
    struct iovec local = { peers.heap, PUT_BYTES };
    struct tw_net_target target = { 0, HEAP, (size_t)peers.self * PUT_BYTES };
    if (peers.self == 0)
        tw_sleep_ns(TW_SECOND);
    for (uint64_t number = 0; peers.self && number < MESSAGES; number++) {
        send_numbered(0, number);
        peers_post(true, target, &local, 1, &counter);
    }
    peers_await(&counter);
    peers_barrier();
    for (int peer = 1; peers.self == 0 && peer < peers.count; peer++)
        REQUIRE(heard[peer] == MESSAGES && is_filled(peers.heap + (size_t)peer * PUT_BYTES, PUT_BYTES, peer));
#ifndef __SANITIZE_ADDRESS__ /* whose quarantine keeps freed memory */
    REQUIRE(peak_kib() - before < 20 << 10);
#endif
    REQUIRE(before > 0);
    memset(peers.heap, 0, (size_t)peers.count * PUT_BYTES);
}

static uint64_t execute_at(struct tw_net_target target, struct tw_net_atomic atomic)
{
    struct counter counter = COUNTER;
    uint64_t old = 0;
    atomic.result = target.segment == HEAP ? &old : NULL;
    while (tw_net_atomic(target, &atomic, &counter.completion) == TW_NET_RETRY)
        peers_step();
    counter.posted++;
    peers_await(&counter);
    return old;
}

static uint64_t execute(int peer, size_t offset, struct tw_net_atomic atomic)
{
    return execute_at((struct tw_net_target){ peer, HEAP, offset }, atomic);
}

static void atomics_give_old_values(void)
{
    static const struct {
        enum tw_net_op op;
        uint64_t operand, compare, old;
    } steps[] = {
        { TW_NET_WRITE, 12, 0, 0 },         { TW_NET_ADD, 3, 0, 12 },
        { TW_NET_AND, 6, 0, 15 },           { TW_NET_OR, 9, 0, 6 },
        { TW_NET_XOR, 5, 0, 15 },           { TW_NET_COMPARE_SWAP, 1, 9, 10 },
        { TW_NET_COMPARE_SWAP, 2, 10, 10 }, { TW_NET_READ, 0, 0, 2 },
    };
    enum { WORDS = 10 << 20 };
    for (unsigned width = 4; width <= 8; width += 4)
        for (size_t i = 0; i < TW_COUNT(steps); i++) {
            struct tw_net_atomic atomic = { steps[i].op, width, steps[i].operand, steps[i].compare, NULL };
            REQUIRE(execute(next_peer(), WORDS + width, atomic) == steps[i].old);
        }
    for (int i = 0; i < 50; i++)
        execute(0, WORDS + 16, (struct tw_net_atomic){ TW_NET_ADD, 8, UINT64_C(1) << 31, 0, NULL });
    peers_barrier();
    REQUIRE(peers.self || *(uint64_t *)(peers.heap + WORDS + 16) == (uint64_t)peers.count * 50 << 31);
}

/* Each peer's put waits for two: an arrival from the peer before, and an addition of its own. */
static void the_provider_fires_offloaded_operations(void)
{
    enum { AT = 11 << 20, TRIGGER = 0, NOTIFIED = 1 };
    REQUIRE(peers.traits->triggers && tw_net_counters_open(2));
    peers_barrier();
    struct counter counter = COUNTER;
    uint64_t word = 1, *own = (uint64_t *)(peers.heap + AT);
    struct tw_net_offload put = { TW_NET_OFFLOAD_PUT,
                                  .target = { next_peer(), HEAP, AT },
                                  .local = { &word, 8 },
                                  .counter = TRIGGER,
                                  .threshold = 2,
                                  .notification_count = 1,
                                  .notifications = { tw_net_counter_on(next_peer(), NOTIFIED) } };
    while (!tw_net_can_reach(put.target) || !tw_net_can_reach(put.notifications[0]))
        peers_step();
    struct tw_net_offloaded *held = tw_net_offload(&put);
    REQUIRE(held && put.notifies[0] && tw_net_counters_to_be_notified() == 1 << NOTIFIED);
    REQUIRE(!tw_net_counter_raise(TRIGGER, 100) && tw_net_counter_added(TRIGGER) == 1);
    peers_barrier();
    REQUIRE(*own == 0);
    word = 42;
    peers_barrier();
    execute_at(tw_net_counter_on(next_peer(), TRIGGER), (struct tw_net_atomic){ TW_NET_ADD, 8, 1, 0, NULL });
    while (!tw_net_counter_arrivals(NOTIFIED))
        peers_step();
    REQUIRE(*own == 42);
    peers_barrier();
    counter.posted = (int)tw_net_release(held, &counter.completion);
    peers_await(&counter);
    REQUIRE(counter.posted == 2 && tw_net_counter_added(TRIGGER) == 1);

    word = 99;
    put.threshold = 3;
    int discarded = 0;
    while (tw_net_offload(&put))
        discarded++;
    tw_net_discard_offloads();
    peers_barrier();
    execute_at(tw_net_counter_on(next_peer(), TRIGGER), (struct tw_net_atomic){ TW_NET_ADD, 8, 1, 0, NULL });
    peers_barrier();
    peers_barrier();
    REQUIRE(discarded > 0 && discarded <= TW_NET_OFFLOADS && *own == 42 &&
            tw_net_counter_arrivals(TRIGGER) == 2);
}

static ssize_t post_foreign(struct tw_fragment *send)
{
    fi_addr_t peer = send->connection->address;
    struct fi_msg plain = { send->local, &send->descriptor, 1, peer, &send->context, 0 };
    struct fi_msg_tagged tagged = { send->local, &send->descriptor, 1, peer, .context = &send->context };
    return tw_profile.rma ? fi_sendmsg(tw_endpoint.ep, &plain, FI_COMPLETION)
                          : fi_tsendmsg(tw_endpoint.ep, &tagged, FI_COMPLETION);
}

static void another_jobs_message_is_dropped(void)
{
    listen_for_numbers();
    struct tw_wire_header foreign = { .job = ~tw_endpoint.job, .kind = TW_WIRE_KINDS };
    for (size_t bytes = 4; bytes <= sizeof foreign; bytes += 4) {
        tw_endpoint_lock();
        struct tw_connection *connection = tw_connection_of(next_peer());
        struct tw_fragment *send =
            tw_fragment_new(TW_FRAGMENT_SEND, connection, post_foreign, tw_fragment_free);
        send->buffer = tw_pool_take(connection);
        send->buffer->header = foreign;
        tw_fragment_set_memory(send, &send->buffer->header, bytes);
        tw_fragment_submit(send);
        tw_endpoint_unlock();
    }
    send_numbered(next_peer(), 0);
    peers_barrier();
    REQUIRE(heard[previous_peer()] == 1);
}

static void close_delivers_and_open_can_follow(void)
{
    listen_for_numbers();
    for (uint64_t number = 0; number < 20; number++)
        send_numbered(next_peer(), number);
    tw_net_close();
    REQUIRE(heard[previous_peer()] == 20);
    peers_open();
}

static void the_program_keeps_its_signals_and_environment(void)
{
    struct sigaction action;
    sigset_t blocked;
    REQUIRE(sigaction(SIGTERM, NULL, &action) == 0 && action.sa_handler == SIG_DFL);
    REQUIRE(pthread_sigmask(SIG_BLOCK, NULL, &blocked) == 0 && !sigismember(&blocked, SIGTERM));
    REQUIRE(!getenv("FI_PSM2_UUID") && !getenv("IPATH_NO_BACKTRACE") && getenv("PATH"));
}

static void an_early_wake_is_not_lost(void)
{
    while (tw_net_poll() != TW_NET_IDLE || tw_net_sleep(TW_MILLISECOND))
        ;
    tw_net_wake();
    tw_net_sleep(1000 * TW_SECOND); /* past the job's time limit */
}

static void an_idle_sleeper_stays_asleep(void)
{
    peers_barrier();
    int wakes = 0;
    for (uint64_t end = tw_now_ns() + 200 * TW_MILLISECOND; tw_now_ns() < end; wakes++)
        peers_step();
    REQUIRE(wakes < 30);
}

static int arrived;

static void count_arrival(int peer, const void *message, size_t bytes)
{
    (void)peer, (void)message, (void)bytes;
    arrived++;
}

/* Peers 1 and 2 are not adjacent in the tree, so opening does not connect them. */
static void a_slow_launcher_delays_only_the_new_peer(void)
{
    peers.deliver = count_arrival;
    if (peers.self == 1) {
        struct counter counter = COUNTER;
        struct iovec word = { peers.heap, 8 };
        REQUIRE(tw_net_counts().connections == 1);
        store_is_slow = true;
        tw_net_send(2, memset(tw_net_buffer(2, true), 0, 8), 8);
        peers_post(false, (struct tw_net_target){ 0, HEAP, 0 }, &word, 1, &counter);
        peers_await(&counter);
        REQUIRE(tw_net_counts().connections == 2);
        store_is_slow = false;
    }
    while (peers.self == 2 && !arrived)
        peers_step();
    peers_barrier();
}

static void only_peers_that_owe_a_reply_are_checked(void)
{
    peers_barrier();
    uint64_t checks;
    do { /* a check pings those that still owe one */
        checks = tw_net_counts().checks;
        peers_step();
        tw_net_check_peers();
    } while (tw_net_counts().checks != checks);
    REQUIRE(tw_net_counts().connections == (uint64_t)peers.count);
    peers_barrier();
}

static const struct {
    const char *name;
    void (*run)(void);
} scenarios[] = {
    { "order", messages_keep_their_order },
    { "urgent", urgent_buffers_outnumber_the_pool },
    { "sizes", transfers_of_any_size_and_alignment_arrive },
    { "unconfirmed", puts_are_taken_for_delivered },
    { "constants", constants_can_be_read_and_sent },
    { "vectors", vectors_meet_one_remote_range },
    { "copied", copied_sources_are_free_at_once },
    { "flood", a_flooded_sleeping_peer_loses_nothing },
    { "atomics", atomics_give_old_values },
    { "triggers", the_provider_fires_offloaded_operations },
    { "foreign", another_jobs_message_is_dropped },
    { "reopen", close_delivers_and_open_can_follow },
    { "process", the_program_keeps_its_signals_and_environment },
    { "wake", an_early_wake_is_not_lost },
    { "idle", an_idle_sleeper_stays_asleep },
    { "lookup", a_slow_launcher_delays_only_the_new_peer },
    { "owing", only_peers_that_owe_a_reply_are_checked },
    { "stall", a_short_stall_is_forgiven },
    { "silent", a_peer_goes_silent },
    { "cut", the_link_is_cut },
    { "outage", a_short_outage_loses_nothing },
    { "vanish", a_peer_vanishes },
    { "stopped", stopped_peers_delay_no_other },
};

static void run_chosen(void)
{
    for (char **name = chosen; *name; name++) {
        size_t i = 0;
        while (i < TW_COUNT(scenarios) && strcmp(*name, scenarios[i].name) != 0)
            i++;
        REQUIRE(i < TW_COUNT(scenarios));
        tw_routine = *name;
        scenarios[i].run();
    }
    if (peers.self == 0)
        printf("passed on %s over %s\n", peers.traits->provider, peers.traits->domain);
}

int main(int argc, char **argv)
{
    if (argc < 2) {
        tw_net_describe(getenv("SHMEM_PROVIDER"), NULL, false, stdout);
        return 0;
    }
    chosen = argv + 2;
    return peers_run((int)strtol(argv[1], NULL, 10), run_chosen);
}
