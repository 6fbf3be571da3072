#include "api/setup.h"

#include "coll/team.h"
#include "comm/forall.h"
#include "memory/heap.h"
#include "memory/map.h"
#include "runtime/allocate.h"

#include <shmem.h>

int tw_api_init(const struct tw_entry *entry, int *provided)
{
    tw_routine = entry->name;
    tw_forall_forbid();
    tw_runtime_init();
    if (provided)
        *provided = SHMEM_THREAD_MULTIPLE;
    return 0;
}

void tw_api_start_once(const struct tw_entry *entry)
{
    if (!tw_runtime_initialized())
        tw_api_init(entry, NULL);
}

void tw_api_finalize(const struct tw_entry *entry)
{
    tw_routine = entry->name;
    tw_forall_forbid();
    tw_runtime_finalize();
}

void tw_api_global_exit(const struct tw_entry *entry, int status)
{
    tw_routine = entry->name;
    tw_runtime_global_exit(status);
}

bool tw_api_address_accessible(const void *address, int pe)
{
    struct tw_symaddr symaddr;
    return tw_api_pe_accessible(pe) && tw_map_find(address, 1, &symaddr);
}

void *tw_api_pointer(const void *address, int pe)
{
    if (tw_unlikely(!tw_check_bypassed))
        tw_check_pointer();
    void *pointer = tw_map_pointer(address, pe);
    tw_pipeline_flush();
    return pointer;
}

static void *use_heap(struct tw_heap_call call)
{
    tw_forall_forbid();
    if (call.aligned && __builtin_popcountl(call.alignment) != 1)
        tw_fatal("the alignment is %zu. Give a power of two.", call.alignment);
    if (call.bytes == 0) {
        tw_deallocate(call.block);
        return NULL;
    }
    /* The block cannot end later than this. The limits only keep the sum from overflowing. */
    tw_map_extend_heap(tw_heap_reach() + TW_MIN(call.alignment, TW_HEAP_LIMIT) +
                       TW_MIN(call.bytes, TW_HEAP_LIMIT));
    void *block = call.block ? tw_reallocate(call.block, call.bytes)
                             : tw_allocate(call.bytes, call.alignment, call.zeroed);
    if (!block)
        tw_map_limit_heap(tw_heap_reach());
    return block;
}

void *tw_api_heap(const struct tw_entry *entry, struct tw_heap_call call)
{
    if (call.bytes == 0 && (!call.block || tw_runtime_exiting()))
        return NULL;
    if (!tw_api_enter_checked(entry))
        return use_heap(call);
    tw_check_collective(&(struct tw_checked_collective){ .group = &tw_team_world.group });
    tw_check_completion((struct tw_scope){ .context = &tw_default_context });
    void *block = use_heap(call);
    tw_check_heap_changed(block || !call.bytes ? call.block : NULL, block, call.bytes);
    tw_check_leave();
    return block;
}
