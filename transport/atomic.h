/* Atomics that the provider executes, on aligned words of 32 and 64 bits. Under the endpoint's lock. */
#pragma once

#include "transport/fragment.h"

/* Ends the job unless the provider really has every atomic of net.h. */
void tw_provider_atomics_check(void);

/* Describes an atomic that fetches nothing, and reads its operand only when it starts, without posting it.
 * NULL if it lacks a key or registered memory. */
struct tw_fragment *tw_provider_atomic_in_place(struct tw_net_target target, enum tw_net_op op,
                                                struct iovec operand);
