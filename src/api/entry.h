/* What every entry point shares. An entry point is one generated line over an inline core. The core does a
 * load, store or copy if the PE is a neighbour, and otherwise calls a slow function, which checks the
 * arguments. Everything in src/api is thread-safe. */
#pragma once

#include "base/error.h"
#include "check/check.h"
#include "coll/combine.h"
#include "comm/pipeline.h"
#include "job/job.h"
#include "runtime/runtime.h"

#include <limits.h>
#include <stdbool.h>
#include <stdint.h>

_Static_assert(sizeof(int) == 4 && sizeof(long) == 8 && sizeof(size_t) == 8, "types.txt assumes these sizes");

/* The routine that the program called. It is a constant: inline cores fold it away, and slow functions get
 * all of it in one register. */
struct tw_entry {
    char name[45];
    uint8_t type, bytes; /* of one element: an enum tw_type, and its size */
    bool blocking;       /* false for an _nbi form */
};

#define TW_CHAR (CHAR_MIN < 0 ? TW_INT8 : TW_UINT8)

/* Every slow path starts here. */
TW_INLINE void tw_api_enter(const struct tw_entry *entry)
{
    tw_routine = entry->name;
    if (tw_unlikely(tw_job.pes == 0))
        tw_runtime_refuse();
    tw_pipeline_flush();
}

/* The same, for a call that src/check covers. If it returns true, the caller reports the call to the hooks of
 * check.h, and ends with tw_check_leave. */
TW_INLINE bool tw_api_enter_checked(const struct tw_entry *entry)
{
    tw_routine = entry->name;
    if (tw_likely(tw_check_bypassed)) {
        tw_pipeline_flush();
        return false;
    }
    tw_api_enter(entry);
    tw_check_enter();
    return true;
}

TW_INLINE void tw_api_leave(bool checked)
{
    if (tw_unlikely(checked))
        tw_check_leave();
}

/* The return address in the program. Valid in an entry point, or in a slow function that it tail-calls. */
#define TW_CALLER __builtin_return_address(0)

/* The bytes in count things of a size. An impossible total ends the job. */
TW_INLINE size_t tw_api_bytes(size_t count, size_t size)
{
    size_t bytes;
    if (tw_unlikely(__builtin_mul_overflow(count, size, &bytes) || bytes > PTRDIFF_MAX))
        tw_fatal("a count of %zu (%td if signed) is more than memory can hold. Check how it was computed.",
                 count, (ptrdiff_t)count);
    return bytes;
}
