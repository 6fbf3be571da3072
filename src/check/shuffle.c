/* A fence only marks the held accesses of its context. The context's next access to a PE first issues the
 * marked ones for that PE. So the held accesses of one context and PE never have a fence between them, and
 * may be issued in any order. */
#include "check/shuffle.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/threads.h"
#include "comm/wait.h"
#include "job/job.h"

#include <stdlib.h>

enum { HELD_PER_SHARD = 64, COPY_BYTES = 256 << 10, GAPS = 3 };
#define HOLD_NS (1500 * TW_MICROSECOND)

/* The pause between two released accesses. It is longer than a waiter's sleep or time slice, so that the
 * waiter sees one without the next. Each later gap is a quarter of the one before. */
#define FIRST_GAP_NS (4 * TW_MILLISECOND)

/* The delay budget is a token bucket, and this is its size. */
#define BUDGET_NS (200 * TW_MILLISECOND)

struct held {
    struct tw_access access;
    void *copy; /* of a blocking put's source */
    bool fenced, always_hold;
    bool overtaken; /* a later write was issued without being held */
};

/* The lock is held while accesses are issued, so that a quiet cannot overtake them. */
static struct shard {
    _Alignas(TW_CACHE_LINE) struct tw_lock lock;
    _Atomic uint64_t due_ns; /* 0 while it is empty */
    size_t count;
    struct held *held;
    uint64_t random;
} shards[TW_SHARDS];

static pthread_t thread;
static struct tw_event wakeup;
static atomic_bool stopping;
static _Atomic uint64_t refilled_ns; /* when the delay budget will be full again */

/* Selects the held accesses to release. */
struct filter {
    struct tw_scope scope;
    bool only_fenced;
    const struct tw_access *same_word_as; /* or NULL */
};

static void lock_shard(struct shard *shard) { TW_WAIT_UNTIL(tw_try_lock(&shard->lock), NULL); }

/* Charges a delay to the budget. One PE's delay can stall all the others, so it costs more in a larger
 * job. */
static void charge(uint64_t delay_ns)
{
    uint64_t now = tw_now_ns(), refilled = atomic_load(&refilled_ns);
    atomic_store(&refilled_ns, TW_MAX(refilled, now) + delay_ns * 2 * (uint64_t)TW_MIN(tw_job.pes, 16));
}

static bool has_budget(void) { return atomic_load(&refilled_ns) < tw_now_ns() + BUDGET_NS; }

static bool touches(const struct tw_access *access, const struct tw_access *atomic)
{
    uintptr_t word = (uintptr_t)atomic->remote, start = (uintptr_t)access->remote;
    return access->signal == atomic->remote ||
           (word < start + tw_access_remote_span(access) && start < word + atomic->blocks.bytes);
}

static bool matches(const struct held *held, const struct filter *filter)
{
    const struct tw_access *access = &held->access;
    return tw_scope_covers(&filter->scope, access->context, access->pe) &&
           (held->fenced || !filter->only_fenced) &&
           (!filter->same_word_as || touches(access, filter->same_word_as));
}

static void leave_gap(uint64_t ns)
{
    tw_wait_send_batches();
    tw_sleep_ns(ns);
    charge(ns);
}

/* Permutes the accesses, which are then issued from last to first. Half the time the newest stays last, since
 * it is most often a flag. Up to GAPS + 1 that end with an `always_hold` are not permuted: the program may
 * never repeat them, and reversal swaps every pair. */
static void reorder(struct shard *shard, struct held *chosen, size_t count)
{
    if (count && count <= GAPS + 1 && chosen[count - 1].always_hold)
        return;
    for (size_t left = count; left > 1; left--) {
        shard->random = tw_hash(shard->random, left);
        if (left == count && (chosen[left - 1].always_hold || shard->random >> 63))
            continue;
        struct held last = chosen[left - 1], *other = &chosen[shard->random % left];
        chosen[left - 1] = *other;
        *other = last;
    }
}

