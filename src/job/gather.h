/* Collectives over the launcher's store, for start-up. The PEs form groups of consecutive ranks. After one
 * fence the first PE of each group reads its members' values and publishes a result, and after a second all
 * PEs read the groups' results. So a PE makes O(sqrt(PEs)) gets. Not thread-safe. */
#pragma once

#include <stddef.h>

/* The last group may be smaller. */
int tw_gather_group_size(int pes);

/* As in transport/bootstrap.h. */
void tw_gather_reduce(void *value, size_t bytes, void (*combine)(void *into, const void *other));
void tw_gather_all(const void *mine, size_t bytes, void *all);
