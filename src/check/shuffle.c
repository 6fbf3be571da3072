/* A fence lets nothing go. It marks what is held, and the context's next operation on that PE does the rest.
 * So the held operations of one context and PE never have a fence between them, and may go in any order. */
#include "check/shuffle.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/threads.h"
#include "comm/wait.h"
#include "job/job.h"

#include <stdlib.h>

enum { HELD_PER_SHELF = 64, COPY_BYTES = 256 << 10, GAPS = 3 };
#define HOLD_NS (1500 * TW_MICROSECOND)

/* Longer than a waiter's sleep or time slice, so that it sees one operation without the next. Each later gap
 * is a quarter of the last. */
#define FIRST_GAP_NS (4 * TW_MILLISECOND)

/* How far delays may run ahead of their share of the time. */
#define ADVANCE_NS (200 * TW_MILLISECOND)

struct held {
    struct tw_operation operation;
    void *copy; /* of a blocking put's source */
    bool fenced, insistent;
    bool overtaken; /* by a write that could not be held */
};

/* The lock is held while operations are issued, so that a quiet cannot pass them. */
static struct shelf {
    _Alignas(TW_CACHE_LINE) struct tw_lock lock;
    _Atomic uint64_t due_ns; /* 0 while it is empty */
    size_t count;
    struct held *held;
    uint64_t random;
} shelves[TW_SHELVES];

static pthread_t thread;
static struct tw_event bell;
static atomic_bool stopping;
static _Atomic uint64_t repaid_ns; /* when the delays so far will have been earned */

/* Which of a shelf's operations to let go. */
struct choice {
    struct tw_scope scope;
    bool only_fenced;
    const struct tw_operation *same_word_as; /* or NULL */
};

static void take(struct shelf *shelf) { TW_WAIT_UNTIL(tw_try_lock(&shelf->lock), NULL); }

/* One PE's delay can hold up all the others, so a larger job gives each a smaller share. */
static void charge(uint64_t delay_ns)
{
    uint64_t now = tw_now_ns(), repaid = atomic_load(&repaid_ns);
    atomic_store(&repaid_ns, TW_MAX(repaid, now) + delay_ns * 2 * (uint64_t)TW_MIN(tw_job.pes, 16));
}

static bool can_spare_time(void) { return atomic_load(&repaid_ns) < tw_now_ns() + ADVANCE_NS; }

static bool touches(const struct tw_operation *operation, const struct tw_operation *atomic)
{
    uintptr_t word = (uintptr_t)atomic->remote, start = (uintptr_t)operation->remote;
    return operation->signal == atomic->remote ||
           (word < start + tw_operation_remote_span(operation) && start < word + atomic->blocks.bytes);
}

static bool is_chosen(const struct held *held, const struct choice *choice)
{
    const struct tw_operation *operation = &held->operation;
    return tw_scope_covers(&choice->scope, operation->context, operation->pe) &&
           (held->fenced || !choice->only_fenced) &&
           (!choice->same_word_as || touches(operation, choice->same_word_as));
}

static void leave_gap(uint64_t ns)
{
    tw_wait_send_batches();
    tw_sleep_ns(ns);
    charge(ns);
}

/* The last is issued first. Half the time it stays the newest, for that is most often a flag. A few
 * operations that may never be repeated go in reverse, which turns every pair of them round. */
static void reorder(struct shelf *shelf, struct held *chosen, size_t count)
{
    if (count && count <= GAPS + 1 && chosen[count - 1].insistent)
        return;
    for (size_t left = count; left > 1; left--) {
        shelf->random = tw_hash(shelf->random, left);
        if (left == count && (chosen[left - 1].insistent || shelf->random >> 63))
            continue;
        struct held last = chosen[left - 1], *other = &chosen[shelf->random % left];
        chosen[left - 1] = *other;
        *other = last;
    }
}

