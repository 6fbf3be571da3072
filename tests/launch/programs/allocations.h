/* What the static library holds from malloc, calloc and realloc, which the linker wraps. That leaves out what
 * PMIx and libfabric allocate. Thread-safe. */
#pragma once

#include <stddef.h>

size_t allocated_bytes(void);

/* The sum of the element sizes of the arrays from calloc that have this length. */
size_t element_bytes_of_arrays(size_t length);
