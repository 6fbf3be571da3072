#include "comm/mail.h"

#include "comm/fabric.h"
#include "comm/lane.h"

#include <string.h>

static tw_mail_handler *handlers[TW_MAIL_KINDS];

void tw_mail_register(enum tw_mail_kind kind, tw_mail_handler *handler) { handlers[kind] = handler; }

bool tw_mail_deliver(int from, size_t kind, const void *data, size_t bytes)
{
    return kind < TW_MAIL_KINDS && handlers[kind] && handlers[kind](from, data, bytes);
}

size_t tw_mail_limit(void) { return tw_body_limit; }

void *tw_mail_begin(int pe, bool urgent)
{
    struct tw_header *header;
    for (struct tw_waiter waiter = tw_fabric_waiter(); !(header = tw_net_buffer(pe, urgent));)
        tw_wait_pause(&waiter);
    return header + 1;
}

void tw_mail_send(int pe, enum tw_mail_kind kind, void *room, size_t bytes)
{
    struct tw_header *header = (struct tw_header *)room - 1;
    *header = (struct tw_header){ .kind = TW_MESSAGE_MAIL, .lane = (uint8_t)kind };
    tw_fabric_send(pe, header, sizeof *header + bytes);
}

void *tw_mail_open(struct tw_context *context, int pe, size_t least, size_t *room)
{
    struct tw_link *link = tw_lane_begin(context->lane, pe, sizeof(struct tw_record) + tw_padded(least), 0);
    char *data = link->cursor + sizeof(struct tw_record);
    *room = TW_MIN((size_t)(link->limit - data), (size_t)TW_DETAIL_LIMIT);
    return data;
}

void tw_mail_close(struct tw_context *context, int pe, enum tw_mail_kind kind, size_t bytes)
{
    struct tw_link *link = &context->lane->links[pe];
    *(struct tw_record *)link->cursor =
        tw_record(TW_RECORD_MAIL, bytes, (struct tw_symaddr){ .offset = kind });
    tw_lane_end(context->lane, link, pe, sizeof(struct tw_record) + tw_padded(bytes));
}

void tw_mail_post(struct tw_context *context, int pe, enum tw_mail_kind kind, const void *data, size_t bytes)
{
    size_t room;
    memcpy(tw_mail_open(context, pe, bytes, &room), data, bytes);
    tw_mail_close(context, pe, kind, bytes);
}
