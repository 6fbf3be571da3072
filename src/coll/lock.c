/* A queue lock in the program's 8 bytes. One half, on the lock's home PE, names the last PE in the queue.
 * The other half, on each PE, is that PE's place in it. So a waiter spins on its own memory.
 * A small job on one host keeps a roster there instead. */
#include "coll/lock.h"

#include "base/error.h"
#include "coll/absence.h"
#include "coll/roster.h"
#include "comm/door.h"
#include "comm/fabric.h"
#include "comm/lane.h"
#include "job/job.h"

#include <sched.h>

/* A place holds these flags in its low byte, and above them the next PE in the queue. PEs are stored plus 1.
 */
enum { CLAIMED = 1, GRANTED = 2, NEXT_SHIFT = 8 };
enum { FLAG_BYTE = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0 : 3 };

struct queue {
    uint32_t *tail, *place;
    int home;
    uint32_t self;
};

static struct queue queue_of(long *lock)
{
    size_t word = tw_map_symaddr(lock, sizeof *lock, true).offset / sizeof *lock;
    uint32_t *halves = (uint32_t *)lock;
    return (struct queue){ halves, halves + 1, (int)((uint32_t)word % (uint32_t)tw_job.pes),
                           (uint32_t)tw_job.pe + 1 };
}

TW_INLINE uint32_t update(uint32_t *word, int pe, enum tw_atomic_op op, uint32_t operand, uint32_t compare)
{
    struct tw_atomic atomic = { op, sizeof *word, operand, compare };
    void *direct;
    if (tw_map_direct(word, sizeof *word, pe, tw_map.direct_atomic_pes, &direct))
        return (uint32_t)tw_atomic_apply(direct, atomic);
    uint32_t old;
    tw_atomic(&tw_library_context, word, &atomic, &old, pe, true);
    return old;
}

/* Sets bits in another PE's place, without waiting for it. */
static void tell(struct queue queue, int pe, uint32_t bits)
{
    struct tw_door *door = tw_door_of(pe);
    if (door) {
        update(queue.place, pe, TW_ATOMIC_ADD, bits, 0);
        tw_event_signal(&door->bell);
        return;
    }
    tw_atomic(&tw_library_context, queue.place, &(struct tw_atomic){ TW_ATOMIC_ADD, sizeof bits, bits, 0 },
              NULL, pe, false);
    tw_lane_push(tw_library_context.lane, pe);
}

/* The acquire pairs with the atomic that granted the lock. */
static uint32_t read_place(struct queue queue) { return __atomic_load_n(queue.place, __ATOMIC_ACQUIRE); }

/* An atomic that the fabric executes rings no bell. */
static struct tw_event *bell(void) { return tw_fabric.atomics ? NULL : &tw_own_door->bell; }

/* A PE has one place, so its threads take turns. */
static bool claim_place(struct queue queue)
{
    return update(queue.place, tw_job.pe, TW_ATOMIC_COMPARE_SWAP, CLAIMED, 0) == 0;
}
static void leave_place(struct queue queue) { update(queue.place, tw_job.pe, TW_ATOMIC_SET, 0, 0); }

/* False if the lock has been overwritten. */
static bool join_queue(struct queue queue)
{
    TW_WAIT_UNTIL(claim_place(queue), NULL);
    int before = (int)update(queue.tail, queue.home, TW_ATOMIC_SET, queue.self, 0) - 1;
    if (before == -1)
        return true;
    if (before < 0 || before >= tw_job.pes)
        return false;
    tell(queue, before, queue.self << NEXT_SHIFT);
    TW_WAIT_FOR_PE(before, !tw_job_is_neighbour(before), read_place(queue) & GRANTED, bell());
    return true;
}

void tw_global_lock(long *lock)
{
    if (!(tw_roster_suffices() ? tw_roster_lock(lock) : join_queue(queue_of(lock))))
        tw_fatal(
            "the lock at %p has been overwritten. Set it to 0 on every PE before its first use, and then "
            "leave it to the lock routines.",
            (void *)lock);
}

static bool start_queue(struct queue queue)
{
    if (!claim_place(queue))
        return false;
    bool first = update(queue.tail, queue.home, TW_ATOMIC_COMPARE_SWAP, queue.self, 0) == 0;
    if (!first)
        leave_place(queue);
    return first;
}

bool tw_global_try_lock(long *lock)
{
    bool taken = tw_roster_suffices() ? tw_roster_try_lock(lock) : start_queue(queue_of(lock));
    if (!taken)
        tw_wait_poll();
    return taken;
}

/* A release must follow the default context's quiet. When it goes through the fabric, it can instead follow
 * the operations for its own PE in their batch, and save their round trip. */
static uint32_t release(uint32_t *word, int pe, struct tw_atomic atomic)
{
    struct tw_lane *lane = tw_default_context.lane;
    uint32_t old;
    if (!lane || tw_job_is_neighbour(pe)) {
        if (lane) /* this PE's stores are released by the atomic */
            tw_lane_quiet(lane);
        return update(word, pe, atomic.op, (uint32_t)atomic.operand, (uint32_t)atomic.compare);
    }
    tw_lane_quiet_but(lane, pe);
    tw_fence(&tw_default_context);
    tw_atomic(&tw_default_context, word, &atomic, &old, pe, true);
    tw_lane_quiet(lane); /* already done: this only forgets the link */
    return old;
}

static bool release_if_last(struct queue queue)
{
    struct tw_atomic emptying = { TW_ATOMIC_COMPARE_SWAP, sizeof *queue.tail, 0, queue.self };
    return release(queue.tail, queue.home, emptying) == queue.self;
}

static void grant(struct queue queue, int pe)
{
    struct tw_lane *lane = tw_default_context.lane;
    struct tw_door *door = tw_door_of(pe);
    void *direct;
    if (!lane && tw_map_direct(queue.place, sizeof *queue.place, pe, tw_map.direct_atomic_pes, &direct))
        /* Unlike an atomic, a store need not wait for those of the critical section to finish. */
        __atomic_store_n((uint8_t *)direct + FLAG_BYTE, CLAIMED | GRANTED, __ATOMIC_RELEASE);
    else if (door || atomic_load_explicit(&lane->touched_count, memory_order_acquire))
        release(queue.place, pe, (struct tw_atomic){ TW_ATOMIC_ADD, sizeof *queue.place, GRANTED, 0 });
    else
        tell(queue, pe, GRANTED);
    if (door)
        tw_event_signal(&door->bell);
}

static enum tw_unlocked leave_queue(struct queue queue)
{
    if (!(read_place(queue) & CLAIMED))
        return TW_NOT_HELD;
    bool last = !(read_place(queue) >> NEXT_SHIFT) && release_if_last(queue);
    if (!last) {
        TW_WAIT_UNTIL(read_place(queue) >> NEXT_SHIFT, bell());
        grant(queue, (int)(read_place(queue) >> NEXT_SHIFT) - 1);
    }
    leave_place(queue);
    return last ? TW_LEFT_FREE : TW_HANDED_OVER;
}

void tw_global_unlock(long *lock)
{
    if (tw_context_defers(&tw_default_context))
        tw_complete_requests(&tw_default_context);
    enum tw_unlocked unlocked = tw_roster_suffices() ? tw_roster_unlock(lock) : leave_queue(queue_of(lock));
    if (unlocked == TW_NOT_HELD)
        tw_fatal("this PE does not hold the lock at %p. Release a lock only after taking it.", (void *)lock);
    /* Queueing again behind PEs that have no core would make every later turn cost a context switch. */
    if (unlocked == TW_HANDED_OVER && tw_job.oversubscribed)
        sched_yield();
}
