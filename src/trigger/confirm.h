/* One-sided requests that are in flight through the fabric, and the replies that confirm them. A reply is
 * asked for only once somebody needs it, or at the next sweep, and one serves every request that went to that
 * PE before. With the engine's lock, unless it says otherwise. */
#pragma once

#include "trigger/request.h"

void tw_confirm_stop(void);

/* A request whose transfers are under way begins here. It ends, and so finishes, here or with a reply. */
void tw_confirm_begin(struct tw_request *request);
void tw_confirm_end(struct tw_request *request);

/* It has all been issued, and is to end with the next reply. It need not have begun. */
void tw_confirm_expect(struct tw_request *request, bool urgent);
void tw_confirm_hurry(struct tw_request *request);

/* For TW_NEWS_REPLIES. */
void tw_confirm_advance(void);
bool tw_confirm_is_busy(void);

/* The trigger thread sweeps this often while, from any thread, the first function says so. */
#define TW_SWEEP_NS (4 * TW_MILLISECOND)
bool tw_confirm_needs_sweeps(void);
void tw_confirm_sweep(void);

/* Hurries all that is in flight on a lane, and gives a mark. */
uint64_t tw_confirm_hurry_lane(const struct tw_lane *lane);

/* From any thread: whether all that was in flight on the lane at the mark has ended. */
#define TW_CONFIRM_EVERYTHING UINT64_MAX
bool tw_confirm_has_passed(const struct tw_lane *lane, uint64_t mark);
