#include "transport/write_sequence.h"

#include "base/error.h"

static _Noreturn void report_loss(int peer)
{
    tw_fatal("a put from PE %d was lost when its connection was reset. Look for a firewall or a fault "
             "between the two hosts.",
             peer);
}

void tw_write_sequence_arrive(uint64_t data)
{
    uint64_t peer = data >> 32;
    if (peer >= (uint64_t)tw_endpoint.config.peers ||
        (uint32_t)data != (uint32_t)tw_connection_of((int)peer)->writes_arrived++)
        report_loss((int)peer);
}

void tw_write_sequence_check(const struct tw_connection *connection, uint64_t writes)
{
    if (tw_unlikely(writes > connection->writes_arrived))
        report_loss(connection->peer);
}
