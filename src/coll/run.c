#include "coll/run.h"

#include "base/error.h"
#include "memory/map.h"

#include <stdlib.h>

_Static_assert(sizeof(struct tw_call_label) == sizeof(struct tw_msg_label), "a message carries the label");

static bool ensure(void *memory, size_t *capacity, size_t wanted, size_t unit)
{
    if (wanted <= *capacity)
        return true;
    free(*(void **)memory);
    *(void **)memory = malloc(wanted * unit);
    *capacity = *(void **)memory ? wanted : 0;
    return *capacity;
}

bool tw_run_prepare(struct tw_run *run)
{
    tw_schedule_end_round(&run->schedule);
    /* Never NULL, so that a message of no bytes has an address too. */
    return !run->schedule.lacks_memory &&
           ensure(&run->buffers[TW_SCRATCH], &run->scratch_capacity, run->schedule.scratch_bytes + 1, 1) &&
           ensure(&run->messages, &run->message_capacity, run->schedule.most_messages, sizeof *run->messages);
}

size_t tw_run_memory(const struct tw_run *run)
{
    return run->scratch_capacity + run->message_capacity * sizeof *run->messages +
           run->schedule.capacity * sizeof *run->schedule.steps;
}

void tw_run_free(struct tw_run *run)
{
    tw_schedule_free(&run->schedule);
    free(run->buffers[TW_SCRATCH]);
    free(run->messages);
    run->buffers[TW_SCRATCH] = NULL;
    run->messages = NULL;
    run->scratch_capacity = run->message_capacity = 0;
}

/* A buffer may be NULL if nothing in it is used. */
static char *address_of(const struct tw_run *run, struct tw_ref ref)
{
    if (tw_unlikely(ref.owner))
        return (char *)tw_map_reach(run->symmetric[ref.buffer], tw_group_pe(run->group, ref.owner - 1)) +
               ref.offset;
    return (char *)((uintptr_t)run->buffers[ref.buffer] + ref.offset);
}

static void count_message(struct tw_run_message *message)
{
    struct tw_run *run = message->run;
    run->unfinished_messages--;
    if (message->receives && !run->mismatch && !tw_call_labels_agree(&message->label, &run->label))
        run->mismatch = message;
}

static void finish_message(struct tw_msg *msg)
{
    struct tw_run_message *message = TW_CONTAINER(msg, struct tw_run_message, msg);
    struct tw_run *run = message->run;
    count_message(message);
    bool round_is_over = !run->mismatch && !run->unfinished_messages && run->round_is_started;
    if (round_is_over && run->next_step == run->schedule.count)
        run->done(run);
    else if (round_is_over || run->mismatch == message)
        tw_progress_defer(&run->work);
}

static void start_message(struct tw_run *run, const struct tw_step *step)
{
    TW_ASSERT(run->used_messages < run->message_capacity);
    struct tw_run_message *message = &run->messages[run->used_messages++];
    struct tw_msg *msg = &message->msg;
    message->run = run;
    message->rank = step->rank;
    message->receives = step->kind == TW_STEP_RECEIVE;
    message->piece =
        (struct iovec){ address_of(run, message->receives ? step->to : step->from), step->blocks.bytes };
    message->label = run->label;
    msg->match =
        (struct tw_match){ .key = run->key, .rank = message->receives ? step->rank : run->group->rank };
    msg->pe = tw_group_pe(run->group, step->rank);
    msg->data = (struct tw_iov){ &message->piece, 1, step->blocks.bytes };
    msg->label = &message->carried;
    msg->done = finish_message;
    run->unfinished_messages++;
    if (message->receives ? tw_msg_receive(msg) : step->is_ready ? tw_msg_ready_send(msg) : tw_msg_send(msg))
        count_message(message);
}

