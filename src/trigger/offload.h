/* Handing an armed request to the provider. The request stays in its counter's queue, and starts there as any
 * other does. But its operation then only releases what the provider holds, and waits for it. So quiet and
 * the request's state need nothing new, and the provider need not wait for Twill to notice the threshold. */
#pragma once

#include "trigger/request.h"

/* Without the progress lock, before the request is armed: waits for what the provider would need. That is the
 * addresses and keys, and the end of the context's earlier operations to the PE. */
void tw_offload_prepare(struct tw_request *request, const struct tw_counter *counter);

/* With the lock, once it is armed. It does nothing if the provider cannot take the request. */
void tw_offload_try(struct tw_request *request, uint64_t threshold);
