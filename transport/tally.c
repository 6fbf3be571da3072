#include "transport/tally.h"

#include "base/error.h"
#include "transport/endpoint.h"

#include <stdlib.h>

static struct tally {
    uint64_t posted, landed;
} * tallies;

void tw_tally_open(void) { tallies = tw_calloc((size_t)tw_endpoint.config.peers, sizeof *tallies); }
void tw_tally_close(void) { free(tallies); }

uint64_t tw_tally_next(int peer)
{
    return (uint64_t)tw_endpoint.config.self << 32 | (uint32_t)tallies[peer].posted;
}
void tw_tally_count(int peer) { tallies[peer].posted++; }
uint64_t tw_tally_posted(int peer) { return tallies[peer].posted; }

static _Noreturn void report_loss(uint64_t peer)
{
    tw_fatal("a put from PE %d was lost when its connection was reset. Look for a firewall or a fault "
             "between the two hosts.",
             (int)peer);
}

void tw_tally_arrive(uint64_t data)
{
    uint64_t peer = data >> 32;
    if (peer >= (uint64_t)tw_endpoint.config.peers || (uint32_t)data != (uint32_t)tallies[peer].landed++)
        report_loss(peer);
}

void tw_tally_require(int peer, uint64_t writes)
{
    if (tw_unlikely(writes > tallies[peer].landed))
        report_loss((uint64_t)peer);
}
