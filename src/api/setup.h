/* The cores of the routines that start and stop the library, ask about the job, and use the heap. */
#pragma once

#include "api/entry.h"

int tw_api_init(const struct tw_entry *entry, int *provided);
void tw_api_start_once(const struct tw_entry *entry);
void tw_api_finalize(const struct tw_entry *entry);
_Noreturn void tw_api_global_exit(const struct tw_entry *entry, int status);

TW_INLINE const struct tw_job *tw_api_job(const struct tw_entry *entry)
{
    if (tw_unlikely(tw_job.pes == 0))
        tw_api_enter(entry);
    return &tw_job;
}

TW_INLINE bool tw_api_pe_accessible(int pe) { return pe >= 0 && pe < tw_job.pes; }
bool tw_api_address_accessible(const void *address, int pe);
void *tw_api_pointer(const void *address, int pe);

/* Like realloc: with no block it allocates, and with no bytes it frees. */
struct tw_heap_call {
    void *block;
    size_t bytes, alignment;
    bool aligned, zeroed;
};

/* Every use of the heap passes through here. */
void *tw_api_heap(const struct tw_entry *entry, struct tw_heap_call call);

/* A size that overflows becomes one that no heap can give. */
TW_INLINE size_t tw_saturated_product(size_t count, size_t size)
{
    size_t bytes;
    return __builtin_mul_overflow(count, size, &bytes) ? SIZE_MAX : bytes;
}