/* Does the next part of a copy or reduction, and returns its size. Parts are whole elements and blocks. */
static __attribute__((noinline)) size_t compute(struct tw_run *run, const struct tw_step *step, size_t budget)
{
    struct tw_blocks blocks = step->blocks;
    char *to = address_of(run, step->to);
    const char *from = address_of(run, step->from);
    size_t done = run->step_bytes;
    if (blocks.count > 1) {
        ptrdiff_t first = (ptrdiff_t)(done / blocks.bytes);
        blocks.count = TW_MIN(blocks.count - (size_t)first, budget / blocks.bytes + 1);
        tw_copy_blocks(to + first * blocks.dest_stride, from + first * blocks.source_stride, blocks);
        return blocks.count * blocks.bytes;
    }
    size_t bytes = TW_MIN(blocks.bytes - done, TW_ROUND_UP(budget, (size_t)TW_CACHE_LINE));
    if (step->kind == TW_STEP_COPY)
        tw_copy(to + done, from + done, bytes);
    else
        run->reduction.combine(to + done, from + done, address_of(run, step->with) + done,
                               bytes / run->reduction.width);
    return bytes;
}

/* True once the run has ended. Otherwise its work is deferred already, or a message will defer it. */
TW_INLINE bool advance(struct tw_run *run, size_t budget)
{
    while (!run->mismatch) {
        if (run->round_is_started) {
            if (run->unfinished_messages)
                return false;
            run->round_is_started = false;
            run->used_messages = 0;
        }
        if (run->next_step == run->schedule.count)
            break;
        const struct tw_step *step = &run->schedule.steps[run->next_step];
        if (step->kind == TW_STEP_SEND || step->kind == TW_STEP_RECEIVE) {
            start_message(run, step);
        } else if (budget == 0) {
            tw_progress_defer(&run->work);
            return false;
        } else {
            size_t bytes = compute(run, step, budget);
            budget -= TW_MIN(bytes, budget);
            if ((run->step_bytes += bytes) < step->blocks.bytes * step->blocks.count)
                continue;
            run->step_bytes = 0;
        }
        run->next_step++;
        run->round_is_started = step->ends_round;
    }
    return true;
}

static void resume(struct tw_work *work)
{
    struct tw_run *run = TW_CONTAINER(work, struct tw_run, work);
    if (advance(run, TW_WORK_BYTES))
        run->done(run);
}

TW_FLATTEN bool tw_run_start(struct tw_run *run, size_t budget)
{
    TW_ASSERT(!run->unfinished_messages && !run->work.deferred && !run->mismatch);
    TW_TRACE("schedule of %zu steps for %.30s", run->schedule.count, run->label.routine);
    run->next_step = run->step_bytes = run->used_messages = 0;
    run->round_is_started = false;
    run->work.run = resume;
    return advance(run, budget);
}

void tw_run_halt(struct tw_run *run)
{
    run->next_step = run->schedule.count;
    for (size_t i = 0; i < run->used_messages; i++)
        tw_msg_cancel(&run->messages[i].msg);
}

/* A member that has yet to answer an RTS cannot be in a later call, so whatever it has sent is for this one.
 */
static void check_unanswered_send(struct tw_run *run, struct tw_run_message *message)
{
    struct tw_match wanted = { .key = run->key, .rank = message->rank };
    const struct tw_msg_label *theirs = tw_msg_peek_label(&wanted);
    if (!theirs)
        return;
    message->carried = *theirs;
    if (tw_call_labels_agree(&message->label, &run->label))
        return;
    run->mismatch = message;
    tw_progress_defer(&run->work);
}

int tw_run_awaited_pe(struct tw_run *run)
{
    int pe = -1;
    for (size_t i = 0; i < run->used_messages && !run->mismatch; i++) {
        struct tw_run_message *message = &run->messages[i];
        if (message->msg.state == TW_MSG_AWAITS_CTS)
            check_unanswered_send(run, message);
        pe = pe < 0 ? tw_msg_awaited_pe(&message->msg) : pe;
    }
    return pe;
}