static void release(struct shard *shard, const struct filter *filter)
{
    TW_ASSERT(atomic_load(&shard->lock.held) && shard->count <= HELD_PER_SHARD);
    struct held chosen[HELD_PER_SHARD];
    size_t count = 0, kept = 0;
    bool always_hold = false, overtaken = false;
    for (size_t i = 0; i < shard->count; i++) {
        bool goes = matches(&shard->held[i], filter);
        always_hold |= goes && shard->held[i].always_hold;
        overtaken |= goes && shard->held[i].overtaken;
        *(goes ? &chosen[count++] : &shard->held[kept++]) = shard->held[i];
    }
    shard->count = kept;
    /* Accesses that a fetching atomic releases keep their order, since the program will see the result. */
    bool in_order = filter->same_word_as;
    if (!in_order)
        reorder(shard, chosen, count);
    for (size_t i = 0; i < count; i++) {
        size_t ahead = i + overtaken; /* accesses issued ahead of this one */
        if (!in_order && ahead > 0 && ahead <= GAPS && (always_hold || has_budget()))
            leave_gap(FIRST_GAP_NS >> 2 * (ahead - 1));
        struct held *held = &chosen[in_order ? i : count - 1 - i];
        tw_access_issue(&held->access);
        free(held->copy);
    }
    for (size_t i = 0; i < count; i++)
        if (chosen[i].fenced)
            tw_fence(chosen[i].access.context);
    if (!kept)
        atomic_store(&shard->due_ns, 0);
}

static void release_everywhere(const struct filter *filter)
{
    for (size_t i = 0; i < TW_SHARDS; i++) {
        if ((filter->scope.context && i != tw_shard_of(filter->scope.context)) ||
            !atomic_load(&shards[i].due_ns))
            continue;
        lock_shard(&shards[i]);
        release(&shards[i], filter);
        tw_unlock(&shards[i].lock);
    }
}

void tw_shuffle_release(const struct tw_scope *scope)
{
    release_everywhere(&(struct filter){ .scope = *scope });
}
void tw_shuffle_release_fenced(void) { release_everywhere(&(struct filter){ .only_fenced = true }); }

static bool must_copy_source(const struct tw_access *access)
{
    return access->kind == TW_ACCESS_PUT && access->blocking && access->blocks.bytes;
}

/* Copies a blocking put's source. Of a long put, it issues the start now and keeps only the end. False if the
 * access cannot be held. */
static bool make_holdable(struct held *held)
{
    struct tw_access *access = &held->access;
    struct tw_blocks *blocks = &access->blocks;
    if (!must_copy_source(access))
        return access->kind == TW_ACCESS_PUT || !access->blocking || !access->local;
    if (blocks->bytes * blocks->count > COPY_BYTES) {
        if (blocks->count > 1 || access->signal)
            return false;
        size_t start = (blocks->bytes - COPY_BYTES / 2) / TW_CACHE_LINE * TW_CACHE_LINE;
        tw_put(access->context, access->remote, access->local, start, access->pe, true);
        access->remote = (char *)access->remote + start;
        access->local = (char *)access->local + start;
        blocks->bytes -= start;
    }
    held->copy = tw_malloc(blocks->bytes * blocks->count);
    tw_copy_blocks(
        held->copy, access->local,
        (struct tw_blocks){ blocks->bytes, blocks->count, (ptrdiff_t)blocks->bytes, blocks->source_stride });
    access->local = held->copy;
    blocks->source_stride = (ptrdiff_t)blocks->bytes;
    return true;
}

/* Checked now, since an error at release would name the wrong routine. */
static void require_symmetric(const struct tw_access *access)
{
    if (access->blocks.bytes)
        tw_map_symaddr(access->remote, tw_access_remote_span(access), !tw_access_only_reads(access));
    if (access->signal)
        tw_map_symaddr(access->signal, sizeof *access->signal, true);
}

static void hold(struct shard *shard, const struct held *held)
{
    if (!shard->held)
        shard->held = tw_malloc(HELD_PER_SHARD * sizeof *shard->held);
    if (shard->count == HELD_PER_SHARD)
        release(shard, &(struct filter){ 0 });
    TW_ASSERT(shard->count < HELD_PER_SHARD);
    shard->held[shard->count++] = *held;
    if (shard->count == 1) {
        atomic_store(&shard->due_ns, tw_now_ns() + HOLD_NS);
        tw_event_signal(&wakeup);
    }
}

