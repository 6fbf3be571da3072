#include "comm/pipeline.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/membarrier.h"
#include "base/settings.h"
#include "comm/fabric.h"
#include "comm/watchdog.h"
#include "memory/map.h"

#include <pthread.h>
#include <sched.h>
#include <signal.h>

enum {
    /* A sample passes if few of its addresses share a region, which takes a table of about 64 MiB or more. */
    SAMPLE_OPS = 64,
    SHORT_SAMPLE_OPS = 16, /* right after a good run, so that a loop with a quiet in it loses little */
    REGION_BYTES = 256 << 10,
    OPS_PER_REPEAT = 8,
    OPS_PER_OWN_OP = 4,
    MOST_NS_PER_OP = 400, /* beyond that a miss is a small part of the program's time */
    SPARE_SAMPLES = 2,    /* may fail after a good run, since chance or an interrupt can spoil one */

    LEAST_RUN_OPS = 512, /* a shorter run does not repay its start and end */
};
#define TICK_NS TW_MILLISECOND
#define LONGEST_BACKOFF_NS (32 * TW_MILLISECOND)
#define RESAMPLE_NS (50 * TW_MILLISECOND) /* a run may move to a table that fits the cache */

struct tw_pipeline tw_pipeline;
TW_THREAD_LOCAL char tw_pipeline_thread;

/* The owner's. */
static struct sample {
    unsigned ops, repeats, own_ops;
    uint64_t started_ns;
    uint64_t regions[64]; /* a bit for each hash */
} sample;

/* Guards the rest, and every change of state. */
static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static bool enabled;
static uint64_t run_start; /* tw_pipeline.issued when the delaying began */
static uint64_t run_start_ns;
static atomic_uint spare_samples; /* the owner also reads it without the lock */
static uint64_t backoff_ns, next_sample_ns;
static bool ticking; /* the watchdog comes back within TICK_NS */
static uint64_t tick_ns, issued_at_tick;

/* A signal handler may make a call that needs the lock. Faults still reach their handlers. */
static void lock_in_program(sigset_t *old)
{
    sigset_t blocked;
    sigfillset(&blocked);
    sigdelset(&blocked, SIGSEGV);
    sigdelset(&blocked, SIGBUS);
    pthread_sigmask(SIG_BLOCK, &blocked, old);
    pthread_mutex_lock(&lock);
}

static void unlock_in_program(const sigset_t *old)
{
    pthread_mutex_unlock(&lock);
    pthread_sigmask(SIG_SETMASK, old, NULL);
}

static bool is_owner(void) { return tw_pipeline.owner == &tw_pipeline_thread; }
static uint64_t issued(void) { return atomic_load_explicit(&tw_pipeline.issued, memory_order_relaxed); }

/* The fast paths read the bounds with plain loads, and either value is right for them. */
static void set_state(unsigned state)
{
    unsigned pes = state == TW_PIPELINE_OFF ? (unsigned)tw_job.pes : 0;
    __atomic_store_n(&tw_map.direct_update_pes, pes, __ATOMIC_RELEASE);
    __atomic_store_n(&tw_map.direct_get_nbi_pes, pes, __ATOMIC_RELEASE);
    atomic_store_explicit(&tw_pipeline.state, state, memory_order_release);
}

static bool is_get(unsigned kind) { return kind && kind >> 8 == TW_ATOMIC_FETCH; }

static void execute(void *word, uint64_t operand, unsigned kind)
{
    if (kind == TW_PIPELINE_KIND(TW_ATOMIC_FETCH, 8))
        memmove((void *)operand, word, 8);
    else if (is_get(kind))
        memmove((void *)operand, word, 4);
    else if (kind)
        tw_atomic_apply(word, (struct tw_atomic){ kind >> 8, kind & 0xff, operand, 0 });
}

void tw_pipeline_execute_and_leave(void *word, uint64_t operand, unsigned kind)
{
    execute(word, operand, kind);
    tw_pipeline_leave();
}

static void back_off(void)
{
    backoff_ns = TW_MIN(2 * backoff_ns + TICK_NS, LONGEST_BACKOFF_NS);
    next_sample_ns = tw_now_ns() + backoff_ns;
    spare_samples = 0;
    set_state(TW_PIPELINE_OFF);
    if (!ticking)
        tw_watchdog_wake();
}

static bool owner_has_left(void)
{
    for (int spins = 0; spins < 200; spins++) {
        if (!atomic_load_explicit(&tw_pipeline.busy, memory_order_acquire))
            return true;
        tw_cpu_relax();
    }
    return false;
}

/* False if the owner was interrupted while it used the slots. */
static bool try_to_stop(void)
{
    if (tw_pipeline_state() != TW_PIPELINE_DELAYING)
        return true;
    if (!is_owner()) {
        atomic_store(&tw_pipeline.state, TW_PIPELINE_STOPPING);
        tw_membarrier();
    }
    if (!owner_has_left()) {
        atomic_store(&tw_pipeline.state, TW_PIPELINE_DELAYING);
        return false;
    }
    for (uint64_t i = issued(); i < issued() + TW_PIPELINE_DEPTH; i++) {
        size_t slot = i % TW_PIPELINE_DEPTH;
        execute(tw_pipeline.words[slot], tw_pipeline.operands[slot], tw_pipeline.kinds[slot]);
        tw_pipeline.kinds[slot] = 0;
    }
#ifndef __x86_64__
    /* A thread that finds a bound open again must see those operations. On x86 its load acquires. */
    tw_membarrier();
#endif
    tw_map_resume_direct();
    if (issued() - run_start < LEAST_RUN_OPS) {
        back_off();
    } else {
        backoff_ns = 0;
        spare_samples = SPARE_SAMPLES;
        set_state(TW_PIPELINE_SAMPLING);
    }
    return true;
}

