#include "api/team.h"

#include "api/setup.h"
#include "comm/forall.h"

const struct tw_group *tw_api_team_group(const struct tw_entry *entry, shmem_team_t team)
{
    static const struct tw_group nobody = { .size = -1, .rank = -1 };
    tw_api_enter(entry);
    return team == SHMEM_TEAM_INVALID ? &nobody : &tw_live_team(team)->group;
}

static bool selects_contexts(long mask, const shmem_team_config_t *config)
{
    if ((mask & SHMEM_TEAM_NUM_CONTEXTS) && !config)
        tw_fatal("the configuration is NULL but its mask is not 0. Give a configuration, or a mask of 0.");
    return mask & SHMEM_TEAM_NUM_CONTEXTS;
}

int tw_api_team_config(const struct tw_entry *entry, shmem_team_t team, long mask,
                       shmem_team_config_t *config)
{
    tw_api_enter(entry);
    if (team == SHMEM_TEAM_INVALID)
        return 1;
    if (selects_contexts(mask, config))
        config->num_contexts = tw_live_team(team)->configured_contexts;
    return 0;
}

/* A member's number in the world, or -1. */
static int member(const struct tw_group *group, int rank)
{
    return rank >= 0 && rank < group->size ? tw_group_pe(group, rank) : -1;
}

int tw_api_team_translate(const struct tw_entry *entry, shmem_team_t from, int pe, shmem_team_t to)
{
    int world_pe = member(tw_api_team_group(entry, from), pe);
    return world_pe < 0 || to == SHMEM_TEAM_INVALID ? -1 : tw_group_rank(&tw_live_team(to)->group, world_pe);
}

void *tw_api_team_pointer(const struct tw_entry *entry, shmem_team_t team, const void *address, int pe)
{
    return tw_job.pes == 0 ? NULL : tw_api_pointer(address, member(tw_api_team_group(entry, team), pe));
}

static void hand_over(struct tw_team *team, struct tw_new_team request)
{
    if (team && selects_contexts(request.mask, request.config))
        team->configured_contexts = request.config->num_contexts;
    *request.handle = tw_team_handle(team);
}

static bool enter_split(const struct tw_entry *entry, shmem_team_t parent)
{
    bool checked = tw_api_enter_checked(entry);
    tw_forall_forbid();
    if (checked && parent != SHMEM_TEAM_INVALID)
        tw_check_collective(&(struct tw_checked_collective){ .group = &tw_live_team(parent)->group });
    return checked;
}

int tw_api_split_strided(const struct tw_entry *entry, shmem_team_t parent, int start, int stride, int size,
                         struct tw_new_team child)
{
    bool checked = enter_split(entry, parent);
    struct tw_team *team = NULL;
    bool made = parent != SHMEM_TEAM_INVALID &&
                tw_team_split_strided(tw_live_team(parent), start, stride, size, &team);
    hand_over(team, child);
    tw_api_leave(checked);
    return !made;
}

int tw_api_split_2d(const struct tw_entry *entry, shmem_team_t parent, int xrange, struct tw_new_team row,
                    struct tw_new_team column)
{
    bool checked = enter_split(entry, parent);
    struct tw_team *row_team = NULL, *column_team = NULL;
    bool made = parent != SHMEM_TEAM_INVALID &&
                tw_team_split_2d(tw_live_team(parent), xrange, &row_team, &column_team);
    hand_over(row_team, row);
    hand_over(column_team, column);
    tw_api_leave(checked);
    return !made;
}

void tw_api_team_destroy(const struct tw_entry *entry, shmem_team_t team)
{
    if (team == SHMEM_TEAM_INVALID || tw_runtime_exiting())
        return;
    bool checked = tw_api_enter_checked(entry);
    tw_forall_forbid();
    if (team == SHMEM_TEAM_WORLD || team == SHMEM_TEAM_SHARED)
        tw_fatal("a predefined team cannot be destroyed. Destroy only teams that a split created.");
    if (checked)
        tw_check_completion((struct tw_scope){ .team = tw_live_team(team) });
    tw_team_destroy(tw_live_team(team));
    tw_api_leave(checked);
}
