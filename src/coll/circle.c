#include "coll/circle.h"

#include "base/error.h"
#include "base/settings.h"
#include "coll/absence.h"
#include "coll/coll.h"
#include "comm/copy.h"
#include "comm/lane.h"
#include "job/job.h"

#include <stdlib.h>

/* Eight full TCP segments, with their headers. */
enum { TRADE_BYTES = 511 << 10 };

static int *shrunk(int *list, int count)
{
    int *copy = memcpy(tw_malloc((size_t)count * sizeof *list), list, (size_t)count * sizeof *list);
    free(list);
    return copy;
}

struct tw_circle *tw_circle_create(const struct tw_group *group, uint64_t key)
{
    size_t size = (size_t)group->size;
    struct tw_circle *circle = tw_calloc(1, sizeof *circle);
    circle->group = *group;
    circle->key = key;
    circle->host_of = tw_calloc(size, sizeof(int));
    int *locals = tw_calloc(size, sizeof(int)), *leaders = tw_calloc(size, sizeof(int));
    int *host_number =
        tw_calloc((size_t)tw_job.pes, sizeof(int)); /* from 1, by the neighbourhood's first PE */
    for (int rank = 0; rank < group->size; rank++) {
        int pe = tw_group_pe(group, rank), *number = &host_number[tw_job.leader_of[pe]];
        if (!*number) {
            leaders[circle->hosts] = rank;
            *number = ++circle->hosts;
        }
        circle->host_of[rank] = *number - 1;
        if (rank == group->rank)
            circle->local = circle->locals;
        if (tw_job_is_neighbour(pe))
            locals[circle->locals++] = rank;
    }
    free(host_number);
    circle->host = circle->host_of[group->rank];
    circle->local_ranks = shrunk(locals, circle->locals);
    circle->leader_ranks = shrunk(leaders, circle->hosts);
    circle->board = circle->locals > 1 ? tw_board_join(key, circle->locals) : NULL;
    return circle;
}

void tw_circle_destroy(struct tw_circle *circle)
{
    if (circle->board)
        tw_board_leave(circle->board);
    free(circle->host_of);
    free(circle->local_ranks);
    free(circle->leader_ranks);
    free(circle);
}

uint64_t tw_circle_next_key(struct tw_circle *circle) { return tw_hash(circle->key, ++circle->children); }

TW_INLINE bool has_reached(struct tw_note *note, uint64_t step)
{
    return atomic_load_explicit(&note->step, memory_order_acquire) == step;
}

static __attribute__((noinline)) void await_note(struct tw_circle *circle, int local, struct tw_note *note)
{
    TW_WAIT_FOR_PE(tw_circle_local_pe(circle, local), false, has_reached(note, circle->step),
                   &circle->board->bell);
}

TW_INLINE void arrive(struct tw_circle *circle, const void *data, size_t bytes)
{
    struct tw_board *board = circle->board;
    if (!board)
        return;
    uint64_t step = ++circle->step, digest = tw_call_digest(circle->call);
    struct tw_note *mine = &board->notes[circle->local][step & 1];
    struct labelled *labelled = &circle->labelled[step & 1];
    if (tw_unlikely(labelled->routine != tw_routine || labelled->digest != digest)) {
        tw_call_label(circle->call, &mine->label);
        *labelled = (struct labelled){ tw_routine, digest };
    }
    if (bytes)
        tw_copy(mine->data, data, bytes);
    mine->call = digest;
    atomic_store_explicit(&mine->step, step, memory_order_release);
}

TW_INLINE void await(struct tw_circle *circle)
{
    struct tw_board *board = circle->board;
    if (!board)
        return;
    uint64_t step = circle->step, digest = circle->labelled[step & 1].digest;
    for (int local = 0; local < circle->locals; local++) {
        struct tw_note *note = &board->notes[local][step & 1];
        if (local == circle->local)
            continue;
        if (!has_reached(note, step))
            await_note(circle, local, note);
        if (tw_unlikely(note->call != digest))
            tw_call_mismatch(circle->call, tw_circle_local_pe(circle, local), note->call, &note->label);
    }
    /* Not on arrival: a sleeper can do nothing until everyone has come, and by now the fence is cheap. */
    tw_event_signal(&board->bell);
    TW_PREFETCH_FOR_WRITE(board->notes[circle->local][~step & 1].step); /* everyone has finished with it */
}

void tw_circle_arrive(struct tw_circle *circle) { arrive(circle, NULL, 0); }
void tw_circle_await(struct tw_circle *circle) { await(circle); }

void tw_circle_meet(struct tw_circle *circle, const void *data, size_t bytes)
{
    arrive(circle, data, bytes);
    await(circle);
}

void tw_circle_put(int pe, void *dest, const void *data, size_t bytes)
{
    if (bytes)
        tw_put(&tw_library_context, dest, data, bytes, pe, false);
}

void tw_circle_trade(int pe, void *dest, const void *data, size_t bytes)
{
    for (size_t at = 0; at < bytes; at += TRADE_BYTES) {
        if (at)
            tw_wait_poll();
        tw_circle_put(pe, (char *)dest + at, (const char *)data + at,
                      TW_MIN(bytes - at, (size_t)TRADE_BYTES));
    }
}

