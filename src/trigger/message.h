/* The program's tagged messages: as requests, and as blocking calls. */
#pragma once

#include "msg/msg.h"
#include "trigger/request.h"

/* Whom a message is for, or may come from. Only messages of one team have the same key. */
struct tw_message_header {
    const struct tw_group *group;
    uint64_t key, tag, ignore;
    int rank; /* in the group; for a receive, perhaps SHMEMX_ANY_PE */
};

/* Under the progress lock. NULL if there is no memory. */
struct tw_request *tw_request_new_message(bool sending, struct tw_message_header header,
                                          const struct tw_iov *data);

/* The rest take the lock themselves, and give 0 or an SHMEMX_ error. The status may be NULL. With a message
 * that was claimed, the header does not matter. */
int tw_exchange(bool sending, struct tw_message_header header, struct tw_early_msg *claimed,
                const struct tw_iov *data, shmemx_status_t *status);

/* Claims the first message that fits, or gives NULL. */
struct tw_early_msg *tw_probe(struct tw_message_header from, shmemx_status_t *status);
