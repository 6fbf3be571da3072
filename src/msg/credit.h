/* Credits bound the messages that a PE may have to keep before their receives are posted. A sender without
 * credit uses rendezvous instead. Labelled messages have accounts of their own, so that a collective never
 * makes one of the program's sends wait. Under the progress lock.
 *
 * Each kind has two amounts of TW_CREDIT_BYTES, whatever the size of the job. One is shared evenly among all
 * PEs. The other is a reserve for the PEs that do send, since in a large job a share holds little or nothing.
 */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum {
    TW_CREDIT_BYTES = 16 << 20,
    TW_CREDIT_OVERHEAD_BYTES = 128,     /* is added to each message */
    TW_CREDIT_FETCHED_BYTES = 64 << 10, /* the most of the reserve that one sender's fetched messages take */
};

void tw_credits_start(void);
void tw_credits_stop(void);

/* False, having done nothing, if this PE has too little credit at that one. */
bool tw_credit_take(int pe, bool labelled, size_t message_bytes);

/* An eager message from that PE has been received. */
void tw_credit_return(int pe, bool labelled, size_t message_bytes);

/* That PE lacked the credit for a short message. Grants it more from the reserve, if its limit was the cause.
 */
void tw_credit_grant(int pe, bool labelled, size_t message_bytes);

/* Room in the reserve for a message of the program's that is fetched before its receive is posted. */
bool tw_credit_reserve(int pe, size_t message_bytes);
void tw_credit_release(int pe, size_t message_bytes);
