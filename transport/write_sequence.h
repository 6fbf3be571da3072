/* Sequence numbers for writes that complete before they are delivered. After a reset the TCP providers
 * reconnect without reporting it, and the data in the old socket is lost. The target sees the gap in a later
 * write or message, and ends the job. Under the endpoint's lock. */
#pragma once

#include "transport/connection.h"

/* The remote completion data of the next write. Increment writes_posted once the provider has taken it. */
static inline uint64_t tw_write_sequence_next(const struct tw_connection *connection)
{
    return (uint64_t)tw_endpoint.config.self << 32 | (uint32_t)connection->writes_posted;
}

/* A peer's write has arrived with this completion data. */
void tw_write_sequence_arrive(uint64_t data);

/* A peer's message says that it had posted this many writes before it. */
void tw_write_sequence_check(const struct tw_connection *connection, uint64_t writes);
