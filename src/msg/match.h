/* Tag matching. A message takes the earliest posted receive that fits it, and a receive the earliest message.
 * Under the progress lock.
 *
 * Both sides are hashed. An arrival costs one lookup for each kind of wildcard that is posted. A receive
 * costs one lookup, unless it ignores only a part of the tag: then it searches its source's messages in
 * order. */
#pragma once

#include "base/table.h"

#include <stdbool.h>

enum { TW_ANY_SOURCE = -1 };
#define TW_ANY_TAG UINT64_MAX

/* Only messages and receives with the same key meet. A message's `ignore` is 0. */
struct tw_match {
    uint64_t key, tag, ignore;
    int rank; /* the sender's, in its team; for a receive, perhaps TW_ANY_SOURCE */
};

struct tw_posted {
    struct tw_match match;
    struct tw_table_entry entry;
    uint64_t sequence;
};

struct tw_unexpected {
    struct tw_match match;
    bool exact_only;                  /* no wildcard will ask for it, which saves three entries */
    struct tw_table_entry entries[4]; /* exact, any source, any tag, and both */
};

void tw_match_post(struct tw_posted *receive);
void tw_match_withdraw(struct tw_posted *receive);
void tw_match_add_unexpected(struct tw_unexpected *message);

/* Each removes what it finds, or returns NULL. */
struct tw_posted *tw_match_take_posted(const struct tw_match *message);
struct tw_unexpected *tw_match_take_unexpected(const struct tw_match *wanted);

struct tw_unexpected *tw_match_find_unexpected(const struct tw_match *wanted);

/* Forgets everything. */
void tw_match_clear(void);
