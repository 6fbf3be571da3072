#include "msg/credit.h"

#include "base/error.h"
#include "comm/am.h"
#include "job/job.h"
#include "msg/wire.h"

#include <stdlib.h>

/* A PE's room for each kind of unexpected message is shared out evenly. Credit goes back a quarter of a share
 * at a time, and the rest of the least share still holds the program's longest eager message. */
enum { UNEXPECTED_BYTES = 16 << 20, LEAST_SHARE = 64 << 10, OVERHEAD_BYTES = 128 };

static struct account {
    uint32_t taken; /* by this PE, at that one */
    uint32_t owed;  /* to that PE */
} (*accounts)[2];   /* by PE, and whether labelled */
static size_t share;

static bool handle_credit(int source, const void *message, size_t bytes)
{
    const struct tw_credit_header *credit = message;
    if (bytes != sizeof *credit || credit->labelled > 1 ||
        credit->amount > accounts[source][credit->labelled].taken)
        return false;
    accounts[source][credit->labelled].taken -= credit->amount;
    return true;
}

void tw_credits_start(void)
{
    accounts = tw_calloc((size_t)tw_job.pes, sizeof *accounts);
    share = TW_MAX(UNEXPECTED_BYTES / (size_t)tw_job.pes, (size_t)LEAST_SHARE);
    tw_am_register(TW_AM_CREDIT, handle_credit);
}

void tw_credits_stop(void) { free(accounts); }

bool tw_credit_take(int pe, bool labelled, size_t message_bytes)
{
    size_t taken = accounts[pe][labelled].taken + message_bytes + OVERHEAD_BYTES;
    if (taken <= share)
        accounts[pe][labelled].taken = (uint32_t)taken;
    return taken <= share;
}

void tw_credit_return(int pe, bool labelled, size_t message_bytes)
{
    struct account *account = &accounts[pe][labelled];
    account->owed += (uint32_t)(message_bytes + OVERHEAD_BYTES);
    if (account->owed < share / 4)
        return;
    TW_TRACE("returning %u bytes of credit to PE %d", account->owed, pe);
    struct tw_credit_header credit = { account->owed, labelled };
    account->owed = 0;
    tw_am_send(TW_STREAM_LIBRARY, pe, TW_AM_CREDIT, &credit, sizeof credit, TW_OP_URGENT);
}
