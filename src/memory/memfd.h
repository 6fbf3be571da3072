/* Nameless shared memory, which only this user's processes can open and which no crash leaves behind. */
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* The most that RLIMIT_FSIZE lets one hold. */
size_t tw_memfd_limit(void);

/* Sparse and zeroed. Gives -1 and errno on failure. */
int tw_memfd_create(const char *name, size_t bytes);

/* The same on hugetlbfs, empty, with pages of 2 MiB. */
int tw_memfd_create_huge(const char *name);

/* A copy of a descriptor that is no standard stream: a closed one must not come to mean shared memory.
 * Gives -1 and errno on failure. */
int tw_memfd_keep(int file);

/* A descriptor that the program may close, after which its number can come to mean another file. */
struct tw_memfd {
    int file;
    uint64_t device, inode;
};
struct tw_memfd tw_memfd_identify(int file);
bool tw_memfd_is_open(struct tw_memfd memfd);
void tw_memfd_close(struct tw_memfd memfd);

/* The memory that it holds, in bytes. False if it has been closed. */
bool tw_memfd_measure(struct tw_memfd memfd, size_t *bytes);

/* How much of 2 MiB of a mapping is in memory, whichever process has touched it. */
size_t tw_memfd_resident_bytes(const void *unit);

/* Inaccessible address space, to which an earlier mlockall does not apply. NULL and errno on failure. */
void *tw_memfd_reserve(size_t bytes);

/* Maps it with an inaccessible page behind, and leaves it out of core dumps. An earlier mlockall does not
 * apply to it. It is the start of the file that is aligned, since a huge page needs that. Ends the job on
 * failure. */
char *tw_memfd_map(int file, size_t offset, size_t bytes, size_t alignment);
void tw_memfd_unmap(void *base, size_t bytes);

/* The same, in place of part of another mapping. */
void tw_memfd_map_over(void *base, int file, size_t offset, size_t bytes);
