#include "job/launcher_env.h"

#include "base/compiler.h"

#include <limits.h>
#include <pwd.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#define ANY_LAUNCHER "Use oshrun, srun --mpi=pmix, prterun, Open MPI's mpirun or mpiexec.hydra."

/* Inner launchers come first: any of them may run inside a step of Slurm's. */
static const struct launcher {
    const char *name, *size, *rank, *remedy;
    bool ranks_scripts; /* it sets the rank in a batch script too, where there is no size */
} launchers[] = {
    { "mpirun", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_RANK", ANY_LAUNCHER, false },
    { "mpirun_rsh", "MV2_COMM_WORLD_SIZE", "MV2_COMM_WORLD_RANK", ANY_LAUNCHER, false },
    { "jsrun", "JSM_NAMESPACE_SIZE", "JSM_NAMESPACE_RANK", ANY_LAUNCHER, false },
    { "Flux", "FLUX_JOB_SIZE", "FLUX_TASK_RANK", "Use flux run -o pmi=simple.", false },
    { "srun", "SLURM_STEP_NUM_TASKS", "SLURM_PROCID", "Use srun --mpi=pmix or srun --mpi=pmi2.", true },
    { "PALS", "PMI_SIZE", "PALS_RANKID", "Use mpiexec --pmi=pmix.", false },
    { "aprun", "PMI_SIZE", "ALPS_APP_PE", ANY_LAUNCHER, false },
    { "the launcher", "PMI_SIZE", "PMI_ID", ANY_LAUNCHER, false },
    { "the launcher", "PMI_SIZE", "PMI_RANK", ANY_LAUNCHER, false },
};

int tw_env_number(const char *name)
{
    const char *text = getenv(name);
    char *end = NULL;
    long number = text ? strtol(text, &end, 10) : -1;
    return end == text || *end || number < 0 || number > INT_MAX ? -1 : (int)number;
}

bool tw_env_shows_hydra(void)
{
    return getenv("MPI_LOCALNRANKS") && (getenv("PMI_FD") || getenv("PMI_PORT"));
}

static bool shows_siblings(const struct launcher *launcher)
{
    int size = tw_env_number(launcher->size);
    return size > 1 || (size < 0 && getenv(launcher->rank) && !launcher->ranks_scripts);
}

bool tw_env_shows_siblings(char *problem, size_t capacity)
{
    /* Several launchers share a size variable, so one whose rank variable is set too has precedence. */
    const struct launcher *found = NULL;
    for (size_t i = 0; i < TW_COUNT(launchers) && !(found && getenv(found->rank)); i++)
        if (shows_siblings(&launchers[i]))
            found = &launchers[i];
    if (!found)
        return false;
    const char *evidence = tw_env_number(found->size) > 1 ? found->size : found->rank;
    snprintf(
        problem, capacity,
        "%s started this process (%s=%.20s) without PMIx or PMI-1, so the PEs cannot find each other. %s",
        found->name, evidence, getenv(evidence), found->remedy);
    return true;
}

int tw_env_rank(void)
{
    int rank = -1;
    for (size_t i = 0; i < TW_COUNT(launchers) && rank < 0; i++)
        rank = tw_env_number(launchers[i].rank);
    return rank;
}

bool tw_env_lend_home(void) { return !getenv("HOME") && !getpwuid(geteuid()) && setenv("HOME", "/", 0) == 0; }
