#include "trigger/letter.h"

#include "base/error.h"
#include "comm/mail.h"
#include "job/job.h"
#include "memory/node_segment.h"
#include "trigger/engine.h"

#include <string.h>

/* A letter through the fabric is cut to fit its batch, but not below this. */
enum { RING_BYTES = 256 << 10, UNCUT_BYTES = 1024, SLOT_UNIT = 64 };

/* A ring that any neighbour writes, under the lock. The positions never wrap. */
struct mailbox {
    _Alignas(TW_CACHE_LINE) struct tw_lock lock;
    uint64_t head_seen; /* saves most writers a look at the reader's line */
    _Alignas(TW_CACHE_LINE) _Atomic uint64_t tail;
    _Alignas(TW_CACHE_LINE) _Atomic uint64_t head;
    atomic_bool oversubscribed; /* a writer has found it full */
    _Alignas(TW_CACHE_LINE) char ring[RING_BYTES];
};

/* The letter follows. One of no bytes says that the next slot is at the ring's start. */
struct slot {
    uint32_t bytes;
    int32_t from;
};

static struct mailbox *mailboxes;

void tw_letters_start(void)
{
    mailboxes = tw_node_segment_claim((size_t)tw_job.neighbour_count * sizeof *mailboxes);
}

static struct slot *slot_at(struct mailbox *mailbox, uint64_t position)
{
    return (struct slot *)&mailbox->ring[position % RING_BYTES];
}
static size_t slot_bytes(size_t letter_bytes)
{
    return TW_ROUND_UP(sizeof(struct slot) + letter_bytes, (size_t)SLOT_UNIT);
}
static size_t bytes_to_end(uint64_t position) { return RING_BYTES - position % RING_BYTES; }

static void compose(char *room, const struct tw_letter *letter, struct tw_stream *data, size_t data_bytes)
{
    memcpy(room, letter, tw_letter_bytes(letter->kind));
    tw_stream_gather(data, room + tw_letter_bytes(letter->kind), data_bytes);
}

/* The last look at the head pairs with the reader's look at `crowded`: one sees the other's store. */
static bool has_room_up_to(struct mailbox *mailbox, uint64_t end)
{
    if (end - mailbox->head_seen <= RING_BYTES ||
        end - (mailbox->head_seen = atomic_load(&mailbox->head)) <= RING_BYTES)
        return true;
    atomic_store(&tw_own_post->stalled, true);
    atomic_store(&mailbox->crowded, true);
    return end - (mailbox->head_seen = atomic_load(&mailbox->head)) <= RING_BYTES;
}

static bool send_nearby(int pe, const struct tw_letter *letter, struct tw_stream *data)
{
    struct mailbox *mailbox = &mailboxes[tw_job_neighbour_rank(pe)];
    size_t data_bytes = TW_MIN(data->left, (size_t)TW_EAGER_LIMIT),
           bytes = tw_letter_bytes(letter->kind) + data_bytes;
    tw_lock(&mailbox->lock);
    uint64_t tail = atomic_load_explicit(&mailbox->tail, memory_order_relaxed);
    uint64_t start = slot_bytes(bytes) <= bytes_to_end(tail) ? tail : tail + bytes_to_end(tail);
    bool room = has_room_up_to(mailbox, start + slot_bytes(bytes));
    if (room) {
        slot_at(mailbox, tail)->bytes = 0;
        *slot_at(mailbox, start) = (struct slot){ (uint32_t)bytes, tw_job.pe };
        compose((char *)(slot_at(mailbox, start) + 1), letter, data, data_bytes);
        /* Pairs with the acquire in tw_letters_read. */
        atomic_store_explicit(&mailbox->tail, start + slot_bytes(bytes), memory_order_release);
    }
    tw_unlock(&mailbox->lock);
    if (room)
        tw_engine_stir(pe, TW_NEWS_LETTERS);
    return room;
}

bool tw_letter_send(int pe, const struct tw_letter *letter, struct tw_stream *data)
{
    if (tw_job_is_neighbour(pe))
        return send_nearby(pe, letter, data);
    size_t head = tw_letter_bytes(letter->kind), room;
    char *mail = tw_mail_open(&tw_default_context, pe, head + TW_MIN(data->left, (size_t)UNCUT_BYTES), &room);
    size_t data_bytes = TW_MIN(data->left, room - head);
    compose(mail, letter, data, data_bytes);
    tw_mail_close(&tw_default_context, pe, TW_MAIL_TRIGGER, head + data_bytes);
    return true;
}

static void wake_stalled_writers(void)
{
    for (int i = 0; i < tw_job.neighbour_count; i++) {
        atomic_bool *stalled = &tw_post_of(tw_job.neighbours[i])->stalled;
        if (atomic_load(stalled) && atomic_exchange(stalled, false))
            tw_engine_stir(tw_job.neighbours[i], TW_NEWS_ROOM);
    }
}

void tw_letters_read(bool (*reader)(int from, const void *letter, size_t bytes))
{
    struct mailbox *mailbox = &mailboxes[tw_job.neighbour_rank];
    uint64_t head = atomic_load_explicit(&mailbox->head, memory_order_relaxed);
    for (uint64_t tail = atomic_load_explicit(&mailbox->tail, memory_order_acquire); head < tail;) {
        const struct slot *slot = slot_at(mailbox, head);
        if (slot->bytes &&
            (slot_bytes(slot->bytes) > bytes_to_end(head) || (unsigned)slot->from >= (unsigned)tw_job.pes ||
             !reader(slot->from, slot + 1, slot->bytes)))
            tw_fatal("a message in shared memory is malformed. Look for a stray write in a PE of this host.");
        head += slot->bytes ? slot_bytes(slot->bytes) : bytes_to_end(head);
        atomic_store(&mailbox->head, head);
        if (atomic_load(&mailbox->crowded) && atomic_exchange(&mailbox->crowded, false))
            wake_stalled_writers();
    }
}
