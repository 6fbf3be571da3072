/* Programs that a provider which pins memory must get right, on Soft-RoCE or under the strict fabric.
 * The refusals need a limit on locked memory of 64 MiB, on one PE at least. */
#include "harness/case.h"

#include <dlfcn.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#define MIB ((size_t)1 << 20)
#define TOO_MUCH (72 * MIB)

static size_t kernel_bytes(const char *field)
{
    char line[256];
    size_t kib = 0;
    FILE *status = fopen("/proc/self/status", "re");
    REQUIRE(status);
    while (fgets(line, sizeof line, status))
        if (strncmp(line, field, strlen(field)) == 0)
            kib = strtoul(line + strlen(field), NULL, 10);
    fclose(status);
    return kib << 10;
}

static size_t pinned_bytes(void)
{
    void *library = dlopen("libfabric.so.1", RTLD_LAZY | RTLD_NOLOAD);
    REQUIRE(library);
    size_t (*strict)(void) = dlsym(library, "strict_pinned_bytes");
    size_t bytes = strict ? strict() : kernel_bytes("VmPin:");
    REQUIRE(bytes > 0);
    return bytes;
}

/* The owner writes first, so that it would have a page of its own if the registered one had gone. */
static void check_puts_arrive(long *block, size_t bytes)
{
    static long round;
    size_t words = bytes / sizeof *block, step = MIB / sizeof *block;
    round++;
    for (size_t i = 0; i < words; i += step)
        block[i] = 0;
    shmem_barrier_all();
    for (size_t i = 0; i < words; i += step)
        shmem_long_p(&block[i], round, next_pe);
    shmem_barrier_all();
    int lost = 0;
    for (size_t i = 0; i < words; i += step)
        lost += block[i] != round;
    CHECK_EQ(lost, 0);
    shmem_barrier_all();
}

static void check_zero(const char *block, size_t bytes)
{
    CHECK(block[0] == 0 && memcmp(block, block + 1, bytes - 1) == 0);
}

CASE(a_refused_allocation_loses_nothing)
{
    size_t pinned = pinned_bytes(), resident = kernel_bytes("RssShmem:");
    CHECK(shmem_malloc(TOO_MUCH) == NULL);
    CHECK_EQ(pinned_bytes(), pinned);
    CHECK(kernel_bytes("RssShmem:") < resident + 2 * MIB);
    long *block = shmem_malloc(8 * MIB);
    REQUIRE(block);
    check_puts_arrive(block, 8 * MIB);
    shmem_free(block);
}

/* 33 MiB ends inside a chunk, whose rest must stay although no block has reached it. */
CASE(a_refused_realloc_loses_nothing)
{
    long *block = shmem_malloc(33 * MIB);
    REQUIRE(block);
    memset(block, 1, 33 * MIB);
    size_t pinned = pinned_bytes();
    CHECK(shmem_realloc(block, TOO_MUCH) == NULL);
    void *obstacle = shmem_malloc(64); /* so that the block must move */
    CHECK(shmem_realloc(block, TOO_MUCH) == NULL);
    CHECK_EQ(pinned_bytes(), pinned);
    long *next = shmem_calloc(6 * MIB, 1);
    REQUIRE(next);
    check_zero((char *)next, 6 * MIB);
    shmem_barrier_all();
    check_puts_arrive(next, 6 * MIB);
    check_puts_arrive(block, 33 * MIB);
    shmem_free(next);
    shmem_free(obstacle);
    shmem_free(block);
}

CASE(freeing_and_zeroing_lose_nothing)
{
    for (int round = 0; round < 2; round++) {
        long *block = shmem_calloc(66 * MIB, 1);
        REQUIRE(block);
        CHECK_EQ(block[0], 0);
        shmem_barrier_all();
        check_puts_arrive(block, 66 * MIB);
        shmem_free(shmem_realloc(block, 65 * MIB));
    }
}