void tw_circle_end_puts(struct tw_circle *circle, int pe)
{
    tw_lane_push(tw_library_context.lane, pe);
    tw_circle_send(circle, pe, NULL, 0);
}

/* Both partners give the operands in the same order, to get the same bits. */
static void fold_parcel(struct tw_circle *circle, int host, void *result, const void *mine,
                        struct tw_fold fold)
{
    size_t bytes = fold.count * fold.width;
    _Alignas(16) char small[TW_NOTE_BYTES];
    char *spare = result == mine && bytes > sizeof small ? tw_malloc(bytes) : NULL;
    char *theirs = result != mine ? result : spare ? spare : small;
    tw_circle_receive(circle, tw_circle_leader_pe(circle, host), theirs, bytes);
    if (bytes)
        fold.combine(result, host < circle->host ? theirs : mine, host < circle->host ? mine : theirs,
                     fold.count);
    free(spare);
}

/* Recursive doubling. Hosts beyond the largest power of two first hand their data to a partner within it. */
void tw_circle_fold_hosts(struct tw_circle *circle, void *result, const void *source, struct tw_fold fold)
{
    size_t bytes = fold.count * fold.width;
    int host = circle->host, core = 1 << (31 - __builtin_clz((unsigned)circle->hosts));
    if (host >= core) {
        tw_circle_send(circle, tw_circle_leader_pe(circle, host - core), source, bytes);
        tw_circle_receive(circle, tw_circle_leader_pe(circle, host - core), result, bytes);
        return;
    }
    bool has_extra = host + core < circle->hosts;
    if (has_extra) {
        fold_parcel(circle, host + core, result, source, fold);
        source = result;
    }
    for (int bit = 1; bit < core; bit *= 2, source = result) {
        tw_circle_send(circle, tw_circle_leader_pe(circle, host ^ bit), source, bytes);
        fold_parcel(circle, host ^ bit, result, source, fold);
    }
    if (has_extra)
        tw_circle_send(circle, tw_circle_leader_pe(circle, host + core), result, bytes);
}

void tw_circle_sync(struct tw_circle *circle)
{
    arrive(circle, NULL, 0);
    await(circle);
    if (circle->hosts == 1)
        return;
    if (circle->local == 0)
        tw_circle_fold_hosts(circle, NULL, NULL, (struct tw_fold){ 0 });
    tw_circle_meet(circle, NULL, 0);
    circle->unsynced = 0;
}

static void fold_notes(struct tw_circle *circle, void *result, const void *source, size_t bytes,
                       tw_combine_fn *combine, size_t count)
{
    _Alignas(16) char mine[TW_NOTE_BYTES]; /* our own note's cache line will be with its readers */
    tw_copy(mine, source, bytes);
    tw_circle_meet(circle, source, bytes);
    const void *so_far = circle->local == 0 ? mine : tw_circle_shown(circle, 0);
    for (int local = 1; local < circle->locals && (circle->hosts == 1 || circle->local == 0); local++) {
        combine(result, so_far, local == circle->local ? mine : tw_circle_shown(circle, local), count);
        so_far = result;
    }
}

void tw_circle_fold(struct tw_circle *circle, void *result, const void *source, struct tw_fold fold)
{
    size_t bytes = fold.count * fold.width;
    if (circle->group.size == 1)
        tw_copy(result, source, bytes);
    /* Every width divides the note's size. */
    for (size_t done = 0; circle->board && done < bytes; done += TW_NOTE_BYTES) {
        size_t piece = TW_MIN(bytes - done, (size_t)TW_NOTE_BYTES);
        fold_notes(circle, (char *)result + done, (const char *)source + done, piece, fold.combine,
                   piece == bytes ? fold.count : piece / fold.width);
    }
    if (circle->hosts == 1)
        return;
    if (circle->local == 0)
        tw_circle_fold_hosts(circle, result, circle->board ? result : source, fold);
    for (size_t done = 0; circle->board && done < bytes; done += TW_NOTE_BYTES) {
        size_t piece = TW_MIN(bytes - done, (size_t)TW_NOTE_BYTES);
        tw_circle_meet(circle, (char *)result + done, circle->local == 0 ? piece : 0);
        if (circle->local != 0)
            memcpy((char *)result + done, tw_circle_shown(circle, 0), piece);
    }
}

bool tw_circle_agree(struct tw_circle *circle, struct tw_call call, bool yes)
{
    uint64_t all = yes;
    circle->call = call;
    tw_circle_fold(circle, &all, &all, (struct tw_fold){ tw_combiner(TW_UINT64, TW_AND), 1, sizeof all });
    return all;
}

void tw_coll_sync(struct tw_circle *circle)
{
    tw_circle_sync_as(circle, (struct tw_call){ .kind = TW_CALL_SYNC });
}

void tw_coll_barrier(struct tw_circle *circle)
{
    /* The sync itself publishes this PE's stores, so the fence of a full quiet is not needed. */
    if (tw_context_defers(&tw_default_context))
        tw_quiet_deferred(&tw_default_context);
    tw_circle_sync_as(circle, (struct tw_call){ .kind = tw_settings.check ? TW_CALL_BARRIER : TW_CALL_SYNC });
}
