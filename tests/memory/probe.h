/* What the kernel says of this process's pages. */
#pragma once

#include "harness/case.h"

#define MIB ((size_t)1 << 20)

/* In memory, whichever process touched them. */
size_t resident_bytes(const void *start, size_t bytes);

/* In the mappings that overlap a range: mapped here as transparent huge pages, and on hugetlbfs. */
size_t transparent_bytes(const void *start, size_t bytes);
size_t reserved_bytes(const void *start, size_t bytes);

/* Reads a byte of each page, so that this process maps it. */
void map_pages(const char *start, size_t bytes);

size_t count_other_than(char value, const char *start, size_t bytes);
double seconds_now(void);

/* For what the library does in the background. Gives up after 20 s. */
#define EVENTUALLY(condition)                                                           \
    do {                                                                                \
        for (double limit = seconds_now() + 20; !(condition) && seconds_now() < limit;) \
            pause_briefly();                                                            \
        CHECK(condition);                                                               \
    } while (0)
void pause_briefly(void);