void tw_shuffle_submit(const struct tw_access *access, bool always_hold)
{
    require_symmetric(access);
    struct shard *shard = &shards[tw_shard_of(access->context)];
    struct tw_scope target = { .context = access->context, .pes = &access->pe, .pe_count = 1 };
    struct held held = { *access, .always_hold = always_hold };
    bool holds = always_hold || has_budget();
    lock_shard(shard);
    release(shard, &(struct filter){ target, .only_fenced = true });
    if (access->kind == TW_ACCESS_ATOMIC && access->local)
        release(shard, &(struct filter){ target, .same_word_as = access });
    holds = holds && make_holdable(&held);
    if (holds)
        hold(shard, &held);
    for (size_t i = 0; !holds && !tw_access_only_reads(access) && i < shard->count; i++)
        shard->held[i].overtaken = true;
    tw_unlock(&shard->lock);
    if (!holds)
        tw_access_issue(access);
}

/* A fence also orders later plain stores, which reach this PE and, through shmem_ptr, its neighbours. */
void tw_shuffle_fence(struct tw_context *context)
{
    struct shard *shard = &shards[tw_shard_of(context)];
    bool pointers = atomic_load(&tw_map_pointer_given);
    lock_shard(shard);
    for (size_t i = 0; i < shard->count; i++)
        shard->held[i].fenced |= shard->held[i].access.context == context;
    release(shard,
            &(struct filter){ .scope = { .context = context,
                                         .pes = pointers ? tw_job.neighbours : &tw_job.pe,
                                         .pe_count = pointers ? (size_t)tw_job.neighbour_count : 1 } });
    tw_unlock(&shard->lock);
}

bool tw_shuffle_is_holding(void)
{
    for (size_t i = 0; i < TW_SHARDS; i++)
        if (atomic_load(&shards[i].due_ns))
            return true;
    return false;
}

/* Releases the shard's accesses if they are due. Returns the time until it should be called again. */
static uint64_t release_if_due(struct shard *shard)
{
    uint64_t due = atomic_load(&shard->due_ns), now = due ? tw_now_ns() : 0;
    if (!due || due > now)
        return due ? due - now : TW_SECOND;
    if (!tw_try_lock(&shard->lock))
        return 100 * TW_MICROSECOND;
    charge(HOLD_NS);
    release(shard, &(struct filter){ 0 });
    tw_unlock(&shard->lock);
    tw_wait_send_batches();
    return 0;
}

/* A thread of its own, not a watchdog task: issuing can block, and the watchdog must stay free to time out a
 * peer. */
static void *run(void *unused)
{
    for (;;) {
        unsigned key = tw_event_prepare(&wakeup);
        if (atomic_load(&stopping))
            return unused;
        uint64_t sleep_ns = TW_SECOND;
        for (size_t i = 0; i < TW_SHARDS; i++) {
            uint64_t wanted = release_if_due(&shards[i]);
            sleep_ns = TW_MIN(sleep_ns, wanted);
        }
        if (sleep_ns == TW_SECOND)
            tw_event_wait(&wakeup, key, sleep_ns);
        else if (sleep_ns) /* a new deadline cannot be earlier, so no wake-up is needed */
            tw_sleep_ns(sleep_ns);
    }
}

void tw_shuffle_start(uint64_t seed)
{
    for (size_t i = 0; i < TW_SHARDS; i++)
        shards[i] = (struct shard){ .random = tw_hash(tw_hash(seed, (uint64_t)tw_job.pe), i) };
    atomic_store(&stopping, false);
    thread = tw_thread_start("twill-shuffle", run);
}

void tw_shuffle_stop(void)
{
    atomic_store(&stopping, true);
    tw_event_signal(&wakeup);
    pthread_join(thread, NULL);
    for (size_t i = 0; i < TW_SHARDS; i++)
        free(shards[i].held);
}
