#include "coll/team.h"

#include "base/error.h"
#include "coll/communicator.h"
#include "comm/context.h"
#include "job/job.h"

enum { WORLD_KEY = 1, SHARED_KEY = 2 };

struct tw_team tw_team_world, tw_team_shared;

static struct tw_lock teams_lock; /* guards these two */
static struct tw_handles pool = { sizeof(struct tw_team), TW_TEAM_LIMIT, .quarantine = 64 };
static int reserved_count;

static void set_up(struct tw_team *team, const struct tw_group *group, uint64_t key)
{
    *team = (struct tw_team){ .handle = team->handle,
                              .group = *group,
                              .comm = tw_communicator_create(group, key),
                              .holders = 1,
                              .alive = true };
}

static void tear_down(struct tw_team *team)
{
    atomic_store(&team->alive, false);
    tw_communicator_destroy(team->comm);
    team->comm = NULL;
}

void tw_teams_start(void)
{
    struct tw_group world = tw_group_world(), neighbours = tw_group_neighbours();
    set_up(&tw_team_world, &world, tw_hash(0, WORLD_KEY));
    set_up(&tw_team_shared, &neighbours, tw_hash(0, SHARED_KEY));
}

/* The records stay, so that a handle from before finalize is still seen to be stale. */
void tw_teams_stop(void)
{
    struct tw_team *team;
    for (uint32_t number = 0; (team = tw_handles_at(&pool, number)); number++) {
        if (team->comm) {
            tear_down(team);
            tw_handles_release(&pool, &team->handle);
        }
    }
    tear_down(&tw_team_world);
    tear_down(&tw_team_shared);
    reserved_count = 0;
}

/* A negative count gives reservations back. */
static bool reserve(int count)
{
    tw_lock(&teams_lock);
    bool room = reserved_count + count <= TW_TEAM_LIMIT;
    reserved_count += room ? count : 0;
    tw_unlock(&teams_lock);
    return room;
}

/* Reserves this PE's teams, unless some member of the parent cannot. */
static bool reserve_everywhere(struct tw_team *parent, int count, struct tw_call call)
{
    bool room = reserve(count), everywhere = tw_coll_agree(parent->comm, call, room);
    if (room && !everywhere)
        reserve(-count);
    return everywhere;
}

static struct tw_team *create(const struct tw_group *group, uint64_t key)
{
    tw_lock(&teams_lock);
    struct tw_team *team = tw_handles_take(&pool);
    tw_unlock(&teams_lock);
    if (!team)
        tw_fatal_system("allocate private memory");
    set_up(team, group, tw_hash(key, (uint64_t)tw_group_pe(group, 0)));
    return team;
}

bool tw_team_split_strided(struct tw_team *parent, int start, int stride, int size, struct tw_team **team)
{
    struct tw_group group;
    struct tw_call call = { TW_CALL_SPLIT, (uint32_t)size,
                            (uint32_t)start | (uint64_t)(uint32_t)stride << 32 };
    *team = NULL;
    if (!tw_group_subset(&parent->group, start, stride, size, &group) ||
        !reserve_everywhere(parent, group.rank >= 0, call))
        return false;
    uint64_t key = tw_communicator_next_key(parent->comm);
    if (group.rank >= 0)
        *team = create(&group, key);
    return true;
}

bool tw_team_split_2d(struct tw_team *parent, int xrange, struct tw_team **row, struct tw_team **column)
{
    int size = parent->group.size, width = TW_MIN(xrange, size);
    *row = *column = NULL;
    if (xrange < 1 || !reserve_everywhere(parent, 2, (struct tw_call){ TW_CALL_SPLIT, (uint64_t)width, 0 }))
        return false;
    int x = parent->group.rank % width, row_start = parent->group.rank - x;
    struct tw_group group;
    tw_group_subset(&parent->group, row_start, 1, TW_MIN(width, size - row_start), &group);
    *row = create(&group, tw_communicator_next_key(parent->comm));
    tw_group_subset(&parent->group, x, width, (size - x + width - 1) / width, &group);
    *column = create(&group, tw_communicator_next_key(parent->comm));
    return true;
}

void tw_team_hold(struct tw_team *team) { atomic_fetch_add(&team->holders, 1); }

void tw_team_release(struct tw_team *team)
{
    if (atomic_fetch_sub(&team->holders, 1) != 1)
        return;
    tear_down(team);
    tw_lock(&teams_lock);
    tw_handles_release(&pool, &team->handle);
    reserved_count--;
    tw_unlock(&teams_lock);
}

/* It need not synchronise: the node area lasts until its last member detaches, and the key is never used
 * again. */
void tw_team_destroy(struct tw_team *team)
{
    tw_context_destroy_all(&team->contexts);
    atomic_store(&team->alive, false);
    tw_team_release(team);
}
