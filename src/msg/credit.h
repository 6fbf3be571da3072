/* Credits bound the eager messages that a PE may have to keep before their receives are posted. A sender
 * without credit uses rendezvous instead. Labelled messages have an account of their own, so that a
 * collective never makes one of the program's sends wait. Under the progress lock. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

void tw_credits_start(void);
void tw_credits_stop(void);

/* False, having done nothing, if this PE has too little credit at that one. */
bool tw_credit_take(int pe, bool labelled, size_t message_bytes);

/* An eager message from that PE has been received. */
void tw_credit_return(int pe, bool labelled, size_t message_bytes);
