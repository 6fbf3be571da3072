/* Cutting the next fragment from a put or a get, and choosing how its local memory travels: injected, copied
 * through the pool, or zero-copy. Under the endpoint's lock. */
#pragma once

#include "transport/fragment.h"

/* Describes all of the local memory as one zero-copy RMA fragment, without posting it. NULL if that cannot be
 * done. */
struct tw_fragment *tw_put_get_describe_whole(bool put, struct tw_net_target target,
                                              struct tw_iov_cursor local);
