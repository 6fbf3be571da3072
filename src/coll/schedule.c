#include "coll/schedule.h"

#include "base/error.h"

#include <stdlib.h>

void tw_schedule_reset(struct tw_schedule *schedule)
{
    *schedule = (struct tw_schedule){ .steps = schedule->steps, .capacity = schedule->capacity };
}

void tw_schedule_free(struct tw_schedule *schedule)
{
    free(schedule->steps);
    *schedule = (struct tw_schedule){ 0 };
}

static bool grow(struct tw_schedule *schedule)
{
    size_t capacity = 2 * schedule->capacity + 4;
    struct tw_step *steps =
        schedule->lacks_memory ? NULL : realloc(schedule->steps, capacity * sizeof *steps);
    schedule->lacks_memory = !steps;
    if (steps) {
        schedule->steps = steps;
        schedule->capacity = capacity;
    }
    return steps;
}

static struct tw_step *add(struct tw_schedule *schedule, enum tw_step_kind kind, size_t bytes)
{
    static TW_THREAD_LOCAL struct tw_step discarded;
    if (tw_unlikely(schedule->count == schedule->capacity) && !grow(schedule))
        return &discarded;
    struct tw_step *step = &schedule->steps[schedule->count++];
    step->kind = kind;
    step->ends_round = step->is_ready = false;
    step->blocks = (struct tw_blocks){ bytes, 1, 0, 0 };
    return step;
}

static struct tw_step *add_message(struct tw_schedule *schedule, enum tw_step_kind kind, int rank,
                                   size_t bytes)
{
    schedule->round_messages++;
    schedule->most_messages = TW_MAX(schedule->most_messages, schedule->round_messages);
    struct tw_step *step = add(schedule, kind, bytes);
    step->rank = rank;
    return step;
}

void tw_schedule_send(struct tw_schedule *schedule, int rank, struct tw_ref from, size_t bytes)
{
    add_message(schedule, TW_STEP_SEND, rank, bytes)->from = from;
}

void tw_schedule_ready_send(struct tw_schedule *schedule, int rank, size_t offset, size_t bytes)
{
    struct tw_step *step = add_message(schedule, TW_STEP_SEND, rank, bytes);
    step->from = tw_ref(TW_DEST, offset);
    step->is_ready = true;
}

void tw_schedule_receive(struct tw_schedule *schedule, int rank, struct tw_ref to, size_t bytes)
{
    add_message(schedule, TW_STEP_RECEIVE, rank, bytes)->to = to;
}

void tw_schedule_copy_blocks(struct tw_schedule *schedule, struct tw_ref to, struct tw_ref from,
                             struct tw_blocks blocks)
{
    if (!blocks.bytes || !blocks.count)
        return;
    struct tw_step *step = add(schedule, TW_STEP_COPY, 0);
    step->to = to;
    step->from = from;
    step->blocks = blocks;
}

void tw_schedule_copy(struct tw_schedule *schedule, struct tw_ref to, struct tw_ref from, size_t bytes)
{
    if (to.buffer != from.buffer || to.owner != from.owner || to.offset != from.offset)
        tw_schedule_copy_blocks(schedule, to, from, (struct tw_blocks){ bytes, 1, 0, 0 });
}

void tw_schedule_reduce(struct tw_schedule *schedule, struct tw_ref to, struct tw_ref left,
                        struct tw_ref right, size_t bytes)
{
    if (!bytes)
        return;
    struct tw_step *step = add(schedule, TW_STEP_REDUCE, bytes);
    step->to = to;
    step->from = left;
    step->with = right;
}

void tw_schedule_end_round(struct tw_schedule *schedule)
{
    if (schedule->count)
        schedule->steps[schedule->count - 1].ends_round = true;
    schedule->round_messages = 0;
}

struct tw_ref tw_schedule_scratch(struct tw_schedule *schedule, size_t offset, size_t bytes)
{
    schedule->scratch_bytes = TW_MAX(schedule->scratch_bytes, offset + bytes);
    return tw_ref(TW_SCRATCH, offset);
}
