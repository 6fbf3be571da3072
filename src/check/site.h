/* Call sites in the program. A site is the innermost few frames of a stack, so that calls through one wrapper
 * are told apart. */
#pragma once

#include "base/list.h"
#include "base/table.h"
#include "check/stack.h"

enum { TW_SITE_FRAMES = 10 };

/* Valid on every PE. Unused frames are zero. */
struct tw_site {
    struct tw_frame frames[TW_SITE_FRAMES];
};

/* One thread's memory of the stacks that it has unwound. It starts as zero bytes. */
struct tw_site_cache {
    struct tw_table table;
    struct tw_list entries;
    size_t count;
};

/* Where the program made the call that this thread is in. Equal sites have one address, and are never freed.
 * The stack is unwound only the first time: after that, a few of its words are compared. */
const struct tw_site *tw_site_current(struct tw_site_cache *cache);
void tw_site_cache_clear(struct tw_site_cache *cache);

/* As tw_stack_callers. Thread-safe. */
void tw_site_format(const struct tw_site *site, char *text, size_t capacity);

/* Counts a call with this return address. True for its first 16 calls and then at each power of two. Most
 * mistakes show in the first calls, so those get the costly checks. Thread-safe. */
bool tw_site_sample(const void *return_address);
