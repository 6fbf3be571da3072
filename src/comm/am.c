#include "comm/am.h"

#include "base/error.h"
#include "comm/order.h"

static tw_am_handler *handlers[TW_AM_IDS];
static tw_am_relay_handler *relay_handlers[TW_AM_IDS];

void tw_am_register(enum tw_am_id id, tw_am_handler *handler) { handlers[id] = handler; }

bool tw_am_dispatch(int source, size_t id, const void *message, size_t bytes)
{
    return id < TW_AM_IDS && handlers[id] && handlers[id](source, message, bytes);
}

void tw_am_register_for_relay(enum tw_am_id id, tw_am_relay_handler *handler)
{
    relay_handlers[id] = handler;
}
tw_am_relay_handler *tw_am_handler_for_relay(size_t id) { return id < TW_AM_IDS ? relay_handlers[id] : NULL; }

struct tw_op *tw_am_new(unsigned stream, int pe, enum tw_am_id id, const void *header, size_t bytes,
                        unsigned flags)
{
    struct tw_op *op = tw_op_take(stream, pe, false, true);
    void *copy = bytes > sizeof op->words ? tw_malloc(bytes) : NULL;
    tw_op_init(op, TW_OP_AM, flags | TW_OP_POOLED, stream, pe, NULL);
    op->am = (struct tw_op_am){ id, memcpy(copy ? copy : op->words, header, bytes), bytes, copy };
    return op;
}

void tw_am_send(unsigned stream, int pe, enum tw_am_id id, const void *header, size_t bytes, unsigned flags)
{
    tw_op_post(tw_am_new(stream, pe, id, header, bytes, flags));
}
