#include "base/biased_lock.h"
#include "base/error.h"
#include "base/membarrier.h"

#include <criterion/criterion.h>
#include <pthread.h>

enum { TURNS = 2000 };

static struct tw_biased_lock lock;
static volatile long total;
static atomic_bool other_has_ended;

static void *take_turns(void *routine)
{
    tw_routine = routine;
    for (int turn = 0; turn < TURNS; turn++) {
        if (turn % 2 || !tw_biased_try_lock(&lock))
            tw_biased_lock(&lock);
        total++;
        tw_biased_unlock(&lock);
        for (int spin = 0; spin < 100; spin++)
            tw_cpu_relax();
    }
    atomic_store(&other_has_ended, true);
    return NULL;
}

/* Says whether it went in by the bias. */
static bool increment(void)
{
    atomic_uint *held = tw_biased_try_enter(&lock);
    if (!held) {
        tw_biased_lock(&lock);
        tw_bias_grant(&lock);
    }
    total++;
    tw_biased_leave(held ? held : &lock.lock.held);
    return held == &lock.busy;
}

/* Says whether the owner has the bias again afterwards. */
static bool race_with(const char *routine)
{
    tw_membarrier_register();
    if (!tw_membarrier_is_available())
        cr_skip_test("needs membarrier");
    tw_bias_start();
    cr_assert(!increment() && increment());
    pthread_t other;
    cr_assert_eq(pthread_create(&other, NULL, take_turns, (void *)routine), 0);
    long own = 2;
    for (; !atomic_load(&other_has_ended); own++)
        increment();
    pthread_join(other, NULL);
    cr_expect_eq(total, own + TURNS);
    increment();
    return increment();
}

Test(biased_lock, excludes_a_thread_of_twills_and_returns_to_its_owner) { cr_expect(race_with(NULL)); }
Test(biased_lock, excludes_a_second_thread_of_the_programs_and_stays_plain) { cr_expect(!race_with("put")); }
