#include "coll/algorithms.h"
#include "coll/participants.h"
#include "coll/slice.h"

/* From here, doubling must not send the data more than twice. */
enum { HALVING_BYTES = 4 << 10 };

static struct tw_ref new_scratch(struct tw_schedule *schedule, size_t bytes)
{
    return tw_schedule_scratch(schedule, schedule->scratch_bytes, bytes);
}

/* The window is the sum of the last `distance` sources, up to this one. */
static void double_windows(struct tw_schedule *schedule, const struct tw_participants *all, size_t bytes)
{
    struct tw_ref dest = tw_ref(TW_DEST, 0), window = tw_ref(TW_SOURCE, 0);
    struct tw_ref received = new_scratch(schedule, bytes), sum = new_scratch(schedule, bytes);
    for (int distance = 1; distance < all->count; distance *= 2) {
        struct tw_ref earlier = distance == 1 ? dest : received;
        if (distance < all->count - all->self)
            tw_schedule_send(schedule, tw_participant(all, all->self + distance), window, bytes);
        if (distance <= all->self)
            tw_schedule_receive(schedule, tw_participant(all, all->self - distance), earlier, bytes);
        tw_schedule_end_round(schedule);
        if (distance > all->self)
            continue;
        if (2 * distance < all->count - all->self)
            tw_schedule_reduce(schedule, sum, earlier, window, bytes);
        window = sum;
        if (distance > 1)
            tw_schedule_reduce(schedule, dest, earlier, dest, bytes);
    }
}

/* Halving takes a power of two of positions, so the first `pairs` positions are two participants each. The
 * second of a pair acts for both. */
struct halving {
    const struct tw_participants *all;
    int levels, pairs, position;
};

static int partner_at(const struct halving *h, int level)
{
    int position = h->position ^ 1 << level;
    return tw_participant(h->all, position < h->pairs ? 2 * position + 1 : position + h->pairs);
}

/* At each level, a lower and an upper group of positions meet. This one keeps half of its slice. */
struct level {
    struct tw_slice kept, given;
    struct tw_ref lower_sum, spare; /* each for the half that is kept */
};

/* `sum` is the sum of this position's group, over its slice. */
static void halve(struct tw_schedule *schedule, const struct halving *h, struct tw_ref sum, size_t bytes,
                  struct level *levels)
{
    struct tw_slice whole = { 0, bytes };
    for (int i = 0; i < h->levels; whole = levels[i++].kept) {
        bool upper = h->position >> i & 1;
        struct tw_slice kept = tw_slice_half(whole, upper), given = tw_slice_half(whole, !upper);
        struct tw_ref mine = tw_ref(sum.buffer, sum.offset + kept.start - whole.start);
        struct tw_ref theirs = new_scratch(schedule, tw_slice_bytes(kept));
        tw_schedule_send(schedule, partner_at(h, i),
                         tw_ref(sum.buffer, sum.offset + given.start - whole.start), tw_slice_bytes(given));
        tw_schedule_receive(schedule, partner_at(h, i), theirs, tw_slice_bytes(kept));
        tw_schedule_end_round(schedule);
        sum = upper ? new_scratch(schedule, tw_slice_bytes(kept)) : theirs;
        levels[i] = (struct level){ kept, given, upper ? theirs : mine, sum };
        if (i + 1 < h->levels)
            tw_schedule_reduce(schedule, sum, levels[i].lower_sum, upper ? mine : theirs,
                               tw_slice_bytes(kept));
    }
}

/* Dest holds the prefix of both groups, over the kept half, unless they are the first. That is the lower
 * group's prefix too. The upper group's also has the lower one's sum. */
static void double_prefix(struct tw_schedule *schedule, const struct halving *h, int i,
                          const struct level *level)
{
    bool upper = h->position >> i & 1, has_prefix = h->position >> (i + 1);
    struct tw_ref prefix = tw_ref(TW_DEST, level->kept.start);
    size_t bytes = tw_slice_bytes(level->kept);
    if (!upper && has_prefix)
        tw_schedule_reduce(schedule, level->spare, prefix, level->lower_sum, bytes);
    if (!upper)
        tw_schedule_send(schedule, partner_at(h, i), has_prefix ? level->spare : level->lower_sum, bytes);
    else if (has_prefix)
        tw_schedule_send(schedule, partner_at(h, i), prefix, bytes);
    if (upper || has_prefix)
        tw_schedule_receive(schedule, partner_at(h, i), tw_ref(TW_DEST, level->given.start),
                            tw_slice_bytes(level->given));
    tw_schedule_end_round(schedule);
    if (upper && has_prefix)
        tw_schedule_reduce(schedule, prefix, prefix, level->lower_sum, bytes);
    else if (upper)
        tw_schedule_copy(schedule, prefix, level->lower_sum, bytes);
}

static void halve_and_double(struct tw_schedule *schedule, const struct halving *h, struct tw_ref sum,
                             size_t bytes)
{
    struct level levels[32];
    halve(schedule, h, sum, bytes, levels);
    for (int i = h->levels - 1; i >= 0; i--)
        double_prefix(schedule, h, i, &levels[i]);
}

static void scan_as_pair(struct tw_schedule *schedule, const struct halving *h, size_t bytes)
{
    struct tw_ref source = tw_ref(TW_SOURCE, 0), dest = tw_ref(TW_DEST, 0);
    int other = tw_participant(h->all, h->all->self ^ 1);
    if (h->all->self % 2 == 0) {
        tw_schedule_send(schedule, other, source, bytes);
        if (h->position)
            tw_schedule_receive(schedule, other, dest, bytes);
        return;
    }
    struct tw_ref theirs = new_scratch(schedule, bytes), sum = new_scratch(schedule, bytes);
    tw_schedule_receive(schedule, other, theirs, bytes);
    tw_schedule_end_round(schedule);
    tw_schedule_reduce(schedule, sum, theirs, source, bytes);
    halve_and_double(schedule, h, sum, bytes);
    if (!h->position) {
        tw_schedule_copy(schedule, dest, theirs, bytes);
        return;
    }
    tw_schedule_send(schedule, other, dest, bytes);
    tw_schedule_end_round(schedule);
    tw_schedule_reduce(schedule, dest, dest, theirs, bytes);
}

void tw_plan_exscan(struct tw_schedule *schedule, const struct tw_layout *layout, size_t bytes)
{
    struct tw_participants all =
        layout->form == TW_LAYOUT_BLOCKED ? tw_leaders(layout, layout->node_rank) : tw_all_members(layout);
    int levels = tw_floor_log2(all.count), pairs = all.count - (1 << levels);
    if (all.count <= 4 || bytes < HALVING_BYTES)
        double_windows(schedule, &all, bytes);
    else if (all.self < 2 * pairs)
        scan_as_pair(schedule, &(struct halving){ &all, levels, pairs, all.self / 2 }, bytes);
    else
        halve_and_double(schedule, &(struct halving){ &all, levels, pairs, all.self - pairs },
                         tw_ref(TW_SOURCE, 0), bytes);
}
