/* Atomics that the provider executes, on aligned words of 32 and 64 bits. Under the endpoint's lock. */
#pragma once

#include "transport/fragment.h"

/* Ends the job unless the provider really has every atomic of net.h. */
void tw_provider_atomics_check(void);

/* Describes the atomic without posting it. NULL if it lacks a key or registered memory for now. One that is
 * to be armed takes no buffer from the pool, since it might keep that until close. */
struct tw_fragment *tw_provider_atomic_describe(struct tw_net_target target,
                                                const struct tw_net_atomic *atomic, bool armed);
