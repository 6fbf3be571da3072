/* Fragments that need the target's CPU: all of them where there is no RMA (mx), and long misaligned reads
 * (ugni). Data is sent only once a receive is posted for it. Replies name their fragment by its number.
 *
 *   put without RMA    PUT_RTS ->   <- PUT_CTS   tagged data ->   <- FIN
 *   get without RMA    GET_SEND ->   <- tagged data
 *   misaligned get     GET_WRITE ->   <- RMA write   <- FIN
 *
 * Under the endpoint's lock. */
#pragma once

#include "transport/fragment.h"

void tw_two_sided_open(void);

/* A tagged send for a put, or a tagged receive for a get, with no local memory yet. */
struct tw_fragment *tw_two_sided_new(bool put, struct tw_connection *connection);

/* Begins its protocol, once it has one piece of local memory. */
void tw_two_sided_submit(struct tw_fragment *fragment, struct tw_net_target target);

/* Has the target write into the one local piece of a read, which is then never posted. False, with nothing
 * done, if that cannot work. */
bool tw_two_sided_request_write(struct tw_fragment *read, struct tw_net_target target);
