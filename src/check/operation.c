#include "check/operation.h"

bool tw_scope_covers(const struct tw_scope *scope, const struct tw_context *context, int pe)
{
    if ((scope->context && scope->context != context) || (scope->team && scope->team != context->team))
        return false;
    for (size_t i = 0; i < scope->pe_count; i++)
        if (scope->pes[i] == pe)
            return true;
    return !scope->pes;
}

void tw_operation_issue(const struct tw_operation *operation)
{
    struct tw_context *context = operation->context;
    void *remote = operation->remote, *local = operation->local;
    size_t bytes = operation->blocks.bytes;
    int pe = operation->pe;
    bool strided = operation->blocks.count > 1, blocking = operation->blocking;
    if (operation->kind == TW_OPERATION_ATOMIC) {
        tw_atomic(context, remote, &operation->atomic, local, pe, blocking);
    } else if (operation->kind == TW_OPERATION_GET && strided) {
        tw_get_blocks(context, local, remote, operation->blocks, pe);
    } else if (operation->kind == TW_OPERATION_GET) {
        tw_get(context, local, remote, bytes, pe, blocking);
    } else if (operation->signal) {
        struct tw_signal signal = { operation->signal, operation->atomic.operand, operation->atomic.op };
        tw_put_signal(context, remote, local, bytes, signal, pe, blocking);
    } else if (strided) {
        tw_put_blocks(context, remote, local, operation->blocks, pe);
    } else {
        tw_put(context, remote, local, bytes, pe, blocking);
    }
}
