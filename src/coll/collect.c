#include "base/error.h"
#include "coll/circle.h"
#include "coll/coll.h"
#include "comm/copy.h"
#include "comm/progress.h"

#include <stdlib.h>
#include <sys/uio.h>

/* Where each rank's block lies in dest: by a table of size + 1 offsets, or evenly. */
struct layout {
    char *dest;
    const uint64_t *offsets;
    size_t even;
};

static size_t start_of(const struct layout *layout, int rank)
{
    return layout->offsets ? layout->offsets[rank] : (size_t)rank * layout->even;
}

static size_t size_of(const struct layout *layout, int rank)
{
    return start_of(layout, rank + 1) - start_of(layout, rank);
}

/* Copies the locals' blocks into dest: everyone's dest on a lone host, and otherwise the leader's. Returns
 * whether a source was read in place, so that its owner must wait. */
static bool gather_locals(struct tw_circle *circle, const struct layout *layout, const void *source)
{
    size_t mine = size_of(layout, circle->group.rank);
    if (!circle->board) {
        if (mine)
            tw_copy(layout->dest + start_of(layout, circle->group.rank), source, mine);
        return false;
    }
    struct tw_symaddr place =
        mine > TW_NOTE_BYTES ? tw_map_symaddr(source, mine, false) : (struct tw_symaddr){ 0 };
    tw_circle_meet(circle, mine > TW_NOTE_BYTES ? &place : source,
                   mine > TW_NOTE_BYTES ? sizeof place : mine);
    bool in_place = false;
    for (int local = 0; local < circle->locals && (circle->hosts == 1 || circle->local == 0); local++) {
        int rank = circle->local_ranks[local];
        const void *block = tw_circle_shown(circle, local);
        if (size_of(layout, rank) > TW_NOTE_BYTES) {
            block = tw_map_reach(*(const struct tw_symaddr *)block, tw_circle_local_pe(circle, local));
            in_place = true;
        }
        tw_copy(layout->dest + start_of(layout, rank), block, size_of(layout, rank));
    }
    return in_place;
}

/* The blocks of `hosts` hosts from `first` on, cyclically, as runs of consecutive ranks. */
struct runs {
    const struct tw_circle *circle;
    const struct layout *layout;
    int first, hosts, rank;
};

static bool is_in(const struct runs *runs, int rank)
{
    int hosts = runs->circle->hosts;
    return (runs->circle->host_of[rank] - runs->first + hosts) % hosts < runs->hosts;
}

static bool next_run(struct runs *runs, struct iovec *run)
{
    int size = runs->circle->group.size;
    while (runs->rank < size && !(is_in(runs, runs->rank) && size_of(runs->layout, runs->rank)))
        runs->rank++;
    size_t start = start_of(runs->layout, runs->rank);
    while (runs->rank < size && is_in(runs, runs->rank))
        runs->rank++;
    *run = (struct iovec){ runs->layout->dest + start, start_of(runs->layout, runs->rank) - start };
    return run->iov_len > 0;
}

/* Room for the runs side by side: dest itself if there is at most one, and otherwise a buffer to be freed. */
static struct iovec room_for(struct runs runs, bool *packed)
{
    struct iovec room = { 0 }, run;
    for (*packed = false; next_run(&runs, &run); room.iov_len += run.iov_len) {
        *packed = room.iov_base != NULL;
        room.iov_base = run.iov_base;
    }
    if (*packed)
        room.iov_base = tw_malloc(room.iov_len);
    return room;
}

static void send_runs(struct tw_circle *circle, int pe, struct runs runs)
{
    bool packed;
    struct iovec room = room_for(runs, &packed), run;
    for (char *at = room.iov_base; packed && next_run(&runs, &run); at += run.iov_len)
        memcpy(at, run.iov_base, run.iov_len);
    tw_circle_send(circle, pe, room.iov_base, room.iov_len);
    free(packed ? room.iov_base : NULL);
}

static void receive_runs(struct tw_circle *circle, int pe, struct runs runs)
{
    bool packed;
    struct iovec room = room_for(runs, &packed), run;
    tw_circle_receive(circle, pe, room.iov_base, room.iov_len);
    for (const char *at = room.iov_base; packed && next_run(&runs, &run); at += run.iov_len)
        memcpy(run.iov_base, at, run.iov_len);
    free(packed ? room.iov_base : NULL);
}

/* A step of Bruck's allgather, which doubles the run of hosts whose blocks a leader holds. */
struct step {
    int to, from;
    struct runs ours, theirs;
};

static struct step step_of(const struct tw_circle *circle, const struct layout *layout, int held)
{
    int hosts = circle->hosts, giver = (circle->host + held) % hosts, moving = TW_MIN(held, hosts - held);
    return (struct step){ .to = tw_circle_leader_pe(circle, (circle->host - held + hosts) % hosts),
                          .from = tw_circle_leader_pe(circle, giver),
                          .ours = { circle, layout, circle->host, moving, 0 },
                          .theirs = { circle, layout, giver, moving, 0 } };
}

