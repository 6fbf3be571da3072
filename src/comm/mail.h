/* Messages between the upper layers of two PEs, through the fabric. Thread-safe.
 * A handler runs on whichever thread is polling, one at a time. It must not wait. */
#pragma once

#include "comm/context.h"

#include <stdbool.h>
#include <stddef.h>

enum tw_mail_kind {
    TW_MAIL_PARCEL,
    TW_MAIL_INQUIRY,
    TW_MAIL_EXIT,
    TW_MAIL_TRIGGER,
    TW_MAIL_CHECK,
    TW_MAIL_KINDS,
};

/* The data is 8-byte aligned, and valid until the handler returns. It returns false if the data is malformed.
 */
typedef bool tw_mail_handler(int from, const void *data, size_t bytes);

/* Before the fabric starts. */
void tw_mail_register(enum tw_mail_kind kind, tw_mail_handler *handler);
bool tw_mail_deliver(int from, size_t kind, const void *data, size_t bytes);

/* The most that one mail holds: at least 16,000 bytes. */
size_t tw_mail_limit(void);

/* Room for one mail, which tw_mail_send then sends at once and in order with all other messages to that PE.
 * It waits for a buffer unless urgent. A handler's mail must be urgent, and its number bounded. */
void *tw_mail_begin(int pe, bool urgent);
void tw_mail_send(int pe, enum tw_mail_kind kind, void *room, size_t bytes);

/* A small mail, of up to 1,024 bytes, that is batched, fenced and quieted like a put on the context. */
void tw_mail_post(struct tw_context *context, int pe, enum tw_mail_kind kind, const void *data, size_t bytes);

/* The same, written in place. Open gives room for at least `least` bytes, which is at most 2,048, and says
 * how much there is. The lane is locked until close. */
void *tw_mail_open(struct tw_context *context, int pe, size_t least, size_t *room);
void tw_mail_close(struct tw_context *context, int pe, enum tw_mail_kind kind, size_t bytes);