/* The first case of its job. The put from the heap spans chunks, which must not pin them again. */
CASE(the_heap_pins_an_eighth_more_at_most)
{
    static const size_t sizes[] = { 1, 5 * MIB, 17 * MIB, 33 * MIB };
    size_t before = pinned_bytes();
    for (size_t i = 0; i < sizeof sizes / sizeof *sizes; i++) {
        char *block = shmem_malloc(sizes[i]);
        REQUIRE(block);
        if (sizes[i] == 17 * MIB && my_pe == 0)
            shmem_putmem(block, block + MIB, 4 * MIB, next_pe);
        size_t slack = sizes[i] / 8 > 2 * MIB ? sizes[i] / 8 : 2 * MIB, pinned = pinned_bytes() - before;
        CHECK_THAT(pinned >= sizes[i] && pinned <= sizes[i] + slack, "%zu bytes pin %zu", sizes[i], pinned);
        shmem_free(block);
    }
}

/* Every kind of traffic still works once the heap has taken all the locked memory. */
CASE(a_full_heap_leaves_room_to_communicate)
{
    char *blocks[256], *own = malloc(MIB), *back = malloc(MIB);
    int count = 0;
    while (count < 256 && (blocks[count] = shmem_malloc(MIB)))
        count++;
    REQUIRE(own && back && count >= 2 && count < 256);
    memset(own, my_pe + 1, MIB);
    shmem_putmem(blocks[0], own, MIB, next_pe);
    shmem_barrier_all();
    shmem_getmem(back, blocks[0], MIB, next_pe);
    CHECK_BYTES(back, own, MIB);
    shmem_char_iget(back, blocks[0], 1, 2, 100000, previous_pe);
    CHECK_EQ(back[99999], (previous_pe + n_pes - 1) % n_pes + 1);
    shmem_uchar_max_reduce(SHMEM_TEAM_WORLD, (unsigned char *)blocks[1], (unsigned char *)blocks[0], 100000);
    CHECK_EQ(blocks[1][99999], n_pes);
    while (count)
        shmem_free(blocks[--count]);
    free(own);
    free(back);
}

/* A provider's cache of registrations must notice that the address has new pages. */
CASE(a_source_may_be_mapped_again)
{
    char *block = shmem_malloc(MIB), *source = NULL;
    for (int round = 1; round <= 3; round++) {
        source = mmap(source, MIB, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
        REQUIRE(source != MAP_FAILED);
        memset(source, round, MIB);
        if (round == 3)
            mprotect(source, MIB, PROT_READ);
        shmem_putmem(block, source, MIB, next_pe);
        shmem_barrier_all();
        CHECK_BYTES(block, source, MIB);
        munmap(source, MIB);
        shmem_barrier_all();
    }
    shmem_free(block);
}

CASE(a_fork_replaces_no_page)
{
    static long word;
    pid_t child = fork();
    if (child == 0) {
        pause();
        _exit(0);
    }
    REQUIRE(child > 0);
    word = -1;
    shmem_barrier_all();
    shmem_long_p(&word, my_pe, next_pe);
    shmem_barrier_all();
    CHECK_EQ(word, previous_pe);
    kill(child, SIGKILL);
    waitpid(child, NULL, 0);
}

/* PE 0 tells PE 2, whose get shares no connection with the put to PE 1. */
CASE(quiet_means_delivered, .min_pes = 3)
{
    static long data, announced, seen;
    int stale = 0;
    for (long round = 1; round <= 60; round++)
        if (my_pe == 0) {
            shmem_long_p(&data, round, 1);
            shmem_quiet();
            shmem_long_atomic_set(&announced, round, 2);
            shmem_long_wait_until(&seen, SHMEM_CMP_EQ, round);
        } else if (my_pe == 2) {
            shmem_long_wait_until(&announced, SHMEM_CMP_EQ, round);
            stale += shmem_long_g(&data, 1) != round;
            shmem_long_atomic_set(&seen, round, 0);
        }
    CHECK_EQ(stale, 0);
}
