/* Tagged messages, for the program and for the collectives. Messages from one PE match in the order sent.
 * A short one is eager while there is credit for it, and any other goes by rendezvous (wire.h).
 *
 * Every function needs the progress lock, unless it says otherwise, and none waits. */
#pragma once

#include "msg/record.h"

/* Eager messages are shorter than these. Beyond the second, a handshake costs less than the copies. */
enum { TW_MSG_EAGER_LIMIT = 32 << 10, TW_MSG_LABELLED_EAGER_LIMIT = (128 << 10) + 1 };

/* Without the lock: before comm starts, and after it stops. */
void tw_msg_start(void);
void tw_msg_stop(void);

/* Each returns true if the record is done at once. Otherwise a poll calls its `done`. A send is done when its
 * data is free. A receive that is too short keeps what fits. */
bool tw_msg_send(struct tw_msg *send);
bool tw_msg_receive(struct tw_msg *receive);

/* For a labelled message whose receive has the same symmetric range as its data, where that may be written
 * already. Long data for another node is put there, and the receive then matches a message of no bytes. No
 * other message may be sent to that PE with that key until this one is done. */
bool tw_msg_ready_send(struct tw_msg *send);

/* True if the receive had not been matched, and now never will be. Its `done` is not called. */
bool tw_msg_cancel(struct tw_msg *receive);

/* For a record that is not done: the PE whose call it needs, or -1. */
int tw_msg_awaited_pe(const struct tw_msg *msg);

/* The label of the first labelled message that fits and has no receive yet, or NULL. */
const struct tw_msg_label *tw_msg_peek_label(const struct tw_match *wanted);

/* A message that came before its receive. Claiming the first that fits hides it from all other receives. */
struct tw_early_msg;
struct tw_early_msg *tw_msg_claim(const struct tw_match *wanted, struct tw_msg_status *status);
bool tw_msg_is_claimed(const struct tw_early_msg *message);
bool tw_msg_receive_claimed(struct tw_msg *receive, struct tw_early_msg *message);
