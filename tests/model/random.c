/* Seeded mixes of operations, checked against a model of every PE's memory.
 * Every PE draws the same numbers and applies every PE's operations to its model, but issues only its own.
 * In an epoch, each slice of each PE's memory belongs to one origin, so the outcome is defined. */
#include "harness/random.h"
#include "hazards.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

enum { HEAP_SLICE = 320 << 10, STATIC_BYTES = 256 << 10, HOT_BYTES = 256, STEPS = 120, COUNTERS = 4 };

static struct arena {
    unsigned char *memory, *model; /* the model holds each PE's bytes in turn */
    size_t bytes;
} arenas[2];
static uint64_t state;
static unsigned char noise[2 * HEAP_SLICE], scratch[HEAP_SLICE];
static uint64_t counters[COUNTERS], counters_model[COUNTERS]; /* added to by every PE at once */

struct step {
    struct access access;
    shmem_ctx_t context;
    unsigned char *model;
    const unsigned char *data;
    bool mine, blocking;
};

static size_t below(size_t limit) { return random_below(&state, limit); }

/* From 1 to the limit: any order of magnitude, and often next to a power of two. */
static size_t some_size(size_t limit)
{
    size_t power = (size_t)1 << below(below(4) ? 8 : 20),
           size = below(2) ? power + below(3) - 1 : below(power);
    return size < 1 ? 1 : size > limit ? limit : size;
}

static unsigned char *model_of(const struct arena *arena, int pe) { return arena->model + pe * arena->bytes; }

static void put(struct step step)
{
    struct access to = step.access;
    memcpy(step.model, step.data, to.bytes);
    if (!step.mine)
        return;
    before_write(to);
    if (step.blocking) {
        shmem_ctx_putmem(step.context, to.remote, memcpy(scratch, step.data, to.bytes), to.bytes, to.pe);
        memset(scratch, 0xee, to.bytes);
    } else {
        shmem_ctx_putmem_nbi(step.context, to.remote, step.data, to.bytes, to.pe);
    }
}

static void get(struct step step)
{
    struct access from = step.access;
    if (step.mine && step.blocking) {
        before_read(from);
        shmem_ctx_getmem(step.context, scratch, from.remote, from.bytes, from.pe);
        CHECK_BYTES(scratch, step.model, from.bytes);
    } else if (step.mine) {
        shmem_ctx_getmem_nbi(step.context, destination_for(from, step.model), from.remote, from.bytes,
                             from.pe);
    }
}

static void strided(struct step step)
{
    struct access at = step.access;
    size_t block = 1 + below(9), stride = block + below(5), blocks = at.bytes / stride % 2048;
    bool writes = step.blocking;
    for (size_t i = 0; i < blocks && writes; i++)
        memcpy(step.model + i * stride, step.data + i * block, block);
    if (step.mine && writes) {
        before_write(at);
        shmem_ctx_ibput8(step.context, at.remote, step.data, stride, block, block, blocks, at.pe);
    } else if (step.mine) {
        before_read(at);
        shmem_ctx_ibget8(step.context, scratch, at.remote, block, stride, block, blocks, at.pe);
        for (size_t i = 0; i < blocks; i++)
            CHECK_BYTES(scratch + i * block, step.model + i * stride, block);
    }
}

static void atomic(struct step step)
{
    enum { SET, ADD, XOR, FETCH_ADD, SWAP, COMPARE_SWAP, KINDS };
    size_t kind = below(KINDS), misalignment = (uintptr_t)step.access.remote % sizeof(uint64_t);
    step.access.remote -= misalignment;
    step.access.bytes = sizeof(uint64_t);
    uint64_t *remote = (uint64_t *)step.access.remote, *model = (uint64_t *)(step.model - misalignment);
    uint64_t old = *model, value = random_next(&state), guess = old + below(2);
    if (kind != COMPARE_SWAP || guess == old)
        *model = kind == ADD || kind == FETCH_ADD ? old + value : kind == XOR ? old ^ value : value;
    if (!step.mine)
        return;
    before_write(step.access);
    int pe = step.access.pe;
    switch (kind) {
    case SET: shmem_ctx_uint64_atomic_set(step.context, remote, value, pe); break;
    case ADD: shmem_ctx_uint64_atomic_add(step.context, remote, value, pe); break;
    case XOR: shmem_ctx_uint64_atomic_xor(step.context, remote, value, pe); break;
    case FETCH_ADD: CHECK_EQ(shmem_ctx_uint64_atomic_fetch_add(step.context, remote, value, pe), old); break;
    case SWAP: CHECK_EQ(shmem_ctx_uint64_atomic_swap(step.context, remote, value, pe), old); break;
    default: CHECK_EQ(shmem_ctx_uint64_atomic_compare_swap(step.context, remote, guess, value, pe), old);
    }
}

static void contended_add(struct step step)
{
    size_t which = below(COUNTERS);
    uint64_t value = random_next(&state);
    counters_model[which] += step.access.pe == my_pe ? value : 0;
    if (step.mine)
        shmem_ctx_uint64_atomic_add(step.context, &counters[which], value, step.access.pe);
}

