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

static struct inbox {
    struct parcel *first, **end;
} * inboxes; /* one for each PE */
static struct tw_lock inbox_lock;

static bool keep(int from, const void *data, size_t bytes)
{
    if (bytes < sizeof(struct envelope))
        return false;
    struct parcel *parcel = tw_malloc(offsetof(struct parcel, envelope) + bytes);
    parcel->next = NULL;
    parcel->bytes = bytes - sizeof(struct envelope);
    memcpy((char *)parcel + offsetof(struct parcel, envelope), data, bytes);
    tw_lock(&inbox_lock);
    struct inbox *inbox = &inboxes[from];
    *(inbox->first ? inbox->end : &inbox->first) = parcel;
    inbox->end = &parcel->next;
    tw_unlock(&inbox_lock);
    return true;
}

static struct parcel *take(int pe, uint64_t key)
{
    tw_lock(&inbox_lock);
    struct parcel **link = &inboxes[pe].first;
    while (*link && (*link)->envelope.key != key)
        link = &(*link)->next;
    struct parcel *parcel = *link;
    if (parcel && !(*link = parcel->next))
        inboxes[pe].end = link;
    tw_unlock(&inbox_lock);
    return parcel;
}

void tw_parcels_start(void)
{
    inboxes = tw_calloc((size_t)tw_job.pes, sizeof *inboxes);
    tw_mail_register(TW_MAIL_PARCEL, keep);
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

void tw_parcel_receive(uint64_t key, struct tw_call call, int pe, void *data, size_t bytes)
{
    size_t done = 0;
    do {
        struct parcel *parcel = NULL;
        TW_WAIT_FOR_PE(pe, parcel || (parcel = take(pe, key)), &tw_own_door->bell);
        if (parcel->envelope.call != tw_call_digest(call) || parcel->bytes > bytes - done)
            tw_call_mismatch(call, pe, parcel->envelope.call, &parcel->envelope.label);
        if (parcel->bytes)
            memcpy((char *)data + done, parcel->data, parcel->bytes);
        done += parcel->bytes;
        free(parcel);
    } while (done < bytes);
}