/* With the lock held. */
static void release(struct shelf *shelf, const struct choice *choice)
{
    struct held chosen[HELD_PER_SHELF];
    size_t count = 0, kept = 0;
    bool insistent = false, overtaken = false;
    for (size_t i = 0; i < shelf->count; i++) {
        bool goes = is_chosen(&shelf->held[i], choice);
        insistent |= goes && shelf->held[i].insistent;
        overtaken |= goes && shelf->held[i].overtaken;
        *(goes ? &chosen[count++] : &shelf->held[kept++]) = shelf->held[i];
    }
    shelf->count = kept;
    /* What a fetching atomic forces out keeps its order: the program is about to look at the result. */
    bool in_order = choice->same_word_as;
    if (!in_order)
        reorder(shelf, chosen, count);
    for (size_t i = 0; i < count; i++) {
        size_t ahead = i + overtaken; /* operations that a PE might have seen without this one */
        if (!in_order && ahead > 0 && ahead <= GAPS && (insistent || can_spare_time()))
            leave_gap(FIRST_GAP_NS >> 2 * (ahead - 1));
        struct held *held = &chosen[in_order ? i : count - 1 - i];
        tw_operation_issue(&held->operation);
        free(held->copy);
    }
    for (size_t i = 0; i < count; i++)
        if (chosen[i].fenced)
            tw_fence(chosen[i].operation.context);
    if (!kept)
        atomic_store(&shelf->due_ns, 0);
}

static void release_everywhere(const struct choice *choice)
{
    for (size_t i = 0; i < TW_SHELVES; i++) {
        if ((choice->scope.context && i != tw_shelf_of(choice->scope.context)) ||
            !atomic_load(&shelves[i].due_ns))
            continue;
        take(&shelves[i]);
        release(&shelves[i], choice);
        tw_unlock(&shelves[i].lock);
    }
}

void tw_shuffle_release(const struct tw_scope *scope)
{
    release_everywhere(&(struct choice){ .scope = *scope });
}
void tw_shuffle_release_fenced(void) { release_everywhere(&(struct choice){ .only_fenced = true }); }

static bool must_copy_source(const struct tw_operation *operation)
{
    return operation->kind == TW_OPERATION_PUT && operation->blocking && operation->blocks.bytes;
}

/* Of a long put it issues the start now, and leaves the end. False if the operation cannot be held. */
static bool make_holdable(struct held *held)
{
    struct tw_operation *operation = &held->operation;
    struct tw_blocks *blocks = &operation->blocks;
    if (!must_copy_source(operation))
        return operation->kind == TW_OPERATION_PUT || !operation->blocking || !operation->local;
    if (blocks->bytes * blocks->count > COPY_BYTES) {
        if (blocks->count > 1 || operation->signal)
            return false;
        size_t start = (blocks->bytes - COPY_BYTES / 2) / TW_CACHE_LINE * TW_CACHE_LINE;
        tw_put(operation->context, operation->remote, operation->local, start, operation->pe, true);
        operation->remote = (char *)operation->remote + start;
        operation->local = (char *)operation->local + start;
        blocks->bytes -= start;
    }
    held->copy = tw_malloc(blocks->bytes * blocks->count);
    tw_copy_blocks(
        held->copy, operation->local,
        (struct tw_blocks){ blocks->bytes, blocks->count, (ptrdiff_t)blocks->bytes, blocks->source_stride });
    operation->local = held->copy;
    blocks->source_stride = (ptrdiff_t)blocks->bytes;
    return true;
}

/* Once it is held, an error would name the wrong routine. */
static void require_symmetric(const struct tw_operation *operation)
{
    if (operation->blocks.bytes)
        tw_map_symaddr(operation->remote, tw_operation_remote_span(operation),
                       !tw_operation_only_reads(operation));
    if (operation->signal)
        tw_map_symaddr(operation->signal, sizeof *operation->signal, true);
}

static void hold(struct shelf *shelf, const struct held *held)
{
    if (!shelf->held)
        shelf->held = tw_malloc(HELD_PER_SHELF * sizeof *shelf->held);
    if (shelf->count == HELD_PER_SHELF)
        release(shelf, &(struct choice){ 0 });
    shelf->held[shelf->count++] = *held;
    if (shelf->count == 1) {
        atomic_store(&shelf->due_ns, tw_now_ns() + HOLD_NS);
        tw_event_signal(&bell);
    }
}

