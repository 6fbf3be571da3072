#include "check/stats_gather.h"

#include "base/error.h"
#include "comm/am.h"
#include "comm/progress.h"
#include "job/job.h"

#include <stdlib.h>
#include <string.h>

#define SILENCE_NS (2 * TW_SECOND)
#define PAUSE_NS (100 * TW_MICROSECOND)

/* How many PEs have been asked at a time, and so how many records this PE holds. */
enum { WINDOW = 32 };

/* A request is a piece with no data. An answer is the record's pieces, in order, on the same stream. */
struct piece {
    uint32_t stream, record_bytes;
    char data[TW_AM_HEADER_LIMIT - sizeof(uint64_t)];
};
#define PIECE_HEADER offsetof(struct piece, data)

static struct tw_lock lock;

/* Guarded by the lock. A PE's answer goes to the slot at its number modulo WINDOW. */
static struct slot {
    bool awaited;
    int pe;
    char *record;
    size_t bytes, received;
} slots[WINDOW];

static void send(int pe, const struct piece *piece, size_t data_bytes)
{
    tw_am_send(piece->stream, pe, TW_AM_STATS, piece, PIECE_HEADER + data_bytes, TW_OP_URGENT);
}

static void send_record(int pe, uint32_t stream)
{
    struct tw_stats_record *record = tw_stats_record_take();
    struct piece piece = { .stream = stream, .record_bytes = (uint32_t)tw_stats_record_bytes(record) };
    for (size_t sent = 0, bytes; sent < piece.record_bytes; sent += bytes) {
        bytes = TW_MIN(piece.record_bytes - sent, sizeof piece.data);
        memcpy(piece.data, (const char *)record + sent, bytes);
        send(pe, &piece, bytes);
    }
    free(record);
}

static bool store(struct slot *slot, const struct piece *piece, size_t bytes)
{
    if (!slot->record && piece->record_bytes >= sizeof(struct tw_stats_record))
        slot->record = tw_malloc(slot->bytes = piece->record_bytes);
    if (bytes > slot->bytes - slot->received)
        return false;
    memcpy(slot->record + slot->received, piece->data, bytes);
    slot->received += bytes;
    slot->awaited = slot->received < slot->bytes;
    return slot->awaited || tw_stats_record_bytes((struct tw_stats_record *)slot->record) == slot->bytes;
}

static bool handle(int source, const void *message, size_t bytes)
{
    const struct piece *piece = message;
    if (bytes < PIECE_HEADER || (piece->stream != TW_STREAM_CONTROL && piece->stream != TW_STREAM_LIBRARY))
        return false;
    if (bytes == PIECE_HEADER) {
        send_record(source, piece->stream);
        return true;
    }
    struct slot *slot = &slots[source % WINDOW];
    tw_lock(&lock);
    bool good = !slot->awaited || slot->pe != source || store(slot, piece, bytes - PIECE_HEADER);
    tw_unlock(&lock);
    return good;
}

void tw_stats_gather_start(void) { tw_am_register(TW_AM_STATS, handle); }
void tw_stats_gather_stop(void) { tw_am_register(TW_AM_STATS, NULL); }

static void request(int pe, uint32_t stream)
{
    tw_lock(&lock);
    slots[pe % WINDOW] = (struct slot){ .awaited = true, .pe = pe };
    tw_unlock(&lock);
    send(pe, &(struct piece){ .stream = stream }, 0);
}

/* Empties the PE's slot. It is not an ordinary wait, since the watchdog may be the caller. */
static struct slot await(int pe, bool may_give_up)
{
    uint64_t heard_ns = tw_now_ns();
    for (size_t received = 0;;) {
        tw_lock(&lock);
        struct slot slot = slots[pe % WINDOW];
        heard_ns = slot.received > received ? tw_now_ns() : heard_ns;
        bool over = !slot.awaited || (may_give_up && tw_now_ns() - heard_ns > SILENCE_NS);
        if (over)
            slots[pe % WINDOW] = (struct slot){ 0 };
        tw_unlock(&lock);
        if (over)
            return slot;
        received = slot.received;
        if (tw_progress_poll() != TW_POLL_MOVED)
            tw_sleep_ns(PAUSE_NS);
    }
}

void tw_stats_gather(bool (*is_reachable)(int pe), tw_stats_consumer *use, void *argument)
{
    /* The control stream needs a connection to each PE. The other needs every relay to be running. */
    uint32_t stream = is_reachable ? TW_STREAM_CONTROL : TW_STREAM_LIBRARY;
    for (int pe = 0, asked = 0; pe < tw_job.pes; pe++) {
        for (; asked < TW_MIN(pe + WINDOW, tw_job.pes); asked++)
            if (!is_reachable || is_reachable(asked))
                request(asked, stream);
        struct slot slot = await(pe, is_reachable);
        if (slot.record && !slot.awaited)
            use(pe, (struct tw_stats_record *)slot.record, argument);
        free(slot.record);
    }
}
