#include "comm/shm_queue.h"

#include "base/error.h"
#include "comm/doorbell.h"
#include "job/job.h"
#include "memory/node_segment.h"

enum { RING_BYTES = 256 << 10, FRAGMENT_BYTES = 32 << 10, CELL_UNIT = 64, LOCK_TRIES = 256 };

/* Positions only grow, and are taken modulo the ring's size. */
struct queue {
    _Alignas(TW_CACHE_LINE) struct tw_lock writers;
    uint64_t head_seen; /* saves most writers a look at the reader's cache line */
    _Alignas(TW_CACHE_LINE) _Atomic uint64_t tail;
    _Alignas(TW_CACHE_LINE) _Atomic uint64_t head;
    _Alignas(TW_CACHE_LINE) char ring[RING_BYTES];
};

/* The message follows. A cell of no bytes says that the next one is at the ring's start. */
struct cell {
    uint16_t bytes;
    uint8_t id, stream;
    int32_t source;
};
_Static_assert(FRAGMENT_BYTES + TW_AM_HEADER_LIMIT <= UINT16_MAX, "a cell states its length in 16 bits");

static struct queue *queues, *own;

void tw_shm_queues_start(void)
{
    queues = tw_node_segment_claim((size_t)tw_job.neighbour_count * sizeof *queues);
    own = &queues[tw_job.neighbour_rank];
}

static struct cell *cell_at(struct queue *queue, uint64_t position)
{
    return (struct cell *)&queue->ring[position % RING_BYTES];
}

static size_t cell_bytes(size_t message_bytes)
{
    return TW_ROUND_UP(sizeof(struct cell) + message_bytes, (size_t)CELL_UNIT);
}

static size_t bytes_to_end(uint64_t position) { return RING_BYTES - position % RING_BYTES; }

static bool try_lock(struct queue *queue)
{
    for (int tries = 0; tries < LOCK_TRIES; tries++, tw_cpu_relax())
        if (tw_try_lock(&queue->writers))
            return true;
    return false;
}

/* The message is the header, and as much of the data as the cell's length leaves. */
static bool write_cell(int pe, struct cell head, const void *header, size_t header_bytes,
                       struct tw_iov_cursor *data)
{
    struct queue *queue = &queues[tw_job_neighbour_rank(pe)];
    size_t bytes = head.bytes;
    if (!try_lock(queue))
        return false;
    uint64_t tail = atomic_load_explicit(&queue->tail, memory_order_relaxed);
    uint64_t start = cell_bytes(bytes) <= bytes_to_end(tail) ? tail : tail + bytes_to_end(tail);
    uint64_t end = start + cell_bytes(bytes);
    if (end - queue->head_seen > RING_BYTES) /* the acquire pairs with the release in tw_shm_queue_read */
        queue->head_seen = atomic_load_explicit(&queue->head, memory_order_acquire);
    bool fits = end - queue->head_seen <= RING_BYTES;
    if (fits) {
        struct cell *cell = cell_at(queue, start);
        cell_at(queue, tail)->bytes = 0;
        *cell = head;
        memcpy(cell + 1, header, header_bytes);
        if (bytes > header_bytes)
            tw_iov_gather(data, (char *)(cell + 1) + header_bytes, bytes - header_bytes);
        atomic_store_explicit(&queue->tail, end, memory_order_release); /* pairs with tw_shm_queue_read */
    }
    tw_unlock(&queue->writers);
    if (fits)
        tw_doorbell_ring(tw_doorbell_of(pe));
    return fits;
}

bool tw_shm_queue_write(struct tw_op *op)
{
    TW_ASSERT(op->am.header_bytes > 0 && op->am.header_bytes <= TW_AM_HEADER_LIMIT);
    do {
        size_t bytes = op->am.header_bytes + TW_MIN(op->local.left, (size_t)FRAGMENT_BYTES);
        struct cell head = { (uint16_t)bytes, (uint8_t)op->am.id, op->stream, tw_job.pe };
        if (!write_cell(op->pe, head, op->am.header, op->am.header_bytes, &op->local))
            return false;
    } while (op->local.left);
    return true;
}

bool tw_shm_queue_forward(const struct tw_forwarded *forwarded, const void *message)
{
    TW_ASSERT(forwarded->bytes > 0);
    struct cell head = { forwarded->bytes, forwarded->id, forwarded->stream, forwarded->source };
    return write_cell(forwarded->target, head, message, forwarded->bytes, NULL);
}

bool tw_shm_queue_is_empty(void)
{
    return atomic_load_explicit(&own->tail, memory_order_relaxed) ==
           atomic_load_explicit(&own->head, memory_order_relaxed);
}

void tw_shm_queue_read(bool (*handler)(int source, unsigned stream, size_t id, const void *message,
                                       size_t bytes))
{
    uint64_t head = atomic_load_explicit(&own->head, memory_order_relaxed);
    for (uint64_t tail = atomic_load_explicit(&own->tail, memory_order_acquire); head < tail;) {
        struct cell cell = *cell_at(own, head);
        if (cell.bytes &&
            (cell_bytes(cell.bytes) > bytes_to_end(head) || (unsigned)cell.source >= (unsigned)tw_job.pes ||
             !handler(cell.source, cell.stream, cell.id, cell_at(own, head) + 1, cell.bytes)))
            tw_fatal("a message in shared memory is malformed. Look for a stray write in a PE of this host.");
        head += cell.bytes ? cell_bytes(cell.bytes) : bytes_to_end(head);
        atomic_store_explicit(&own->head, head, memory_order_release);
    }
}
