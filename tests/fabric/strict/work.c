/* The deferred work queue, by the rules of cxi. What is lawful goes straight to the real provider. */
#include "fabric/strict/strict.h"

int strict_control_work(int command, struct fi_deferred_work *work)
{
    ALONE;
    DEMAND(rules->has_deferred_work, "there is no deferred work queue");
    if (command == FI_FLUSH_WORK) { /* which the real provider lacks */
        strict_disconnect_counters();
        return 0;
    }
    bool is_atomic = work->op_type == FI_OP_ATOMIC;
    DEMAND(command == FI_QUEUE_WORK &&
               (is_atomic || work->op_type == FI_OP_WRITE || work->op_type == FI_OP_READ),
           "deferred work is a write, a read or an atomic that fetches nothing");
    uint64_t flags = is_atomic ? work->op.atomic->flags : work->op.rma->flags;
    DEMAND((is_atomic ? work->op.atomic->msg.iov_count : work->op.rma->msg.iov_count) == 1,
           "deferred work has one piece");
    DEMAND(work->op_type == FI_OP_READ || (flags & FI_DELIVERY_COMPLETE),
           "a write is counted before it arrives");
    struct fid_ep **endpoint = is_atomic ? &work->op.atomic->ep : &work->op.rma->ep;
    *endpoint = (*endpoint)->fid.context;
    return fi_control(&real_domain->fid, command, work);
}
