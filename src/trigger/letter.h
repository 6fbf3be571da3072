/* What the engines of two PEs say to each other: through a mailbox in shared memory between neighbours, and
 * otherwise as mail in the default context's batches. Letters from one PE to another arrive in order. */
#pragma once

#include "trigger/vector.h"

#include <stdint.h>

enum { TW_EAGER_LIMIT = 32 << 10 };

enum tw_letter_kind {
    TW_LETTER_ADD = 1, /* `amount` is added to counter `to` */
    TW_LETTER_EAGER,   /* a message of `amount` bytes, whose data follows */
    TW_LETTER_MORE,    /* more data of the last eager message */
    TW_LETTER_OFFER,   /* send `from` has a message of `amount` bytes */
    TW_LETTER_ACCEPT,  /* send `to` is to stream `amount` bytes to receive `from`, and then finish */
    TW_LETTER_DATA,    /* the next bytes for receive `to` */
    TW_LETTER_REFUND,  /* eager messages that cost `amount` have been received */
};

struct tw_letter {
    uint64_t kind;
    uint32_t to, from; /* numbers of requests */
    uint64_t amount;
    /* Only an eager message and an offer go on from here. */
    uint64_t key, tag;
    int32_t rank;   /* the sender's, in the team */
    uint32_t space; /* where an offer's data can be got, or TW_SEGMENTS if it is not symmetric */
    uint64_t offset;
};

static inline size_t tw_letter_bytes(uint64_t kind)
{
    return kind == TW_LETTER_EAGER || kind == TW_LETTER_OFFER ? sizeof(struct tw_letter)
                                                              : offsetof(struct tw_letter, key);
}

void tw_letters_start(void);

/* With the engine's lock. Sends the letter with as much of the data as it can hold. False, having done
 * nothing, if a neighbour's mailbox is full: TW_NEWS_ROOM will come. */
bool tw_letter_send(int pe, const struct tw_letter *letter, struct tw_stream *data);

/* With the engine's lock. Hands over the letters that are in this PE's mailbox. */
void tw_letters_read(bool (*reader)(int from, const void *letter, size_t bytes));
