#include "coll/parcel.h"

#include "base/error.h"
#include "coll/absence.h"
#include "comm/door.h"
#include "comm/mail.h"
#include "job/job.h"

#include <stdlib.h>
#include <string.h>

struct envelope {
    uint64_t key, call;
    struct tw_label label;
};

struct parcel {
    struct parcel *next;
    size_t bytes;
    struct envelope envelope;
    char data[];
};

/* A receiver that is waiting already, and so can have its data without a stop in the inbox. */
struct receiver {
    struct receiver *next;
    uint64_t key, call;
    char *data;
    size_t missing;
    struct parcel *misfit; /* from another call */
    atomic_bool done;
};

static struct inbox {
    struct parcel *first, **end;
    struct receiver *receivers;
} * inboxes; /* one for each PE */
static struct tw_lock inbox_lock;

/* Says whether the parcel was the receiver's. */
static bool hand_over(struct receiver *receiver, const struct envelope *envelope, size_t bytes)
{
    if (envelope->call != receiver->call || bytes > receiver->missing)
        return false;
    if (bytes) {
        memcpy(receiver->data, envelope + 1, bytes);
        receiver->data += bytes;
        receiver->missing -= bytes;
    }
    return true;
}

static struct parcel *copy_of(const struct envelope *envelope, size_t bytes)
{
    struct parcel *parcel = tw_malloc(sizeof *parcel + bytes);
    *parcel = (struct parcel){ .bytes = bytes, .envelope = *envelope };
    memcpy(parcel->data, envelope + 1, bytes);
    return parcel;
}

static bool arrive(int from, const void *data, size_t bytes)
{
    const struct envelope *envelope = data;
    if (bytes < sizeof *envelope)
        return false;
    bytes -= sizeof *envelope;
    tw_lock(&inbox_lock);
    struct inbox *inbox = &inboxes[from];
    struct receiver **link = &inbox->receivers;
    while (*link && (*link)->key != envelope->key)
        link = &(*link)->next;
    struct receiver *receiver = *link;
    if (!receiver) {
        struct parcel *parcel = copy_of(envelope, bytes);
        *(inbox->first ? inbox->end : &inbox->first) = parcel;
        inbox->end = &parcel->next;
    } else {
        receiver->misfit = hand_over(receiver, envelope, bytes) ? NULL : copy_of(envelope, bytes);
        if (receiver->misfit || !receiver->missing) {
            *link = receiver->next;
            atomic_store_explicit(&receiver->done, true, memory_order_release); /* pairs with is_done */
        }
    }
    tw_unlock(&inbox_lock);
    return true;
}

/* With the lock held. */
static struct parcel *take(int pe, uint64_t key)
{
    struct parcel **link = &inboxes[pe].first;
    while (*link && (*link)->envelope.key != key)
        link = &(*link)->next;
    struct parcel *parcel = *link;
    if (parcel && !(*link = parcel->next))
        inboxes[pe].end = link;
    return parcel;
}

void tw_parcels_start(void)
{
    inboxes = tw_calloc((size_t)tw_job.pes, sizeof *inboxes);
    tw_mail_register(TW_MAIL_PARCEL, arrive);
}

void tw_parcels_stop(void)
{
    for (int pe = 0; pe < tw_job.pes; pe++)
        while (inboxes[pe].first)
            free(take(pe, inboxes[pe].first->envelope.key));
    free(inboxes);
}

void tw_parcel_send(uint64_t key, struct tw_call call, int pe, const void *data, size_t bytes)
{
    size_t done = 0;
    do {
        size_t piece = TW_MIN(bytes - done, tw_mail_limit() - sizeof(struct envelope));
        struct envelope *envelope = tw_mail_begin(pe, false);
        envelope->key = key;
        envelope->call = tw_call_digest(call);
        tw_call_label(call, &envelope->label);
        if (piece)
            memcpy(envelope + 1, (const char *)data + done, piece);
        tw_mail_send(pe, TW_MAIL_PARCEL, envelope, sizeof *envelope + piece);
        done += piece;
    } while (done < bytes);
}

static bool is_done(struct receiver *receiver)
{
    return atomic_load_explicit(&receiver->done, memory_order_acquire);
}

void tw_parcel_receive(uint64_t key, struct tw_call call, int pe, void *data, size_t bytes)
{
    struct receiver receiver = { .key = key, .call = tw_call_digest(call), .data = data, .missing = bytes };
    bool done = false;
    tw_lock(&inbox_lock);
    for (struct parcel *parcel; !done && (parcel = take(pe, key));) {
        if (hand_over(&receiver, &parcel->envelope, parcel->bytes))
            free(parcel);
        else
            receiver.misfit = parcel;
        done = receiver.misfit || !receiver.missing;
    }
    if (!done) {
        receiver.next = inboxes[pe].receivers;
        inboxes[pe].receivers = &receiver;
    }
    tw_unlock(&inbox_lock);
    if (!done)
        TW_WAIT_FOR_PE(pe, true, is_done(&receiver), &tw_own_door->bell);
    if (receiver.misfit)
        tw_call_mismatch(call, pe, receiver.misfit->envelope.call, &receiver.misfit->envelope.label);
}
