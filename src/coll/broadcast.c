#include "base/error.h"
#include "base/settings.h"
#include "coll/circle.h"
#include "coll/coll.h"
#include "comm/copy.h"

/* From this size the holder, who would only wait, does a share of each local's copy. */
enum { SHARED_COPY_BYTES = 16 << 10 };

/* A root need not wait for anyone, but may get only this far ahead, counting each call as at least 1 KiB. */
enum { RUN_AHEAD_BYTES = 2 << 20, CALL_WEIGHT = 1 << 10 };

/* Large data is put, once the child has said where. Meanwhile its head travels as a parcel, which
 * also lets a child that expects another size find that out. */
enum { HEAD_BYTES = 16 << 10 };
struct where {
    uint64_t space, offset;
};

static void send_down(struct tw_circle *circle, int child, const char *data, size_t bytes)
{
    if (bytes <= TW_EAGER_BYTES) {
        tw_circle_send(circle, child, data, bytes);
        return;
    }
    tw_circle_send(circle, child, data, HEAD_BYTES);
    struct where where;
    tw_circle_receive(circle, child, &where, sizeof where);
    if (where.segment >= TW_SEGMENTS)
        tw_fatal("a message from PE %d is out of range. Check that the network is sound.", child);
    char *dest = tw_map.segments[where.segment].base + where.offset;
    tw_circle_put(child, dest + HEAD_BYTES, data + HEAD_BYTES, bytes - HEAD_BYTES);
    tw_circle_end_puts(circle, child);
}

static void take_from(struct tw_circle *circle, int parent, void *dest, size_t bytes)
{
    if (bytes <= TW_EAGER_BYTES) {
        tw_circle_receive(circle, parent, dest, bytes);
        return;
    }
    struct tw_symaddr place = tw_map_symaddr(dest, bytes, true);
    tw_circle_send(circle, parent, &(struct where){ place.segment, place.offset }, sizeof(struct where));
    tw_circle_receive(circle, parent, dest, HEAD_BYTES);
    tw_circle_await_puts(circle, parent);
}

/* A binomial tree of the leaders. */
static void among_hosts(struct tw_circle *circle, void *dest, const void *data, size_t bytes, int root)
{
    int hosts = circle->hosts, root_host = circle->host_of[root],
        turn = (circle->host - root_host + hosts) % hosts;
    int reach = turn ? turn & -turn : 2 << (31 - __builtin_clz((unsigned)hosts));
    if (turn)
        take_from(circle, tw_circle_leader_pe(circle, (turn - reach + root_host) % hosts), dest, bytes);
    for (reach /= 2; reach; reach /= 2)
        if (turn + reach < hosts)
            send_down(circle, tw_circle_leader_pe(circle, (turn + reach + root_host) % hosts), data, bytes);
}

static char *shown_by(const struct tw_circle *circle, int local)
{
    return tw_map_reach(*(const struct tw_symaddr *)tw_circle_shown(circle, local),
                        tw_circle_local_pe(circle, local));
}

/* Shows the holder's data to the locals: the bytes if they fit a note, and otherwise their place. Then the
 * others show their dest, since programs often give a root's unused one another address. */
static const char *show(struct tw_circle *circle, int holder, void *dest, const void *data, size_t bytes)
{
    bool holding = circle->local == holder;
    if (!circle->board)
        return data;
    if (bytes <= TW_NOTE_BYTES) {
        tw_circle_meet(circle, data, holding ? bytes : 0);
        return tw_circle_shown(circle, holder);
    }
    struct tw_symaddr place = tw_map_symaddr(holding ? data : dest, bytes, !holding);
    tw_circle_meet(circle, &place, sizeof place);
    return shown_by(circle, holder);
}

static void among_locals(struct tw_circle *circle, void *dest, const char *data, size_t bytes, int holder,
                         bool to_holder)
{
    bool holder_helps = !to_holder && bytes >= SHARED_COPY_BYTES && circle->board;
    size_t share = holder_helps ? bytes / (size_t)circle->locals / 64 * 64 : 0;
    if (circle->local != holder || to_holder)
        tw_copy(dest, data, bytes - share);
    for (int local = 0; share && circle->local == holder && local < circle->locals; local++)
        if (local != holder)
            memcpy(shown_by(circle, local) + bytes - share, data + bytes - share, share);
    if (bytes > TW_NOTE_BYTES)
        tw_circle_meet(circle, NULL, 0);
}

void tw_coll_broadcast(struct tw_circle *circle, void *dest, const void *source, size_t bytes, int root,
                       bool to_root_too)
{
    circle->call = (struct tw_call){ TW_CALL_BROADCAST, bytes, (uint64_t)root };
    circle->unsynced += circle->hosts > 1 && bytes <= TW_EAGER_BYTES ? bytes + CALL_WEIGHT : 0;
    /* PEs that disagree on the root might never hear from each other, so checking makes them meet first. */
    if (!bytes || tw_settings.check || circle->unsynced > RUN_AHEAD_BYTES)
        tw_circle_sync(circle);
    if (!bytes)
        return;
    tw_map_symaddr(dest, bytes, true); /* refuses a bad one before anything is written */
    int root_host = circle->host_of[root], holder = 0;
    if (circle->host != root_host) {
        if (circle->local == 0)
            among_hosts(circle, dest, dest, bytes, root);
        among_locals(circle, dest, show(circle, holder, dest, dest, bytes), bytes, holder, false);
        return;
    }
    while (circle->local_ranks[holder] != root)
        holder++;
    const char *data = show(circle, holder, dest, source, bytes);
    if (circle->local == 0 && circle->hosts > 1)
        among_hosts(circle, dest, data, bytes, root);
    among_locals(circle, dest, data, bytes, holder, to_root_too);
}
