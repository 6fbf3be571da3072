/* The entry points of shmemx.h for loops and time. */
#include "comm/forall.h"

#include "api/entry.h"
#include "comm/fabric.h"

#include <shmemx.h>

/* With no fabric nothing overlaps, so the caller runs a plain loop, in which the body may be inlined. The
 * first iterations still run on small stacks, so that a body that is too large for one fails on a laptop too.
 */
enum { TRIAL_ITERATIONS = 64 };

size_t shmemx_internal_forall_begin(const size_t *count, void (*body)(size_t index, void *argument),
                                    void *argument)
{
    static const struct tw_entry entry = { .name = "shmemx_forall" };
    if (!tw_forall_enter())
        return 0;
    bool checked = tw_api_enter_checked(&entry);
    size_t trial = TW_MIN(*count, TRIAL_ITERATIONS);
    const size_t *own = tw_fabric.traits || checked ? count : &trial;
    tw_forall(own, body, argument);
    tw_api_leave(checked);
    return *own;
}

void shmemx_internal_forall_end(void) { tw_forall_leave(); }

int shmemx_forall(size_t count, void (*body)(size_t index, void *argument), void *argument)
{
    if (!body)
        return SHMEMX_ERR_INVALID;
    for (size_t index = shmemx_internal_forall_begin(&count, body, argument); index < count; index++)
        body(index, argument);
    shmemx_internal_forall_end();
    return 0;
}

double shmemx_wtime(void) { return (double)tw_now_ns() / (double)TW_SECOND; }
