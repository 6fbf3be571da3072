/* Starting, stopping and asking, and the heap's routines. */
#include "harness/case.h"

#include <string.h>

static bool is_initialized(void)
{
    int answer = 0;
    shmem_query_initialized(&answer);
    return answer;
}

CASE(inner_finalize_is_a_barrier_and_frees_nothing)
{
    long *word = shmem_calloc(1, sizeof *word);
    int provided = -1;
    shmem_init();
    CHECK_EQ(shmem_init_thread(SHMEM_THREAD_SINGLE, &provided), 0);
    CHECK_EQ(provided, SHMEM_THREAD_MULTIPLE);
    start_pes(0);
    shmem_long_p(word, my_pe + 1, next_pe);
    shmem_finalize();
    CHECK_EQ(*word, previous_pe + 1);
    shmem_finalize();
    REQUIRE(is_initialized());
    CHECK_EQ(shmem_long_g(word, next_pe), my_pe + 1);
    shmem_free(word);
}

CASE(queries_describe_the_library_and_the_job)
{
    int major = 0, minor = 0, level = -1;
    char name[SHMEM_MAX_NAME_LEN];
    memset(name, 'x', sizeof name);
    shmem_info_get_version(&major, &minor);
    shmem_info_get_name(name);
    shmem_query_thread(&level);
    CHECK(major == 1 && minor == 6 && _SHMEM_MAJOR_VERSION == 1 && _SHMEM_MINOR_VERSION == 6);
    CHECK(strcmp(name, "Twill") == 0);
    CHECK_EQ(level, SHMEM_THREAD_MULTIPLE);
    CHECK(shmem_my_pe() == my_pe && _my_pe() == my_pe);
    CHECK(shmem_n_pes() == n_pes && _num_pes() == n_pes);
}

/* As a binding declares them, without the macros. Released programs have these values built in. */
extern const uintptr_t team_invalid __asm__("SHMEM_TEAM_INVALID"), team_world __asm__("SHMEM_TEAM_WORLD"),
    team_shared __asm__("SHMEM_TEAM_SHARED"), ctx_invalid __asm__("SHMEM_CTX_INVALID"),
    ctx_default __asm__("SHMEM_CTX_DEFAULT");

CASE(predefined_handles_are_symbols_too)
{
    CHECK(team_invalid == 0 && team_invalid == (uintptr_t)SHMEM_TEAM_INVALID);
    CHECK(team_world == 1 && team_world == (uintptr_t)SHMEM_TEAM_WORLD);
    CHECK(team_shared == 2 && team_shared == (uintptr_t)SHMEM_TEAM_SHARED);
    CHECK(ctx_invalid == 0 && ctx_invalid == (uintptr_t)SHMEM_CTX_INVALID);
    CHECK(ctx_default == 1 && ctx_default == (uintptr_t)SHMEM_CTX_DEFAULT);
}

CASE(swap_is_a_function_for_c99)
{
    static long word = -(1L << 40);
    CHECK_EQ((shmem_swap)(&word, (1L << 50) + my_pe, next_pe), -(1L << 40));
    shmem_barrier_all();
    CHECK_EQ(word, (1L << 50) + previous_pe);
}

CASE(accessibility_queries_answer_for_any_argument)
{
    static long global;
    long local = 0;
    CHECK(shmem_pe_accessible(0) && shmem_pe_accessible(n_pes - 1));
    CHECK(!shmem_pe_accessible(-1) && !shmem_pe_accessible(n_pes));
    CHECK(shmem_addr_accessible(&global, next_pe));
    CHECK(!shmem_addr_accessible(&global, n_pes) && !shmem_addr_accessible(&global, -1));
    CHECK(!shmem_addr_accessible(&local, next_pe) && !shmem_addr_accessible(NULL, next_pe));
    CHECK(shmem_ptr(&global, my_pe) == &global);
    CHECK(!shmem_ptr(&local, next_pe) && !shmem_ptr(NULL, my_pe));
    CHECK(!shmem_ptr(&global, n_pes) && !shmem_ptr(&global, -1));
}

CASE(pcontrol_and_cache_routines_change_nothing)
{
    static long word = 5;
    shmem_pcontrol(0);
    shmem_pcontrol(3, "anything", 1.5);
    shmem_set_cache_inv();
    shmem_clear_cache_inv();
    shmem_udcflush();
    shmem_set_cache_line_inv(&word);
    shmem_clear_cache_line_inv(&word);
    shmem_udcflush_line(&word);
    CHECK_EQ(shmem_long_g(&word, next_pe), 5);
}

/* With a barrier, the one PE that calls these would hang. */
CASE(empty_allocations_give_null_without_a_barrier)
{
    if (my_pe != 0)
        return;
    CHECK(!shmem_malloc(0) && !shmem_malloc_with_hints(0, SHMEM_MALLOC_ATOMICS_REMOTE) && !shmalloc(0));
    CHECK(!shmem_calloc(0, 8) && !shmem_calloc(8, 0));
    CHECK(!shmem_align(64, 0) && !shmemalign(64, 0));
    CHECK(!shmem_realloc(NULL, 0) && !shrealloc(NULL, 0));
    shmem_free(NULL);
    shfree(NULL);
}

CASE(every_allocator_gives_symmetric_memory)
{
    long *blocks[8], **block = blocks;
    *block++ = shmem_align(4096, 8);
    *block++ = shmemalign(4096, 8);
    *block++ = shmem_malloc(8);
    *block++ = shmalloc(8);
    *block++ = shmem_malloc_with_hints(8, SHMEM_MALLOC_ATOMICS_REMOTE | SHMEM_MALLOC_SIGNAL_REMOTE);
    *block++ = shmem_calloc(2, 4);
    *block++ = shmem_realloc(NULL, 8);
    *block++ = shrealloc(NULL, 8);
    for (int i = 0; i < 8; i++) {
        REQUIRE(blocks[i] && (uintptr_t)blocks[i] % (i < 2 ? 4096 : _Alignof(max_align_t)) == 0);
        shmem_long_p(blocks[i], 100 * my_pe + i, next_pe);
    }
    for (int i = 0; i < 8; i++) {
        blocks[i] = i % 2 ? shrealloc(blocks[i], 100000) : shmem_realloc(blocks[i], 100000);
        REQUIRE(blocks[i]);
        CHECK_EQ(*blocks[i], 100 * previous_pe + i);
    }
    CHECK(!shmem_realloc(blocks[0], 0) && !shrealloc(blocks[1], 0));
    for (int i = 2; i < 8; i++)
        (i % 2 ? shfree : shmem_free)(blocks[i]);
}

CASE(calloc_zeroes_a_reused_block)
{
    static const char zeros[999];
    shmem_free(memset(shmem_malloc(sizeof zeros), 0xff, sizeof zeros));
    char *block = shmem_calloc(333, 3);
    CHECK_BYTES(block, zeros, sizeof zeros);
    shmem_free(block);
}

CASE(impossible_sizes_give_null_and_keep_the_heap)
{
    long *kept = shmem_malloc(sizeof *kept);
    *kept = my_pe;
    CHECK(!shmem_malloc(SIZE_MAX));
    CHECK(!shmem_align(4096, SIZE_MAX - 100));
    CHECK(!shmem_align((size_t)1 << 62, 8));
    CHECK(!shmem_calloc(SIZE_MAX / 2 + 2, 2));
    CHECK(!shmem_realloc(kept, SIZE_MAX));
    CHECK_EQ(shmem_long_g(kept, next_pe), next_pe);
    shmem_free(kept);
}
