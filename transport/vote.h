/* Agreeing that a newly opened network works, over that network: a two-phase commit on the tree of
 * tw_net_config, which needs no fence. For the thread that opens, without the endpoint's lock.
 *
 * A peer first pings its parent, its children and its probe peer. If one does not answer in time, it sends
 * ABORT to the others, who pass that on. Otherwise it no longer times out: it sends READY up once its
 * children have, and the root then sends COMMIT down. Only a peer that has not sent READY can start an abort,
 * so either all commit or all abort. A peer that an ABORT cannot reach finds that out by its own ping. */
#pragma once

#include "transport/failure.h"

#include <stdbool.h>

/* Collective among the peers whose endpoints opened, after the fence that published those. A peer whose own
 * failure is set already votes against, and one whose ping fails sets it. With a timeout of 0 there are no
 * pings. Whatever the result, the caller must go on polling for its last messages to leave. */
bool tw_vote(uint64_t timeout_ns, struct tw_failure *own);

/* A barrier on the same tree, after which an endpoint may close. It needs no launcher. */
void tw_vote_to_close(void);
