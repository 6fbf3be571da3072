/* The predefined handles as symbols. shmem.h hides each name behind a macro, so the values are repeated here,
 * and a test compares them. */
#pragma GCC visibility push(default)
#include <shmem.h>

#undef SHMEM_TEAM_INVALID
#undef SHMEM_TEAM_WORLD
#undef SHMEM_TEAM_SHARED
#undef SHMEM_CTX_INVALID
#undef SHMEM_CTX_DEFAULT

const shmem_team_t SHMEM_TEAM_INVALID = NULL;
const shmem_team_t SHMEM_TEAM_WORLD = (shmem_team_t)1;
const shmem_team_t SHMEM_TEAM_SHARED = (shmem_team_t)2;
const shmem_ctx_t SHMEM_CTX_INVALID = NULL;
const shmem_ctx_t SHMEM_CTX_DEFAULT = (shmem_ctx_t)1;
