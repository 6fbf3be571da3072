/* A copy of a small job's whole key-value store in each PE, where the fences bring it: that costs less than
 * the round trips of a few gets. A job of one PE, which may have no launcher, keeps its values here too. Gets
 * may run at the same time as anything but tw_local_store_clear. */
#pragma once

#include <stdbool.h>
#include <stddef.h>

enum { TW_LOCAL_STORE_PES = 32, TW_KEY_BYTES = 40 };

void tw_local_store_put(int pe, const char *key, const void *value, size_t bytes);

/* The entries that have been put since the last tw_local_store_add. */
const void *tw_local_store_pending(size_t *bytes);

/* Adds all the PEs' pending entries, given end to end. */
void tw_local_store_add(const void *entries, size_t bytes);

/* False unless there is such a value, with this length. */
bool tw_local_store_get(int pe, const char *key, void *value, size_t bytes);

void tw_local_store_clear(void);
