/* The entry points of shmemx.h for loops and time. */
#include "comm/forall.h"

#include "api/entry.h"

#include <shmemx.h>

int shmemx_internal_forall(const size_t *count, void (*body)(size_t index, void *argument), void *argument)
{
    static const struct tw_entry entry = { .name = "shmemx_forall" };
    if (!body)
        return SHMEMX_ERR_INVALID;
    /* A nested loop runs its bodies without a switch, so they would be inside this call. */
    bool checked = !tw_loop && tw_api_enter_checked(&entry);
    tw_forall(count, body, argument);
    tw_api_leave(checked);
    return 0;
}

int shmemx_forall(size_t count, void (*body)(size_t index, void *argument), void *argument)
{
    return shmemx_internal_forall(&count, body, argument);
}

double shmemx_wtime(void) { return (double)tw_now_ns() / (double)TW_SECOND; }
