/* Teams: a communicator with a configuration and a lifetime. Splits and destroy are collective over the team.
 */
#pragma once

#include "base/handles.h"
#include "coll/coll.h"
#include "job/group.h"

#include <stdatomic.h>

struct tw_team {
    struct tw_handle handle;
    struct tw_group group;
    struct tw_communicator *comm;
    int configured_contexts; /* only reported back */
    struct tw_list contexts;
    atomic_uint holders; /* the program, and each request made on it */
    atomic_bool alive;
    uint64_t background_count; /* the background collectives made on it so far */
};
extern struct tw_team tw_team_world TW_HIDDEN, tw_team_shared TW_HIDDEN;

void tw_teams_start(void);
void tw_teams_stop(void);

/* False on every PE, with NULL teams, for bad arguments or past TW_TEAM_LIMIT. A PE left out gets NULL. */
bool tw_team_split_strided(struct tw_team *parent, int start, int stride, int size, struct tw_team **team);
bool tw_team_split_2d(struct tw_team *parent, int xrange, struct tw_team **row, struct tw_team **column);

/* Also destroys the contexts made on it. */
void tw_team_destroy(struct tw_team *team);
void tw_team_hold(struct tw_team *team);
void tw_team_release(struct tw_team *team);