bool tw_pipeline_try_drain(void)
{
    sigset_t signals;
    lock_in_program(&signals);
    bool stopped = try_to_stop();
    unlock_in_program(&signals);
    return stopped;
}

/* A signal handler cannot wait for the call that it interrupted. */
void tw_pipeline_drain(void)
{
    while (!tw_pipeline_try_drain() && !is_owner())
        sched_yield();
}

static void start_delaying(void)
{
    run_start = issued();
    run_start_ns = tw_now_ns();
    tw_map_suspend_direct();
    set_state(TW_PIPELINE_DELAYING);
    if (ticking)
        return;
    ticking = true;
    tick_ns = run_start_ns;
    issued_at_tick = run_start;
    tw_watchdog_wake();
}

static void end_sample(bool passed)
{
    sigset_t signals;
    lock_in_program(&signals);
    if (tw_pipeline_state() == TW_PIPELINE_SAMPLING) {
        if (passed && !tw_map_pointer_given)
            start_delaying();
        else if (spare_samples)
            spare_samples--;
        else
            back_off();
        TW_FULL_FENCE(); /* pairs with tw_map_pointer */
        if (tw_map_pointer_given)
            try_to_stop();
    }
    unlock_in_program(&signals);
}

static void add_to_sample(const void *word, bool own_memory)
{
    if (sample.ops++ == 0)
        sample.started_ns = tw_now_ns();
    uint64_t hash = tw_hash(1, (uintptr_t)word / REGION_BYTES), bit = UINT64_C(1) << hash % 64;
    uint64_t *regions = &sample.regions[hash / 64 % TW_COUNT(sample.regions)];
    sample.repeats += (*regions & bit) != 0;
    sample.own_ops += own_memory;
    *regions |= bit;
    unsigned length = spare_samples == SPARE_SAMPLES ? SHORT_SAMPLE_OPS : SAMPLE_OPS;
    bool failed = sample.repeats > length / OPS_PER_REPEAT || sample.own_ops > length / OPS_PER_OWN_OP;
    if (!failed && sample.ops < length)
        return;
    failed = failed || tw_now_ns() - sample.started_ns > (uint64_t)length * MOST_NS_PER_OP;
    sample = (struct sample){ 0 };
    end_sample(!failed);
}

static bool is_near(uint64_t first, uint64_t second) { return first - second + 7 < 15; }

/* Whether an operation on the PE's own memory may pass the delayed ones. Only gets write there. */
static bool may_overtake(const void *word, uint64_t operand, unsigned kind)
{
    if (!tw_pipeline_enter())
        return false;
    bool conflicts = false;
    for (size_t slot = 0; slot < TW_PIPELINE_DEPTH; slot++) {
        uint64_t dest = tw_pipeline.operands[slot];
        if (is_get(tw_pipeline.kinds[slot]))
            conflicts |= is_near(dest, (uintptr_t)word) || (is_get(kind) && is_near(dest, operand));
    }
    tw_pipeline_leave();
    return !conflicts;
}

void tw_pipeline_bypass(void *word, uint64_t operand, unsigned kind, bool own_memory)
{
    if (!own_memory || !may_overtake(word, operand, kind))
        tw_pipeline_flush();
    execute(word, operand, kind);
    if (tw_pipeline_state() != TW_PIPELINE_SAMPLING)
        return;
    if (is_owner())
        add_to_sample(word, own_memory);
    else
        end_sample(false);
}

static void tick(uint64_t now)
{
    uint64_t ops = issued() - issued_at_tick;
    if (ops < LEAST_RUN_OPS || now - run_start_ns > RESAMPLE_NS)
        try_to_stop();
    ticking = ops || tw_pipeline_state() == TW_PIPELINE_DELAYING;
    issued_at_tick += ops;
    tick_ns = now;
}

static uint64_t supervise(void)
{
    pthread_mutex_lock(&lock);
    uint64_t now = tw_now_ns(), wait_ns = TW_WATCHDOG_PERIOD_NS;
    if (ticking && now - tick_ns >= TICK_NS)
        tick(now);
    if (enabled && tw_pipeline_state() == TW_PIPELINE_OFF) {
        if (now >= next_sample_ns)
            set_state(TW_PIPELINE_SAMPLING);
        else
            wait_ns = next_sample_ns - now;
    }
    if (ticking)
        wait_ns = tick_ns + TICK_NS - now;
    pthread_mutex_unlock(&lock);
    return wait_ns;
}

void tw_pipeline_prepare(void)
{
    tw_pipeline.owner = &tw_pipeline_thread;
    tw_watchdog_add(supervise);
}

void tw_pipeline_start(void)
{
    pthread_mutex_lock(&lock);
    tw_map.direct_update_pes = tw_map.direct_atomic_pes;
    tw_map.direct_get_nbi_pes = tw_map.direct_pes;
    sample = (struct sample){ 0 };
    backoff_ns = next_sample_ns = 0;
#ifndef __SANITIZE_THREAD__ /* which does not model membarrier */
    enabled = !tw_fabric.traits && tw_map.direct_pes > 1 && tw_settings.batch != TW_BATCH_OFF &&
              tw_membarrier_is_available();
#endif
    if (enabled)
        set_state(TW_PIPELINE_SAMPLING);
    pthread_mutex_unlock(&lock);
}

void tw_pipeline_stop(void)
{
    tw_pipeline_flush();
    pthread_mutex_lock(&lock);
    if (enabled)
        set_state(TW_PIPELINE_OFF);
    enabled = ticking = false;
    pthread_mutex_unlock(&lock);
}
