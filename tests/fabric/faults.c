#include "fabric/faults.h"

#include "fabric/numbers.h"
#include "transport/endpoint.h"

#include <stdlib.h>
#include <unistd.h>

/* Meets the others without touching the fabric. */
static void meet(void) { peers.config.allgather("", 1, (char[PEER_LIMIT]){ 0 }); }

/* On a busy machine, a short silence limit must not strike before the fault that it is for. */
static void prepare_fault(void)
{
    tw_endpoint.config.silence_limit_ns = 0;
    listen_for_numbers();
    meet();
    tw_endpoint.config.silence_limit_ns = peers.config.silence_limit_ns;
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
    meet();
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
    struct iovec local = { peers.heap, 1 << 20 };
    REQUIRE(peers.self || tw_net_get(&(struct tw_net_transfer){ 1, HEAP, 0, &local, 1, NULL, NULL }));
    meet();
    if (peers.self == 1)
        _exit(0);
    for (;;)
        peers_step();
}
