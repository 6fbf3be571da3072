/* The PMIx client: oshrun, srun --mpi=pmix, PRRTE and Open MPI. It uses only what PMIx 3.2 has. */
#include "base/error.h"
#include "base/files.h"
#include "base/threads.h"
#include "job/launcher_env.h"
#include "job/oshrun_protocol.h"
#include "job/pmi.h"

#include <errno.h>
#include <pmix.h>
#include <semaphore.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

enum { PMIX_DESCRIPTORS = 6, PMIX_HEAP_BYTES = 2 << 20 };

struct answer {
    sem_t arrived;
    pmix_status_t status;
    void (*take)(const void *data, size_t bytes); /* or NULL */
};

static pmix_proc_t self;
static struct answer fence;

static enum tw_launcher_kind launcher_of(const char *namespace)
{
    if (strncmp(namespace, TW_OSHRUN_NAMESPACE, strlen(TW_OSHRUN_NAMESPACE)) == 0)
        return TW_LAUNCHER_OSHRUN;
    return strncmp(namespace, "slurm.", strlen("slurm.")) == 0 ? TW_LAUNCHER_SLURM : TW_LAUNCHER_OTHER;
}

/* Hydra starts its proxies with srun, and the PEs inherit a namespace whose members are those proxies. */
static bool is_offered(void)
{
    const char *namespace = getenv("PMIX_NAMESPACE");
    return namespace && !(launcher_of(namespace) == TW_LAUNCHER_SLURM && tw_env_shows_hydra());
}

static void require(pmix_status_t status, const char *attempt)
{
    if (status != PMIX_SUCCESS)
        tw_fatal("cannot %s through PMIx: %s. Check that the launcher and the other PEs are still running.",
                 attempt, PMIx_Error_string(status));
}

