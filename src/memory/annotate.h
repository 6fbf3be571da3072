/* Tells AddressSanitizer and valgrind's Memcheck which bytes of this PE's heap are in live blocks. Both are
 * found at run time. Call the functions for blocks only while tw_annotating is set, from one thread at a
 * time. */
#pragma once

#include "base/compiler.h"

#include <stdbool.h>
#include <stddef.h>

/* True from start to stop, if this process runs under one of the tools. */
extern bool tw_annotating TW_HIDDEN;

bool tw_is_under_memcheck(void);

void tw_annotate_start(char *heap, size_t bytes);
void tw_annotate_stop(void);

/* Call these before anything touches the new bytes, and after the last use of the old. */
void tw_annotate_take(char *block, size_t bytes);
void tw_annotate_resize(char *block, size_t bytes);
void tw_annotate_release(char *block);
