/* Operations arrive while origin and target both spin on plain loads and make no library call. */
#include "harness/case.h"

enum { LAPS = 3, LARGE_WORDS = 1 << 17 };

typedef void sender(shmem_ctx_t context, uint64_t *word, uint64_t lap);

static void spin_until(const volatile uint64_t *word, uint64_t value)
{
    while (*word != value)
        continue;
}

/* A token goes round the ring, so each PE's last call before it spins is the one that must arrive. */
static void pass_token(shmem_ctx_t context, uint64_t *word, sender *send)
{
    *word = 0;
    shmem_barrier_all();
    for (uint64_t lap = 1; lap <= LAPS; lap++) {
        if (my_pe != 0)
            spin_until(word, lap);
        send(context, word, lap);
        if (my_pe == 0)
            spin_until(word, lap);
    }
    shmem_ctx_quiet(context);
    shmem_barrier_all();
    CHECK_EQ(*word, LAPS);
}

static void pass_token_every_way(sender *send)
{
    static uint64_t static_word;
    uint64_t *heap_word = shmem_malloc(sizeof *heap_word);
    shmem_ctx_t private;
    REQUIRE(shmem_ctx_create(SHMEM_CTX_PRIVATE, &private) == 0);
    pass_token(SHMEM_CTX_DEFAULT, &static_word, send);
    pass_token(private, heap_word, send);
    shmem_ctx_destroy(private);
    shmem_free(heap_word);
}

static void by_put(shmem_ctx_t context, uint64_t *word, uint64_t lap)
{
    shmem_ctx_uint64_p(context, word, lap, next_pe);
}

static void by_add(shmem_ctx_t context, uint64_t *word, uint64_t lap)
{
    (void)lap;
    shmem_ctx_uint64_atomic_add(context, word, 1, next_pe);
}

static void by_fetching_swap(shmem_ctx_t context, uint64_t *word, uint64_t lap)
{
    CHECK_EQ(shmem_ctx_uint64_atomic_swap(context, word, lap, next_pe), lap - 1);
}

static uint64_t large_source[LARGE_WORDS], large_target[LARGE_WORDS];

static void by_fence_after_large_put(shmem_ctx_t context, uint64_t *word, uint64_t lap)
{
    shmem_ctx_uint64_put_nbi(context, large_target, large_source, LARGE_WORDS, next_pe);
    shmem_ctx_fence(context);
    shmem_ctx_uint64_p(context, word, lap, next_pe);
}

static void by_signal_after_large_put(shmem_ctx_t context, uint64_t *word, uint64_t lap)
{
    shmem_ctx_uint64_put_signal_nbi(context, large_target, large_source, LARGE_WORDS, word, lap,
                                    SHMEM_SIGNAL_SET, next_pe);
}

CASE(a_put_arrives_while_both_sides_spin) { pass_token_every_way(by_put); }
CASE(an_add_arrives_while_both_sides_spin) { pass_token_every_way(by_add); }
CASE(a_swap_is_answered_while_the_target_spins) { pass_token_every_way(by_fetching_swap); }
CASE(a_fenced_put_arrives_while_both_sides_spin) { pass_token_every_way(by_fence_after_large_put); }
CASE(a_signal_arrives_while_both_sides_spin) { pass_token_every_way(by_signal_after_large_put); }

CASE(a_get_is_answered_while_the_target_spins)
{
    static uint64_t released, source[LARGE_WORDS], dest[LARGE_WORDS];
    source[0] = source[LARGE_WORDS - 1] = my_pe;
    shmem_barrier_all();
    for (int pe = 1; pe < n_pes && my_pe == 0; pe++) {
        CHECK_EQ(shmem_uint64_g(source, pe), pe);
        shmem_uint64_get(dest, source, LARGE_WORDS, pe);
        CHECK_EQ(dest[LARGE_WORDS - 1], pe);
        shmem_uint64_p(&released, 1, pe);
    }
    if (my_pe != 0)
        spin_until(&released, 1);
}

/* Enough round trips for the progress thread to reach its longest sleeps, which polling keeps prolonging. */
static void poll_for_a_while(void)
{
    static long word;
    for (int i = 0; i < 600 && my_pe < 2; i++)
        shmem_long_g(&word, 1 - my_pe);
}

static void by_put_after_polling(shmem_ctx_t context, uint64_t *word, uint64_t lap)
{
    poll_for_a_while();
    by_put(context, word, lap);
}

CASE(a_put_arrives_when_long_polling_gives_way_to_spinning) { pass_token_every_way(by_put_after_polling); }

CASE(a_batch_keeps_its_deadline_while_another_context_polls)
{
    static uint64_t word;
    shmem_ctx_t other;
    REQUIRE(shmem_ctx_create(0, &other) == 0);
    poll_for_a_while();
    shmem_ctx_uint64_atomic_set(other, &word, 1, next_pe);
    while (shmem_uint64_atomic_fetch(&word, next_pe) != 1)
        continue;
    shmem_ctx_destroy(other);
    shmem_barrier_all();
    CHECK_EQ(word, 1);
}