/* PMIx dies obscurely when it lacks descriptors or memory. On false, errno says which. */
static bool has_room_for_pmix(void)
{
    if (!tw_can_open_files(PMIX_DESCRIPTORS))
        return false;
    pthread_attr_t defaults;
    size_t stack = 0;
    pthread_attr_init(&defaults);
    pthread_attr_getstacksize(&defaults, &stack);
    pthread_attr_destroy(&defaults);
    void *room =
        mmap(NULL, stack + PMIX_HEAP_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return room != MAP_FAILED && munmap(room, stack + PMIX_HEAP_BYTES) == 0;
}

static pmix_status_t initialize(void)
{
    struct tw_adoption adoption;
    bool home_is_lent = tw_env_lend_home();
    tw_adoption_begin(&adoption);
    pmix_status_t status = PMIx_Init(&self, NULL, 0);
    tw_adoption_end(&adoption);
    if (home_is_lent)
        unsetenv("HOME");
    return status;
}

static pmix_status_t fetch(pmix_rank_t rank, const char *name, pmix_value_t **value)
{
    pmix_proc_t owner = self;
    owner.rank = rank;
    pmix_key_t key;
    snprintf(key, sizeof key, "%s", name);
    return PMIx_Get(&owner, key, NULL, 0, value);
}

/* Enough for numbers and byte objects. PMIx's own function for this is missing before 4.2. */
static void release(pmix_value_t *value)
{
    if (value->type == PMIX_BYTE_OBJECT)
        free(value->data.bo.bytes);
    free(value);
}

static bool connect_to_server(struct tw_membership *membership, char *problem, size_t capacity)
{
    if (!has_room_for_pmix()) {
        snprintf(
            problem, capacity, "cannot connect to the launcher: %s. Raise the limit on %s.", strerror(errno),
            errno == ENOMEM ? "memory or address space (ulimit -v, ulimit -d)" : "open files (ulimit -n)");
        return false;
    }
    pmix_value_t *size = NULL;
    pmix_status_t status = initialize();
    if (status == PMIX_SUCCESS)
        status = fetch(PMIX_RANK_WILDCARD, PMIX_JOB_SIZE, &size);
    if (status != PMIX_SUCCESS) {
        snprintf(problem, capacity,
                 "cannot reach the launcher's PMIx server: %s. In a container, keep the host's network and "
                 "user id. To run as a single PE, unset PMIX_NAMESPACE.",
                 PMIx_Error_string(status));
        return false;
    }
    *membership = (struct tw_membership){ (int)self.rank, (int)size->data.uint32, launcher_of(self.nspace) };
    release(size);
    return true;
}

static pmix_value_t borrow_bytes(const void *from, size_t bytes)
{
    return (pmix_value_t){ .type = PMIX_BYTE_OBJECT, .data.bo = { (char *)from, bytes } };
}

static void put(const char *name, const void *from, size_t bytes)
{
    pmix_value_t value = borrow_bytes(from, bytes);
    pmix_key_t key;
    snprintf(key, sizeof key, "%s", name);
    require(PMIx_Put(PMIX_GLOBAL, key, &value), "publish this PE's details");
}

static bool get(int pe, const char *key, void *to, size_t bytes)
{
    pmix_value_t *value = NULL;
    require(fetch((pmix_rank_t)pe, key, &value), "read another PE's details");
    bool fits = value->type == PMIX_BYTE_OBJECT && value->data.bo.size == bytes;
    if (fits)
        memcpy(to, value->data.bo.bytes, bytes);
    release(value);
    return fits;
}

static void take_answer(pmix_status_t status, pmix_info_t *results, size_t count, void *argument,
                        pmix_release_cbfunc_t release_results, void *release_argument)
{
    struct answer *answer = argument;
    if (status == PMIX_SUCCESS && answer->take && (!count || results->value.type != PMIX_BYTE_OBJECT))
        status = PMIX_ERR_NOT_FOUND;
    if (status == PMIX_SUCCESS && answer->take)
        answer->take(results->value.data.bo.bytes, results->value.data.bo.size);
    answer->status = status;
    if (release_results)
        release_results(release_argument);
    sem_post(&answer->arrived);
}

static void take_status(pmix_status_t status, void *answer)
{
    take_answer(status, NULL, 0, answer, NULL, NULL);
}

static void start_fence(void)
{
    static const pmix_info_t collect = { .key = PMIX_COLLECT_DATA,
                                         .value = { .type = PMIX_BOOL, .data.flag = true } };
    require(PMIx_Commit(), "publish this PE's details");
    sem_init(&fence.arrived, 0, 0);
    pmix_status_t status = PMIx_Fence_nb(NULL, 0, &collect, 1, take_status, &fence);
    if (status == PMIX_OPERATION_SUCCEEDED)
        take_status(PMIX_SUCCESS, &fence);
    else
        require(status, "wait for the other PEs");
}

static bool finish_fence(int seconds)
{
    struct timespec deadline = { .tv_sec = time(NULL) + seconds + 1 };
    if (TEMP_FAILURE_RETRY(seconds ? sem_timedwait(&fence.arrived, &deadline) : sem_wait(&fence.arrived)))
        return false;
    sem_destroy(&fence.arrived);
    require(fence.status, "wait for the other PEs");
    return true;
}

static void disconnect(void) { PMIx_Finalize(NULL, 0); }

/* prterun and mpirun end a job when a PE fails, and prterun can hang on an abort that races an exit. */
static bool abort_job(int status, const char *line)
{
    bool wanted = launcher_of(self.nspace) != TW_LAUNCHER_OTHER || status == 0;
    return wanted && PMIx_Abort(status, line, NULL, 0) == PMIX_SUCCESS;
}

const struct tw_pmi tw_pmix = { .is_offered = is_offered,
                                .connect = connect_to_server,
                                .put = put,
                                .get = get,
                                .start_fence = start_fence,
                                .finish_fence = finish_fence,
                                .disconnect = disconnect,
                                .abort = abort_job };

static void ask_oshrun(const char *key, pmix_value_t value, void (*take)(const void *data, size_t bytes))
{
    pmix_info_t request = { .value = value };
    snprintf(request.key, sizeof request.key, "%s", key);
    struct answer answer = { .take = take };
    sem_init(&answer.arrived, 0, 0);
    require(PMIx_Job_control_nb(&self, 1, &request, 1, take_answer, &answer), "reach oshrun");
    TEMP_FAILURE_RETRY(sem_wait(&answer.arrived));
    sem_destroy(&answer.arrived);
    require(answer.status, "hear from oshrun");
}

void tw_oshrun_allgather(const void *mine, size_t bytes, void (*take)(const void *all, size_t bytes))
{
    ask_oshrun(TW_OSHRUN_ALLGATHER, borrow_bytes(mine, bytes), take);
}

/* One server has every PE's values, so there is nothing to collect. And unlike PMIx's own fence, this shows
 * oshrun who waits. */
void tw_oshrun_fence(void)
{
    require(PMIx_Commit(), "publish this PE's details");
    tw_oshrun_allgather(NULL, 0, NULL);
}

void tw_oshrun_set_needed(bool needed)
{
    pmix_value_t process = { .type = PMIX_PID, .data.pid = needed ? getpid() : 0 };
    ask_oshrun(TW_OSHRUN_NEEDED, process, NULL);
}