static void needless_ordering(struct step step)
{
    if (step.mine)
        (step.blocking ? quiet : fence)(step.access.context);
}

static void take_step(int origin, int epoch)
{
    static void (*const kinds[])(
        struct step) = { put, put,     put,    put,    put,    get,           get,
                         get, strided, atomic, atomic, atomic, contended_add, needless_ordering };
    const struct arena *arena = &arenas[below(2)];
    size_t slice = arena->bytes / n_pes / sizeof(uint64_t) * sizeof(uint64_t);
    size_t offset = below(below(4) ? HOT_BYTES : slice), bytes = some_size(slice - offset);
    offset += (origin + epoch) % n_pes * slice;
    int pe = (int)below(n_pes), context = below(4) == 0;
    struct step step = { .access = { context, pe, arena->memory + offset, bytes },
                         .context = contexts[context],
                         .model = model_of(arena, pe) + offset,
                         .mine = origin == my_pe };
    step.data = noise + below(HEAP_SLICE);
    step.blocking = below(2);
    kinds[below(sizeof kinds / sizeof *kinds)](step);
}

/* From the heap to static data or back, on a random team. */
static void take_collective_step(void)
{
    enum { BROADCAST, SUM, FCOLLECT, ALLTOALL, KINDS };
    int stride = 1 + (int)below(2), start = (int)below(2), size = (n_pes - start + stride - 1) / stride;
    int root = (int)below(size), kind = (int)below(KINDS), direction = (int)below(2);
    const struct arena *from = &arenas[direction], *to = &arenas[!direction];
    size_t bytes = some_size(STATIC_BYTES / size);

    for (int i = 0; i < size; i++) {
        unsigned char *target = model_of(to, start + i * stride);
        for (int j = 0; j < size; j++) {
            const unsigned char *source = model_of(from, start + j * stride);
            if (kind == FCOLLECT || kind == ALLTOALL)
                memcpy(target + j * bytes, source + (kind == ALLTOALL ? i * bytes : 0), bytes);
            else if (j == (kind == BROADCAST ? root : 0))
                memcpy(target, source, bytes);
            else if (kind == SUM)
                for (size_t k = 0; k < bytes; k++)
                    target[k] += source[k];
        }
    }

    shmem_team_t team;
    REQUIRE(shmem_team_split_strided(SHMEM_TEAM_WORLD, start, stride, size, NULL, 0, &team) == 0);
    if (team == SHMEM_TEAM_INVALID)
        return;
    switch (kind) {
    case BROADCAST: shmem_broadcastmem(team, to->memory, from->memory, bytes, root); break;
    case SUM: shmem_uchar_sum_reduce(team, to->memory, from->memory, bytes); break;
    case FCOLLECT: shmem_fcollectmem(team, to->memory, from->memory, bytes); break;
    default: shmem_alltoallmem(team, to->memory, from->memory, bytes);
    }
    shmem_team_destroy(team);
}

static void compare_with_model(int epoch, const char *after)
{
    bool same = CHECK_BYTES(counters, counters_model, sizeof counters);
    for (const struct arena *arena = arenas; arena < arenas + 2; arena++)
        same &= CHECK_BYTES(arena->memory, model_of(arena, my_pe), arena->bytes);
    if (!CHECK_THAT(same, "after the %s of epoch %d, with TWILL_TEST_SEED=%" PRIu64, after, epoch, test_seed))
        case_abandon();
    shmem_sync_all();
}

CASE(mixed_operations_match_the_model)
{
    static _Alignas(uint64_t) unsigned char static_memory[STATIC_BYTES];
    REQUIRE(STATIC_BYTES / n_pes > 2 * HOT_BYTES);
    state = test_seed * 1000 + n_pes;
    for (size_t i = 0; i < sizeof noise; i++)
        noise[i] = (unsigned char)random_next(&state);
    size_t heap_bytes = (size_t)HEAP_SLICE * n_pes;
    arenas[0] = (struct arena){ shmem_calloc(heap_bytes, 1), calloc(n_pes, heap_bytes), heap_bytes };
    arenas[1] = (struct arena){ static_memory, calloc(n_pes, STATIC_BYTES), STATIC_BYTES };
    REQUIRE(arenas[0].memory && arenas[0].model && arenas[1].model);
    contexts[0] = SHMEM_CTX_DEFAULT;
    REQUIRE(shmem_ctx_create(0, &contexts[1]) == 0);

    for (int epoch = 0; epoch < (full_run ? 600 : 30); epoch++) {
        for (int origin = 0; origin < n_pes; origin++)
            for (int i = 0; i < STEPS; i++)
                take_step(origin, epoch);
        complete_everywhere();
        compare_with_model(epoch, "transfers");
        take_collective_step();
        compare_with_model(epoch, "collective");
    }

    shmem_ctx_destroy(contexts[1]);
    free(arenas[1].model);
    free(arenas[0].model);
    shmem_free(arenas[0].memory);
}
