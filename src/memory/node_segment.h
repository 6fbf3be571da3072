/* Memory that all the neighbours share, for the library's own flags. Each module claims its part while the
 * library starts, in the same order on every PE, which takes no communication. */
#pragma once

#include <stddef.h>

/* Takes over the descriptor. */
void tw_node_segment_start(int file);
void tw_node_segment_stop(void);

/* Zeroed, page-aligned, and costing memory only where it is touched. */
void *tw_node_segment_claim(size_t bytes);
