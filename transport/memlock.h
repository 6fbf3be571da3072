/* How much the transport and ofi_rxm may pin for their buffers, given the limit on locked memory (ulimit -l).
 * All PEs size them for the lowest limit in the job, since ofi_rxm connects only endpoints whose buffers are
 * equal. Set by the thread that opens, and constant while the endpoint is open. */
#pragma once

#include "base/compiler.h"
#include "transport/net.h"

struct tw_memlock {
    bool limited; /* some PE has an RDMA adapter and a limit */
    unsigned pool_buffers;
    size_t rxm_buffer_bytes;
};
extern struct tw_memlock tw_memlock TW_HIDDEN;

/* Left unpinned under a limit, for new connections and for messages that overflow the pool. */
enum { TW_MEMLOCK_RESERVE = 512 << 10 };

/* ofi_rxm reads its buffers' size once in a process, so that keeps the value of the first call. */
void tw_memlock_choose(unsigned level);
