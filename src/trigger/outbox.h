/* The letters that wait to go to each PE, in order, and the credit that bounds eager messages. With the
 * engine's lock, unless it says otherwise. */
#pragma once

#include "trigger/request.h"

void tw_outboxes_start(void);
void tw_outboxes_stop(void);

/* Sends the exchange's `out` and `out_data` to the request's PE, now or later, then finishes it if asked to.
 */
void tw_outbox_send(struct tw_request *request, bool then_finish);

/* For TW_NEWS_ROOM. */
void tw_outboxes_advance(void);

/* False if the PE might then hold more than its bound of this one's unexpected messages. */
bool tw_outbox_pay(int pe, size_t message_bytes);

/* An eager message from that PE has been received. */
void tw_outbox_refund(int pe, size_t message_bytes);

/* From any thread, for a letter that brings a refund. */
void tw_outbox_accept_refund(int pe, uint64_t amount);