static void gather_hosts_by_parcels(struct tw_circle *circle, const struct layout *layout)
{
    for (int held = 1; held < circle->hosts; held *= 2) {
        struct step step = step_of(circle, layout, held);
        send_runs(circle, step.to, step.ours);
        receive_runs(circle, step.from, step.theirs);
    }
}

/* A leader with no locals passes its source, and copies that into its own dest only once it is on its way. */
static void gather_hosts_by_puts(struct tw_circle *circle, const struct layout *layout, const void *source)
{
    /* All must have come. Those with uneven blocks have met over the sizes. The rest meet by the steps that
     * parcels take, where a member that gave a smaller size is found out. */
    if (!layout->offsets)
        gather_hosts_by_parcels(circle, &(struct layout){ .dest = layout->dest });
    for (int held = 1; held < circle->hosts; held *= 2, source = NULL) {
        struct step step = step_of(circle, layout, held);
        for (struct iovec run; next_run(&step.ours, &run);)
            tw_circle_trade(step.to, run.iov_base, source ? source : run.iov_base, run.iov_len);
        tw_circle_end_puts(circle, step.to);
        if (source) {
            tw_progress_stay();
            gather_locals(circle, layout, source);
        }
        tw_circle_await_puts(circle, step.from);
    }
}

/* Such a source would be overwritten while it is being read. */
static void refuse_overlap(const struct layout *layout, int rank, size_t total, const char *source)
{
    uintptr_t from = (uintptr_t)source, dest = (uintptr_t)layout->dest;
    if (size_of(layout, rank) && from < dest + total && dest < from + size_of(layout, rank) &&
        from != dest + start_of(layout, rank))
        tw_fatal("the source at %p overlaps the dest at %p. Collect into a separate array.",
                 (const void *)source, (void *)layout->dest);
}

static void collect(struct tw_circle *circle, const struct layout *layout, const void *source)
{
    size_t total = start_of(layout, circle->group.size);
    if (!total) {
        tw_circle_sync(circle);
        return;
    }
    struct tw_symaddr place = tw_map_symaddr(layout->dest, total, true);
    bool by_puts = circle->hosts > 1 && total > TW_EAGER_BYTES;
    if (by_puts || size_of(layout, circle->group.rank) > TW_NOTE_BYTES)
        refuse_overlap(layout, circle->group.rank, total, source);
    if (by_puts && !circle->board) {
        gather_hosts_by_puts(circle, layout, source);
        return;
    }
    bool in_place = gather_locals(circle, layout, source);
    if (circle->hosts == 1) {
        if (in_place)
            tw_circle_meet(circle, NULL, 0);
        return;
    }
    if (circle->local == 0 && by_puts)
        gather_hosts_by_puts(circle, layout, NULL);
    else if (circle->local == 0)
        gather_hosts_by_parcels(circle, layout);
    tw_circle_meet(circle, NULL, 0);
    if (circle->local != 0)
        memcpy(layout->dest, tw_map_reach(place, tw_circle_local_pe(circle, 0)), total);
    tw_circle_meet(circle, NULL, 0);
}

void tw_coll_fcollect(struct tw_circle *circle, void *dest, const void *source, size_t bytes)
{
    if (bytes > SIZE_MAX / (size_t)circle->group.size)
        tw_map_refuse(dest, SIZE_MAX);
    circle->call = (struct tw_call){ TW_CALL_FCOLLECT, bytes, 0 };
    collect(circle, &(struct layout){ .dest = dest, .even = bytes }, source);
}

void (*tw_collect_observer)(const void *dest, size_t bytes);

void tw_coll_collect(struct tw_circle *circle, void *dest, const void *source, size_t bytes)
{
    size_t size = (size_t)circle->group.size;
    if (bytes)
        tw_map_symaddr(dest, bytes, true); /* this also keeps the sum from overflowing */
    uint64_t *offsets = tw_calloc(size + 1, sizeof *offsets);
    offsets[circle->group.rank + 1] = bytes;
    circle->call = (struct tw_call){ .kind = TW_CALL_COLLECT };
    tw_circle_fold(circle, offsets + 1, offsets + 1,
                   (struct tw_fold){ tw_combiner(TW_UINT64, TW_OR), size, sizeof *offsets });
    for (size_t rank = 0; rank < size; rank++)
        offsets[rank + 1] += offsets[rank];
    if (tw_collect_observer)
        tw_collect_observer(dest, offsets[size]);
    collect(circle, &(struct layout){ .dest = dest, .offsets = offsets }, source);
    free(offsets);
}
