/* Nameless shared memory, which only this user's processes can open and which no crash leaves behind. */
#pragma once

#include <stddef.h>
#include <stdint.h>

/* The most that RLIMIT_FSIZE lets one hold. */
size_t tw_memfd_limit(void);

/* Sparse and zeroed. Gives -1 and errno on failure. */
int tw_memfd_create(const char *name, size_t bytes);

/* A copy of a descriptor that is no standard stream: a closed one must not come to mean shared memory.
 * Gives -1 and errno on failure. */
int tw_memfd_keep(int file);

/* Inaccessible address space, to which an earlier mlockall does not apply. NULL and errno on failure. */
void *tw_memfd_reserve(size_t bytes);

/* Maps it with an inaccessible page behind, and leaves it out of core dumps. An earlier mlockall does not
 * apply to it. Ends the job on failure. */
char *tw_memfd_map(int file, size_t offset, size_t bytes, size_t alignment);
void tw_memfd_unmap(void *base, size_t bytes);
