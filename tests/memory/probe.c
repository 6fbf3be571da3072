#include "probe.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <time.h>
#include <unistd.h>

size_t resident_bytes(const void *start, size_t bytes)
{
    size_t page = (size_t)getpagesize(), lead = (uintptr_t)start % page, resident = 0;
    size_t pages = (lead + bytes + page - 1) / page;
    unsigned char *states = malloc(pages);
    REQUIRE(states && mincore((char *)start - lead, pages * page, states) == 0);
    for (size_t i = 0; i < pages; i++)
        resident += states[i] & 1;
    free(states);
    return resident * page;
}

static size_t sum_field(const char *field, const void *start, size_t bytes)
{
    FILE *mappings = fopen("/proc/self/smaps", "re");
    REQUIRE(mappings);
    size_t kib = 0;
    bool overlaps = false;
    for (char line[512], *end; fgets(line, sizeof line, mappings);) {
        uintptr_t low = strtoul(line, &end, 16);
        if (*end == '-')
            overlaps = low < (uintptr_t)start + bytes && strtoul(end + 1, NULL, 16) > (uintptr_t)start;
        else if (overlaps && strncmp(line, field, strlen(field)) == 0)
            kib += strtoul(line + strlen(field), NULL, 10);
    }
    fclose(mappings);
    return kib << 10;
}

size_t transparent_bytes(const void *start, size_t bytes)
{
    return sum_field("ShmemPmdMapped:", start, bytes);
}

size_t reserved_bytes(const void *start, size_t bytes)
{
    return sum_field("Private_Hugetlb:", start, bytes) + sum_field("Shared_Hugetlb:", start, bytes);
}

void map_pages(const char *start, size_t bytes)
{
    for (size_t offset = 0; offset < bytes; offset += 4096)
        (void)*(const volatile char *)(start + offset);
}

size_t count_other_than(char value, const char *start, size_t bytes)
{
    size_t others = 0;
    if (*start == value && memcmp(start, start + 1, bytes - 1) == 0)
        return 0;
    for (size_t i = 0; i < bytes; i++)
        others += start[i] != value;
    return others;
}

double seconds_now(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + (double)now.tv_nsec / 1e9;
}

void pause_briefly(void) { usleep(20000); }
