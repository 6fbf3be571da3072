#include "api/handle.h"

#include "base/error.h"
#include "job/job.h"

void tw_refuse_context(shmem_ctx_t handle)
{
    if (handle == SHMEM_CTX_INVALID)
        tw_fatal("the context is SHMEM_CTX_INVALID. Check the result of the call that created it.");
    tw_fatal("the context has been destroyed, by itself or with its team. Destroy it after its last use.");
}

void tw_refuse_team(shmem_team_t handle)
{
    if (handle == SHMEM_TEAM_INVALID)
        tw_fatal("the team is SHMEM_TEAM_INVALID. A PE that a split leaves out must skip the team's calls.");
    tw_fatal("the team has been destroyed. Destroy it after its last use.");
}

void tw_refuse_pe(const struct tw_context *context, int pe)
{
    tw_fatal("PE %d is out of range. Give a PE from 0 to %d%s.", pe, context->group.size - 1,
             context->group.size == tw_job.pes ? "" : ", numbered within the context's team");
}
