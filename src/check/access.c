#include "check/access.h"

#include "base/error.h"
#include "comm/forall.h"

bool tw_scope_covers(const struct tw_scope *scope, const struct tw_context *context, int pe)
{
    if ((scope->context && scope->context != context) || (scope->team && scope->team != context->team))
        return false;
    for (size_t i = 0; i < scope->pe_count; i++)
        if (scope->pes[i] == pe)
            return true;
    return !scope->pes;
}

void tw_access_issue(const struct tw_access *access)
{
    struct tw_context *context = access->context;
    void *remote = access->remote, *local = access->local;
    size_t bytes = access->blocks.bytes;
    int pe = access->pe;
    bool strided = access->blocks.count > 1, blocking = access->blocking;
    TW_ASSERT(!strided || (access->kind != TW_ACCESS_ATOMIC && !access->signal));
    if (access->kind == TW_ACCESS_ATOMIC) {
        tw_forall_atomic(context, remote, &access->atomic, local, pe, blocking);
    } else if (access->kind == TW_ACCESS_GET && strided) {
        tw_forall_get_blocks(context, local, remote, access->blocks, pe);
    } else if (access->kind == TW_ACCESS_GET) {
        tw_forall_get(context, local, remote, bytes, pe, blocking);
    } else if (access->signal) {
        struct tw_signal signal = { access->signal, access->atomic.operand, access->atomic.op };
        tw_put_signal(context, remote, local, bytes, signal, pe, blocking);
    } else if (strided) {
        tw_put_blocks(context, remote, local, access->blocks, pe);
    } else {
        tw_put(context, remote, local, bytes, pe, blocking);
    }
}
