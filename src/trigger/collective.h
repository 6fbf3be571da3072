/* Background collectives. Each plans its schedule once, and has a key of its own, so any number can run at
 * once. Under the progress lock. The arguments are known to be good, and the result is NULL if there is no
 * memory. */
#pragma once

#include "trigger/request.h"

struct tw_request *tw_request_new_broadcast(struct tw_team *team, void *dest, const void *source,
                                            size_t bytes, int root);

/* With a count of 0, it is a sync. */
struct tw_request *tw_request_new_reduce(struct tw_team *team, void *dest, const void *source, size_t count,
                                         enum tw_type type, enum tw_reduce_op op);
