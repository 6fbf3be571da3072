/* The heap and static data, as a program sees them. */
#include "harness/case.h"

#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

static long initialised[3] = { 11, 22, 33 };
static char sparse[256 << 20];
static const long constant[2] = { 5, 6 };
static long *const relocated = &initialised[1];

CASE(static_data_of_every_kind_can_be_reached)
{
    static long *own_pointer;
    own_pointer = &initialised[1];
    shmem_char_p(&sparse[sizeof sparse - 1], (char)(my_pe + 1), next_pe);
    shmem_barrier_all();
    CHECK_EQ(sparse[sizeof sparse - 1], previous_pe + 1);
    CHECK_EQ(shmem_long_g(&initialised[2], next_pe), 33);
    CHECK_EQ(shmem_long_g(&constant[1], next_pe), 6);
    long *from_constant, *from_variable;
    shmem_getmem((void *)&from_constant, (const void *)&relocated, sizeof from_constant, next_pe);
    shmem_getmem((void *)&from_variable, (const void *)&own_pointer, sizeof from_variable, next_pe);
    CHECK(from_constant == from_variable);
}

CASE(a_forked_child_has_its_own_globals)
{
    static volatile long before = 1;
    int gate[2], status;
    REQUIRE(pipe(gate) == 0);
    before = 2;
    pid_t child = fork();
    if (child == 0) {
        char byte;
        bool kept = read(gate[0], &byte, 1) == 1 && before == 2 && initialised[0] == 11;
        before = 4;
        _exit(kept ? 0 : 1);
    }
    before = 3;
    CHECK(write(gate[1], "x", 1) == 1);
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    CHECK_EQ(before, 3);
    close(gate[0]);
    close(gate[1]);
    shmem_barrier_all();
    CHECK_EQ(shmem_long_g((long *)&before, next_pe), 3);
}

CASE(a_gigabyte_needs_no_setting, .paths = PATH_SHARED)
{
    size_t bytes = (size_t)1 << 30;
    if ((size_t)sysconf(_SC_PHYS_PAGES) * (size_t)sysconf(_SC_PAGESIZE) / (size_t)n_pes < 2 * bytes) {
        case_skip("too little memory");
        return;
    }
    char *block = shmem_calloc(bytes, 1);
    REQUIRE(block);
    shmem_char_p(&block[bytes - 1], 9, next_pe);
    shmem_barrier_all();
    CHECK_EQ(block[bytes - 1], 9);
    shmem_free(block);
}

CASE(calloc_zeroes_memory_that_was_used_before)
{
    static const size_t sizes[] = { 24, 70000, (65 << 20) + 40 };
    for (size_t i = 0; i < 3; i++) {
        const size_t spots[] = { 0, sizes[i] / 2, sizes[i] - 1 };
        char *pad = shmem_malloc(8), *block = shmem_malloc(sizes[i]);
        for (size_t spot = 0; spot < 3; spot++)
            block[spots[spot]] = 1;
        shmem_free(block);
        block = shmem_calloc(1, sizes[i]);
        CHECK_EQ(block[spots[0]] | block[spots[1]] | block[spots[2]], 0);
        shmem_free(block);
        shmem_free(pad);
    }
}

static bool delays_reuse(void)
{
#ifdef __SANITIZE_ADDRESS__
    return true;
#else
    return getenv("SHMEM_CHECK");
#endif
}

CASE(a_failed_allocation_leaves_the_heap_intact)
{
    long *kept = shmem_malloc(64), *next = shmem_malloc(64);
    shmem_free(next);
    *kept = my_pe;
    CHECK(shmem_malloc((size_t)1 << 50) == NULL);
    CHECK(shmem_malloc(SIZE_MAX) == NULL);
    CHECK(shmem_align((size_t)1 << 62, 8) == NULL);
    CHECK(shmem_realloc(kept, (size_t)1 << 50) == NULL);
    long *again = shmem_malloc(64);
    CHECK(again == next || (again && delays_reuse()));
    CHECK_EQ(shmem_long_g(kept, next_pe), next_pe);
    shmem_free(again);
    shmem_free(kept);
}

CASE(realloc_keeps_what_other_pes_put)
{
    long *block = shmem_malloc(64), *obstacle = shmem_align(1 << 20, 64);
    CHECK_EQ((uintptr_t)obstacle % (1 << 20), 0);
    for (size_t bytes = 128; bytes <= 8 << 20; bytes *= 16) {
        shmem_long_p(&block[7], (long)bytes + my_pe, next_pe);
        block = shmem_realloc(block, bytes);
        CHECK_EQ(block[7], (long)bytes + previous_pe);
        shmem_barrier_all();
    }
    shmem_free(block);
    shmem_free(obstacle);
}
