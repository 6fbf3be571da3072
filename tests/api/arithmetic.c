/* The atomic minimum, maximum and floating-point addition of shmemx.h. */
#include "harness/case.h"

#include <math.h>
#include <shmemx.h>

/* Each pair of values would compare the other way with the wrong signedness, or as integers if reals. */
// clang-format off
#define EACH_TYPE(DO)                        \
    DO(int, int, -5, 3)                      \
    DO(long, long, -5, 3)                    \
    DO(longlong, long long, -5, 3)           \
    DO(int32, int32_t, -5, 3)                \
    DO(int64, int64_t, -5, 3)                \
    DO(ptrdiff, ptrdiff_t, -5, 3)            \
    DO(uint, unsigned, 3, -5)                \
    DO(ulong, unsigned long, 3, -5)          \
    DO(ulonglong, unsigned long long, 3, -5) \
    DO(uint32, uint32_t, 3, -5)              \
    DO(uint64, uint64_t, 3, -5)              \
    DO(size, size_t, 3, -5)                  \
    DO(float, float, -2.5, -1.5)             \
    DO(double, double, -2.5, -1.5)
// clang-format on

enum { FORMS = 9 };

/* Applies each form to a word of its own. The context numbers PEs backwards. */
#define APPLY(name, verb, words, old, value)                                                      \
    shmemx_##name##_atomic_##verb(&words[0], value, next_pe);                                     \
    shmemx_ctx_##name##_atomic_##verb(context, &words[1], value, backwards);                      \
    shmemx_atomic_##verb(&words[2], value, next_pe);                                              \
    old[3] = shmemx_##name##_atomic_fetch_##verb(&words[3], value, next_pe);                      \
    old[4] = shmemx_ctx_##name##_atomic_fetch_##verb(context, &words[4], value, backwards);       \
    old[5] = shmemx_atomic_fetch_##verb(context, &words[5], value, backwards);                    \
    shmemx_##name##_atomic_fetch_##verb##_nbi(&old[6], &words[6], value, next_pe);                \
    shmemx_ctx_##name##_atomic_fetch_##verb##_nbi(context, &old[7], &words[7], value, backwards); \
    shmemx_atomic_fetch_##verb##_nbi(&old[8], &words[8], value, next_pe);

enum stage { FILL, ISSUE, VERIFY };

/* The last word shows a write that is too wide. */
#define TRY(name, type, verb, before, value, after)                              \
    {                                                                            \
        static type words[FORMS + 1], old[FORMS + 1];                            \
        for (int i = 0; stage == FILL && i <= FORMS; i++)                        \
            words[i] = (type)(before);                                           \
        if (stage == ISSUE) {                                                    \
            APPLY(name, verb, words, old, (type)(value))                         \
        }                                                                        \
        for (int i = 0; stage == VERIFY && i <= FORMS; i++)                      \
            CHECK_THAT(words[i] == (type)(i < FORMS ? (after) : (before)) &&     \
                           old[i] == (i < 3 || i == FORMS ? 0 : (type)(before)), \
                       #name " " #verb ", form %d", i);                          \
    }

#define DEFINE(name, type, low, high)                                            \
    static void try_##name(enum stage stage, shmem_ctx_t context, int backwards) \
    {                                                                            \
        TRY(name, type, min, high, low, low)                                     \
        TRY(name, type, max, low, high, high)                                    \
    }
EACH_TYPE(DEFINE)

static void try_others(enum stage stage, shmem_ctx_t context,
                       int backwards){ TRY(int, int, min, -5, 3, -5) TRY(double, double, max, 2, NAN, 2)
                                           TRY(float, float, add, 1.5, -0.25, 1.25)
                                               TRY(double, double, add, 1e15, 0.5, 1e15 + 0.5) }

CASE(every_form_gives_its_result)
{
    shmem_team_t team;
    shmem_ctx_t context;
    REQUIRE(shmem_team_split_strided(SHMEM_TEAM_WORLD, n_pes - 1, -1, n_pes, NULL, 0, &team) == 0);
    REQUIRE(shmem_team_create_ctx(team, 0, &context) == 0);
    for (enum stage stage = FILL; stage <= VERIFY; stage++) {
#define CALL(name, type, low, high) try_##name(stage, context, n_pes - 1 - next_pe);
        EACH_TYPE(CALL)
        try_others(stage, context, n_pes - 1 - next_pe);
        shmem_ctx_quiet(context);
        shmem_barrier_all();
    }
    shmem_team_destroy(team);
}

enum { UPDATES = 40 };

static double sum;
static long rising;

/* A maximum that rewrote the word without excluding the increments would lose some of them. */
static void update(size_t index, void *unused)
{
    (void)unused;
    shmemx_double_atomic_add(&sum, 0.25, 0);
    CHECK(shmemx_double_atomic_fetch_add(&sum, 0.5, 0) >= 0);
    long seen = shmem_long_atomic_fetch_inc(&rising, 0);
    CHECK_THAT(shmemx_long_atomic_fetch_max(&rising, seen + 1, 0) > seen, "update %zu", index);
}

CASE(contended_updates_are_not_lost)
{
    shmemx_forall(UPDATES, update, NULL);
    shmem_barrier_all();
    CHECK_EQ(shmem_double_g(&sum, 0), 0.75 * UPDATES * n_pes);
    CHECK_EQ(shmem_long_g(&rising, 0), UPDATES * n_pes);
}
