/* The program's names for symmetric addresses. A static variable has its own, and a heap block is known by
 * the call that allocated it. Thread-safe. */
#pragma once

#include "check/site.h"

void tw_names_add_block(const void *block, size_t bytes, const struct tw_site *allocated);

/* The last 256 freed blocks keep their names. */
void tw_names_remove_block(const void *block, const struct tw_site *freed);
void tw_names_clear(void);

/* Writes "table[12]" or "byte 8 of the block allocated at ...". False if the address has no name. For reports
 * only. */
bool tw_names_format(const void *address, char *name, size_t capacity);

/* Writes where the live block that starts at this address was allocated. */
void tw_names_format_origin(const void *block, char *text, size_t capacity);
