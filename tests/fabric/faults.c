#include "fabric/faults.h"

#include "fabric/numbers.h"
#include "transport/endpoint.h"

#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* A barrier that does not use the fabric. */
static void barrier_out_of_band(void) { peers.config.bootstrap->fence(); }

/* On a busy machine, a short peer timeout must not expire before the fault that it is for. */
static void prepare_fault(void)
{
    tw_endpoint.config.peer_timeout_ns = 0;
    listen_for_numbers();
    barrier_out_of_band();
    tw_endpoint.config.peer_timeout_ns = peers.config.peer_timeout_ns;
}

static void peer_1_stalls(uint64_t ns)
{
    prepare_fault();
    if (peers.self == 1)
        tw_sleep_ns(ns);
    else
        send_numbered(1, 0);
}

void a_short_stall_is_forgiven(void)
{
    peer_1_stalls(600 * TW_MILLISECOND);
    while (peers.self == 1 && !heard[0])
        peers_step();
}

void a_peer_goes_silent(void)
{
    peer_1_stalls(60 * TW_SECOND);
    for (;;)
        peers_step();
}

/* Peer 0 sends one message into a link that drops everything, then has nothing more to do. */
static void send_into_outage(void)
{
    prepare_fault();
    REQUIRE(peers.self || system("tc qdisc add dev wire root pfifo limit 0") == 0);
    barrier_out_of_band();
    if (peers.self == 0)
        send_numbered(1, 0);
}

void the_link_is_cut(void)
{
    send_into_outage();
    for (;;)
        peers_step();
}

void a_short_outage_loses_nothing(void)
{
    send_into_outage();
    for (uint64_t end = tw_now_ns() + 700 * TW_MILLISECOND; tw_now_ns() < end;)
        peers_step();
    REQUIRE(peers.self || system("tc qdisc del dev wire root") == 0);
    peers_barrier();
    REQUIRE(heard[0] == (peers.self == 1));
}

void a_peer_vanishes(void)
{
    prepare_fault();
    struct counter counter = COUNTER;
    struct tw_iov_cursor local = { &(struct iovec){ peers.heap, 1 << 20 }, 0, 1 << 20 };
    REQUIRE(peers.self ||
            peers_try(false, (struct tw_net_target){ 1, HEAP, 0 }, &local, &counter) == TW_NET_POSTED);
    barrier_out_of_band();
    if (peers.self == 1)
        _exit(0);
    for (;;)
        peers_step();
}

enum { ECHOES = 100, ROUND_TRIP_BYTES = 1 << 20 };

static int echoes;

/* Peer 1 returns each message. The others only count theirs. */
static void echo(int peer, const void *message, size_t bytes)
{
    heard[peer]++;
    if (peers.self == 1)
        tw_net_send(peer, memcpy(tw_net_buffer(peer, true), message, bytes), bytes);
    echoes += peer == 1;
}

/* Posts one of each thing that holds a resource, and says whether the transport took any. The get has many
 * short pieces, so that it is copied through the pool. */
static bool load_peer(int peer, struct counter *counter, uint64_t *messages)
{
    static struct iovec pieces[64], long_piece;
    for (size_t i = 0; i < TW_COUNT(pieces); i++)
        pieces[i] = (struct iovec){ peers.heap + (4 << 20) + 64 * i, 32 };
    long_piece = (struct iovec){ peers.heap + (6 << 20), 512 << 10 };
    struct tw_net_target target = { peer, HEAP, 0 };
    struct tw_iov_cursor get = { pieces, 0, 32 * TW_COUNT(pieces) }, put = { &long_piece, 0, 512 << 10 };
    int posted = counter->posted;
    void *buffer = tw_net_buffer(peer, false);
    if (buffer)
        tw_net_send(peer, memset(buffer, 0, peers.traits->message_bytes), peers.traits->message_bytes);
    *messages += buffer != NULL;
    peers_try(false, target, &get, counter);
    peers_try(true, target, &put, counter);
    return buffer || counter->posted > posted;
}

static void exchange_with_peer_1(void)
{
    struct iovec source = { peers.heap + (8 << 20), ROUND_TRIP_BYTES };
    struct iovec back = { peers.heap + (10 << 20), ROUND_TRIP_BYTES };
    fill(source.iov_base, ROUND_TRIP_BYTES, 5);
    peers_move(true, 1, HEAP, 0, &source, 1);
    peers_move(false, 1, HEAP, 0, &back, 1);
    REQUIRE(is_filled(back.iov_base, ROUND_TRIP_BYTES, 5));
    peers_move(true, 1, HEAP, 0, &(struct iovec){ source.iov_base, 1000 }, 1);
    for (int i = 0; i < ECHOES; i++)
        peers_send(1, source.iov_base, peers.traits->message_bytes);
    while (echoes < ECHOES)
        peers_step();
}

void stopped_peers_delay_no_other(void)
{
    pid_t pids[PEER_LIMIT];
    uint64_t messages[PEER_LIMIT] = { 0 };
    struct counter counter = COUNTER;
    memset(heard, 0, sizeof heard);
    peers.deliver = echo;
    peers.config.bootstrap->allgather(&(pid_t){ getpid() }, sizeof *pids, pids);
    for (int peer = 2; peers.self == 0 && peer < peers.count; peer++)
        peers_move(false, peer, HEAP, 0, &(struct iovec){ peers.heap, 8 }, 1); /* fetches the key */
    peers_barrier();
    if (peers.self == 0) {
        for (int peer = 2; peer < peers.count; peer++)
            REQUIRE(kill(pids[peer], SIGSTOP) == 0);
        for (int peer = 2; peer < peers.count; peer++)
            while (load_peer(peer, &counter, &messages[peer]) || tw_net_poll() == TW_NET_MOVED)
                ;
        exchange_with_peer_1();
        REQUIRE(counter.posted - counter.done >= peers.count - 2);
        for (int peer = 2; peer < peers.count; peer++)
            REQUIRE(kill(pids[peer], SIGCONT) == 0);
        peers_await(&counter);
        for (int peer = 2; peer < peers.count; peer++)
            peers_move(true, peer, HEAP, 0, &(struct iovec){ &messages[peer], sizeof *messages }, 1);
    }
    peers_barrier();
    REQUIRE(peers.self < 2 || (heard[0] > 0 && heard[0] == *(uint64_t *)peers.heap));
}