void tw_shuffle_submit(const struct tw_operation *operation, bool insistent)
{
    require_symmetric(operation);
    struct shelf *shelf = &shelves[tw_shelf_of(operation->context)];
    struct tw_scope target = { .context = operation->context, .pes = &operation->pe, .pe_count = 1 };
    struct held held = { *operation, .insistent = insistent };
    bool holds = insistent || can_spare_time();
    take(shelf);
    release(shelf, &(struct choice){ target, .only_fenced = true });
    if (operation->kind == TW_OPERATION_ATOMIC && operation->local)
        release(shelf, &(struct choice){ target, .same_word_as = operation });
    holds = holds && make_holdable(&held);
    if (holds)
        hold(shelf, &held);
    for (size_t i = 0; !holds && !tw_operation_only_reads(operation) && i < shelf->count; i++)
        shelf->held[i].overtaken = true;
    tw_unlock(&shelf->lock);
    if (!holds)
        tw_operation_issue(operation);
}

/* A fence also orders later plain stores, which reach this PE and, through shmem_ptr, its neighbours. */
void tw_shuffle_fence(struct tw_context *context)
{
    struct shelf *shelf = &shelves[tw_shelf_of(context)];
    bool pointers = atomic_load(&tw_map_pointer_given);
    take(shelf);
    for (size_t i = 0; i < shelf->count; i++)
        shelf->held[i].fenced |= shelf->held[i].operation.context == context;
    release(shelf,
            &(struct choice){ .scope = { .context = context,
                                         .pes = pointers ? tw_job.neighbours : &tw_job.pe,
                                         .pe_count = pointers ? (size_t)tw_job.neighbour_count : 1 } });
    tw_unlock(&shelf->lock);
}

bool tw_shuffle_is_holding(void)
{
    for (size_t i = 0; i < TW_SHELVES; i++)
        if (atomic_load(&shelves[i].due_ns))
            return true;
    return false;
}

/* Returns how long the shelf can be left. */
static uint64_t keep_deadline(struct shelf *shelf)
{
    uint64_t due = atomic_load(&shelf->due_ns), now = due ? tw_now_ns() : 0;
    if (!due || due > now)
        return due ? due - now : TW_SECOND;
    if (!tw_try_lock(&shelf->lock))
        return 100 * TW_MICROSECOND;
    charge(HOLD_NS);
    release(shelf, &(struct choice){ 0 });
    tw_unlock(&shelf->lock);
    tw_wait_send_batches();
    return 0;
}

/* It is not a duty of the service thread, which must stay free to notice a peer that takes no messages. */
static void *run(void *unused)
{
    for (;;) {
        unsigned heard = tw_event_prepare(&bell);
        if (atomic_load(&stopping))
            return unused;
        uint64_t rest = TW_SECOND;
        for (size_t i = 0; i < TW_SHELVES; i++) {
            uint64_t wanted = keep_deadline(&shelves[i]);
            rest = TW_MIN(rest, wanted);
        }
        if (rest == TW_SECOND)
            tw_event_wait(&bell, heard, rest);
        else if (rest) /* no later deadline can be sooner, so the bell need not be heard */
            tw_sleep_ns(rest);
    }
}

void tw_shuffle_start(uint64_t seed)
{
    for (size_t i = 0; i < TW_SHELVES; i++)
        shelves[i] = (struct shelf){ .random = tw_hash(tw_hash(seed, (uint64_t)tw_job.pe), i) };
    atomic_store(&stopping, false);
    thread = tw_thread_start("twill-shuffle", run);
}

void tw_shuffle_stop(void)
{
    atomic_store(&stopping, true);
    tw_event_signal(&bell);
    pthread_join(thread, NULL);
    for (size_t i = 0; i < TW_SHELVES; i++)
        free(shelves[i].held);
}
