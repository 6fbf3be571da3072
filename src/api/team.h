/* The cores of the routines that manage teams. Each takes the invalid team where the specification does. */
#pragma once

#include "api/entry.h"
#include "api/handle.h"

/* The invalid team's group has a size and rank of -1. */
const struct tw_group *tw_api_team_group(const struct tw_entry *entry, shmem_team_t team);
int tw_api_team_config(const struct tw_entry *entry, shmem_team_t team, long mask,
                       shmem_team_config_t *config);
int tw_api_team_translate(const struct tw_entry *entry, shmem_team_t from, int pe, shmem_team_t to);
void *tw_api_team_pointer(const struct tw_entry *entry, shmem_team_t team, const void *address, int pe);

struct tw_new_team {
    const shmem_team_config_t *config;
    long mask;
    shmem_team_t *handle;
};

int tw_api_split_strided(const struct tw_entry *entry, shmem_team_t parent, int start, int stride, int size,
                         struct tw_new_team child);
int tw_api_split_2d(const struct tw_entry *entry, shmem_team_t parent, int xrange, struct tw_new_team row,
                    struct tw_new_team column);
void tw_api_team_destroy(const struct tw_entry *entry, shmem_team_t team);
