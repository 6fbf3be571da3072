#include "coll/absence.h"

#include "base/error.h"
#include "comm/door.h"
#include "comm/mail.h"
#include "job/job.h"
#include "memory/node_segment.h"

#include <stdlib.h>

/* An answer is the PE's absence. */
enum { QUESTION = TW_PRESENT };

static _Atomic uint8_t *neighbour_left, *remote_left;

static enum tw_absence own_absence(void) { return atomic_load(&neighbour_left[tw_job.neighbour_rank]); }

static void send_word(int pe, uint64_t word)
{
    uint64_t *room = tw_mail_begin(pe, word != QUESTION);
    *room = word;
    tw_mail_send(pe, TW_MAIL_INQUIRY, room, sizeof *room);
}

/* Mail is ordered, so an answer comes after all that its sender had for us. */
static bool handle(int from, const void *data, size_t bytes)
{
    const uint64_t *word = data;
    if (bytes != sizeof *word || *word > TW_GONE)
        return false;
    if (*word != QUESTION)
        atomic_store(&remote_left[from], (uint8_t)*word);
    else if (own_absence())
        send_word(from, own_absence());
    return true;
}

void tw_absence_start(void)
{
    neighbour_left = tw_node_segment_claim((size_t)tw_job.neighbour_count * sizeof *neighbour_left);
    remote_left = tw_calloc((size_t)tw_job.pes, sizeof *remote_left);
    tw_mail_register(TW_MAIL_INQUIRY, handle);
}

void tw_absence_stop(void) { free(remote_left); }
void tw_absence_declare(enum tw_absence absence)
{
    atomic_store(&neighbour_left[tw_job.neighbour_rank], absence);
}

enum tw_absence tw_absence_of(int pe, bool by_mail, const struct tw_waiter *waiter, uint64_t *asked_ns)
{
    if (!by_mail)
        return own_absence() ? TW_PRESENT : atomic_load(&neighbour_left[tw_job_neighbour_rank(pe)]);
    /* Asking also makes a peer behind a cut link owe a reply, so that the peer timeout applies. */
    if (waiter->waited_ns - *asked_ns >= TW_SECOND) {
        *asked_ns = waiter->waited_ns;
        send_word(pe, QUESTION);
    }
    return own_absence() ? TW_PRESENT : atomic_load(&remote_left[pe]);
}
