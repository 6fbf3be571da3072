/* An MCS queue lock in the program's 8 bytes. One half, on the lock's home PE, is the tail: the last PE in
 * the queue. The other half, on each PE, is that PE's queue node. So a waiter spins on its own memory. */
#include "coll/lock.h"

#include "base/error.h"
#include "comm/fabric.h"
#include "comm/forall.h"
#include "comm/peer_state.h"
#include "comm/rma.h"
#include "job/job.h"

#include <sched.h>

/* A queue node holds these flags in its low byte, and above them the next PE. PEs are stored plus 1. */
enum { CLAIMED = 1, GRANTED = 2, NEXT_SHIFT = 8 };
enum { FLAG_BYTE = __BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__ ? 0 : 3 };

struct queue {
    uint32_t *tail, *node;
    int home;
    uint32_t self;
};

TW_INLINE struct queue queue_of(long *lock)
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
    tw_forall_atomic(&tw_library_context, word, &atomic, &old, pe, true);
    return old;
}

/* Sets bits in another PE's queue node, without waiting for it. */
static void set_bits(struct queue queue, int pe, uint32_t bits)
{
    if (tw_job_is_neighbour(pe)) {
        update(queue.node, pe, TW_ATOMIC_ADD, bits, 0);
        tw_event_signal(&tw_doorbell_of(pe)->waiters);
        return;
    }
    tw_atomic(&tw_library_context, queue.node, &(struct tw_atomic){ TW_ATOMIC_ADD, sizeof bits, bits, 0 },
              NULL, pe, false);
    tw_wait_send_batches();
}

/* The acquire pairs with the atomic or store that granted the lock. */
static uint32_t read_node(struct queue queue) { return __atomic_load_n(queue.node, __ATOMIC_ACQUIRE); }

/* An atomic that the fabric executes signals no event. */
static struct tw_event *event(void) { return tw_fabric.atomics ? NULL : &tw_own_doorbell->waiters; }

static _Noreturn void report_overwritten(struct queue queue)
{
    tw_fatal("the lock at %p%s has been overwritten. Set it to 0 on every PE before its first use, and then "
             "leave it to the lock routines.",
             (void *)queue.tail, TW_NAME(queue.tail));
}

static void check_claimed(struct queue queue, uint32_t node)
{
    if (tw_unlikely((uint8_t)(node | GRANTED) != (CLAIMED | GRANTED) ||
                    node >> NEXT_SHIFT > (uint32_t)tw_job.pes))
        report_overwritten(queue);
}

/* A PE has one queue node, so its threads take turns. */
static bool claim_node(struct queue queue)
{
    uint32_t node = update(queue.node, tw_job.pe, TW_ATOMIC_COMPARE_SWAP, CLAIMED, 0);
    if (node)
        check_claimed(queue, node);
    return !node;
}

/* No other PE writes the node by now, so a store will do where the CPU executes atomics. */
static void release_node(struct queue queue)
{
    if (tw_fabric.atomics)
        update(queue.node, tw_job.pe, TW_ATOMIC_SET, 0, 0);
    else
        __atomic_store_n(queue.node, 0, __ATOMIC_RELEASE);
}

void tw_global_lock(long *lock)
{
    struct queue queue = queue_of(lock);
    TW_WAIT_UNTIL(claim_node(queue), NULL);
    int before = (int)update(queue.tail, queue.home, TW_ATOMIC_SET, queue.self, 0) - 1;
    if (before == -1)
        return;
    if (before < 0 || before >= tw_job.pes)
        report_overwritten(queue);
    set_bits(queue, before, queue.self << NEXT_SHIFT);
    TW_WAIT_FOR_PE(before, read_node(queue) & GRANTED, event());
}

bool tw_global_try_lock(long *lock)
{
    struct queue queue = queue_of(lock);
    if (claim_node(queue)) {
        if (update(queue.tail, queue.home, TW_ATOMIC_COMPARE_SWAP, queue.self, 0) == 0)
            return true;
        release_node(queue);
    }
    tw_wait_poll();
    return false;
}

/* A release must follow the default context's quiet. When it goes through the fabric, it can instead follow
 * the operations for its own PE in their batch, and save their round trip. */
static uint32_t release(uint32_t *word, int pe, struct tw_atomic atomic)
{
    if (tw_unlikely(tw_loop)) {
        tw_loop_quiet(&tw_default_context);
        return update(word, pe, atomic.op, (uint32_t)atomic.operand, (uint32_t)atomic.compare);
    }
    if (tw_job_is_neighbour(pe)) {
        tw_quiet_operations(&tw_default_context);
        return update(word, pe, atomic.op, (uint32_t)atomic.operand, (uint32_t)atomic.compare);
    }
    uint32_t old;
    tw_quiet_deferred(&tw_default_context, pe);
    tw_fence(&tw_default_context);
    tw_atomic(&tw_default_context, word, &atomic, &old, pe, true);
    return old;
}

static void grant(struct queue queue, int pe)
{
    void *direct;
    if (!tw_fabric.traits &&
        tw_map_direct(queue.node, sizeof *queue.node, pe, tw_map.direct_atomic_pes, &direct)) {
        tw_quiet_operations(&tw_default_context);
        /* Unlike an atomic, a store need not wait for those of the critical section to finish. */
        __atomic_store_n((uint8_t *)direct + FLAG_BYTE, CLAIMED | GRANTED, __ATOMIC_RELEASE);
    } else if (!tw_job_is_neighbour(pe) && tw_context_is_idle(&tw_default_context)) {
        set_bits(queue, pe, GRANTED);
    } else {
        release(queue.node, pe, (struct tw_atomic){ TW_ATOMIC_ADD, sizeof *queue.node, GRANTED, 0 });
    }
    if (tw_job_is_neighbour(pe))
        tw_event_signal(&tw_doorbell_of(pe)->waiters);
}

void tw_global_unlock(long *lock)
{
    struct queue queue = queue_of(lock);
    struct tw_atomic emptying = { TW_ATOMIC_COMPARE_SWAP, sizeof *queue.tail, 0, queue.self };
    uint32_t node = read_node(queue);
    if (!(node & CLAIMED))
        tw_fatal("this PE does not hold the lock at %p%s. Release a lock only after taking it.", (void *)lock,
                 TW_NAME(lock));
    bool last = !(node >> NEXT_SHIFT) && release(queue.tail, queue.home, emptying) == queue.self;
    if (!last) {
        TW_WAIT_UNTIL((node = read_node(queue)) >> NEXT_SHIFT, event());
        check_claimed(queue, node);
        grant(queue, (int)(node >> NEXT_SHIFT) - 1);
    }
    release_node(queue);
    /* Queueing again behind PEs that have no core would make every later turn cost a context switch. */
    if (!last && tw_job.oversubscribed)
        sched_yield();
}
