#include "check/tally.h"

#include "base/error.h"
#include "base/hash.h"
#include "base/sleep.h"
#include "job/job.h"

struct tw_tally *tw_tally_create(void)
{
    return tw_calloc(1, sizeof(struct tw_tally) + (size_t)tw_job.pes * sizeof(struct tw_pair_tally));
}

struct tw_routine_tally *tw_tally_routine(struct tw_tally *tally, const char *name)
{
    size_t slot = tw_hash(0, (uintptr_t)name) % TW_ROUTINE_SLOTS;
    while (tally->names[slot] && tally->names[slot] != name)
        slot = (slot + 1) % TW_ROUTINE_SLOTS;
    tally->names[slot] = name;
    return &tally->routines[slot];
}

void tw_tally_enter(struct tw_tally *tally)
{
    tally->call = tw_tally_routine(tally, tw_routine);
    tally->call->calls++;
    tally->entered_ns = tw_now_ns();
}

void tw_tally_leave(struct tw_tally *tally)
{
    tally->call->ns += tw_now_ns() - tally->entered_ns;
    tally->call = NULL;
}

void tw_tally_pause(struct tw_tally *tally, bool begins)
{
    if (tally->call && tally->paused_ns)
        tally->call->waiting_ns += tw_now_ns() - tally->paused_ns;
    tally->paused_ns = tally->call && begins ? tw_now_ns() : 0;
}

static void count_size(struct tw_tally *tally, unsigned kind, size_t bytes)
{
    unsigned power = bytes > 1 ? 64 - (unsigned)__builtin_clzl(bytes - 1) : 0;
    tally->sizes[kind][TW_MIN(power, TW_SIZE_CLASSES - 1u)] += bytes > 0;
    tally->call->bytes += bytes;
}

void tw_tally_operation(struct tw_tally *tally, const struct tw_operation *operation)
{
    size_t bytes = operation->blocks.bytes * operation->blocks.count;
    bytes += operation->signal ? sizeof *operation->signal : 0;
    count_size(tally, operation->kind, bytes);
    struct tw_pair_tally *pair = &tally->pairs[operation->pe];
    *(tw_operation_only_reads(operation) ? &pair->fetched : &pair->sent) += bytes;
}

void tw_tally_collective(struct tw_tally *tally, const struct tw_checked_collective *call)
{
    count_size(tally, TW_TALLY_COLLECTIVE, call->bytes);
    for (int rank = 0; call->bytes_to_each && rank < call->group->size; rank++)
        if (rank != call->group->rank)
            tally->pairs[tw_group_pe(call->group, rank)].sent += call->bytes_to_each;
}

void tw_tally_add_routine(struct tw_routine_tally *total, const struct tw_routine_tally *part)
{
    total->calls += part->calls;
    total->bytes += part->bytes;
    total->ns += part->ns;
    total->waiting_ns += part->waiting_ns;
}

void tw_tally_add(struct tw_tally *total, const struct tw_tally *part)
{
    for (size_t slot = 0; slot < TW_ROUTINE_SLOTS; slot++)
        if (part->names[slot])
            tw_tally_add_routine(tw_tally_routine(total, part->names[slot]), &part->routines[slot]);
    for (size_t kind = 0; kind < TW_TALLY_KINDS; kind++)
        for (size_t power = 0; power < TW_SIZE_CLASSES; power++)
            total->sizes[kind][power] += part->sizes[kind][power];
    for (int pe = 0; pe < tw_job.pes; pe++) {
        total->pairs[pe].sent += part->pairs[pe].sent;
        total->pairs[pe].fetched += part->pairs[pe].fetched;
    }
}
