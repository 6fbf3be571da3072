/* The executable's static variables and constants, from its symbol table. That is read at the first call.
 * Thread-safe. */
#pragma once

#include "check/debuginfo.h"

/* The variable that holds an address, or else the one whose padding it is in, or NULL. Padding counts only
 * where no variable without a symbol can be. */
const struct tw_variable *tw_variable_at(const void *address);

/* These write "table", and "table[12]" for an address in it. Without debug information, the symbol stands in
 * for the name and an offset for the index. */
void tw_variable_name(const struct tw_variable *variable, char *name, size_t capacity);
void tw_variable_name_element(const struct tw_variable *variable, const void *address, char *name,
                              size_t capacity);
