#include "job/launcher.h"

#include "base/error.h"
#include "base/files.h"
#include "base/settings.h"
#include "base/sleep.h"
#include "base/threads.h"
#include "job/oshrun_protocol.h"
#include "job/step_guard.h"

#include <errno.h>
#include <pmix.h>
#include <semaphore.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

/* How long an ending PE waits for a launcher that does not answer. */
enum { LAST_WORDS_SECONDS = 10 };

enum { PMIX_DESCRIPTORS = 6, PMIX_HEAP_BYTES = 2 << 20 };

static struct {
    pmix_proc_t self;
    int pes;
    pid_t process; /* that called PMIx_Init: a forked child has no PMIx thread */
    atomic_bool connected;
} client;

static long number_from_environment(const char *name)
{
    const char *text = getenv(name);
    return text ? strtol(text, NULL, 10) : 0;
}

static bool is_connected(void) { return client.connected && client.process == getpid(); }

static bool namespace_begins(const char *prefix)
{
    const char *name = client.connected ? client.self.nspace : getenv("PMIX_NAMESPACE");
    return name && strncmp(name, prefix, strlen(prefix)) == 0;
}

static bool is_under_oshrun(void) { return namespace_begins(TW_OSHRUN_NAMESPACE); }

static bool is_under_slurm(void) { return namespace_begins("slurm."); }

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

static pmix_status_t start_pmix(void)
{
    struct tw_adoption adoption;
    client.process = getpid();
    tw_adoption_begin(&adoption);
    pmix_status_t status = PMIx_Init(&client.self, NULL, 0);
    tw_adoption_end(&adoption);
    client.connected = status == PMIX_SUCCESS;
    return status;
}

/* Otherwise each task would run alone, believing that it is the whole job. */
static void refuse_launcher_without_pmix(void)
{
    if (number_from_environment("SLURM_STEP_NUM_TASKS") > 1)
        tw_fatal("srun started %ld tasks without PMIx, so they cannot find each other. Use srun --mpi=pmix.",
                 number_from_environment("SLURM_STEP_NUM_TASKS"));
    if (number_from_environment("PMI_SIZE") > 1 || number_from_environment("OMPI_COMM_WORLD_SIZE") > 1)
        tw_fatal("the launcher does not offer PMIx, so the PEs cannot find each other. "
                 "Use oshrun, srun --mpi=pmix, prterun or Open MPI's mpirun.");
}

static pmix_value_t *fetch(pmix_rank_t rank, const char *key)
{
    pmix_proc_t owner = client.self;
    owner.rank = rank;
    pmix_value_t *value = NULL;
    require(PMIx_Get(&owner, key, NULL, 0, &value), "learn about the job");
    return value;
}

static void release(pmix_value_t *value)
{
    PMIx_Value_destruct(value);
    free(value);
}

static int join_job(void)
{
    if (!getenv("PMIX_NAMESPACE")) {
        refuse_launcher_without_pmix();
        return 1;
    }
    if (!has_room_for_pmix())
        tw_fatal_system("connect to the launcher");
    pmix_status_t status = start_pmix();
    if (status != PMIX_SUCCESS)
        tw_fatal("cannot reach the launcher's PMIx server: %s. To run as a single PE, unset PMIX_NAMESPACE.",
                 PMIx_Error_string(status));
    pmix_value_t *size = fetch(PMIX_RANK_WILDCARD, PMIX_JOB_SIZE);
    int pes = (int)size->data.uint32;
    release(size);
    return pes;
}

void tw_launcher_connect(int *pe, int *pes)
{
    if (!client.pes)
        client.pes = join_job();
    *pe = (int)client.self.rank;
    *pes = client.pes;
}

static pmix_status_t copy_bytes(const pmix_value_t *value, void *to, size_t bytes)
{
    if (value->type != PMIX_BYTE_OBJECT || value->data.bo.size != bytes)
        return PMIX_ERR_TYPE_MISMATCH;
    memcpy(to, value->data.bo.bytes, bytes);
    return PMIX_SUCCESS;
}

static pmix_value_t borrow_bytes(const void *from, size_t bytes)
{
    return (pmix_value_t){ .type = PMIX_BYTE_OBJECT, .data.bo = { (char *)from, bytes } };
}

struct answer {
    sem_t arrived;
    pmix_status_t status;
    void *to;
    size_t bytes;
};

static void take_answer(pmix_status_t status, pmix_info_t *results, size_t count, void *argument,
                        pmix_release_cbfunc_t release_results, void *release_argument)
{
    struct answer *answer = argument;
    if (status == PMIX_SUCCESS && answer->bytes)
        status = count ? copy_bytes(&results->value, answer->to, answer->bytes) : PMIX_ERR_NOT_FOUND;
    answer->status = status;
    if (release_results)
        release_results(release_argument);
    sem_post(&answer->arrived);
}

static void ask_oshrun(const char *key, pmix_value_t value, void *to, size_t bytes)
{
    pmix_info_t request = { .value = value };
    snprintf(request.key, sizeof request.key, "%s", key);
    struct answer answer = { .to = to, .bytes = bytes };
    sem_init(&answer.arrived, 0, 0);
    require(PMIx_Job_control_nb(&client.self, 1, &request, 1, take_answer, &answer), "reach oshrun");
    TEMP_FAILURE_RETRY(sem_wait(&answer.arrived));
    sem_destroy(&answer.arrived);
    require(answer.status, "hear from oshrun");
}

static void take_status(pmix_status_t status, void *answer)
{
    take_answer(status, NULL, 0, answer, NULL, NULL);
}

/* Other launchers may not notice a PE that never comes, and a slow one looks the same: so only warn. */
static void fence(void)
{
    pmix_info_t collect = { .key = PMIX_COLLECT_DATA, .value = { .type = PMIX_BOOL, .data.flag = true } };
    struct answer answer = { 0 };
    sem_init(&answer.arrived, 0, 0);
    pmix_status_t status = PMIx_Fence_nb(NULL, 0, &collect, 1, take_status, &answer);
    if (status == PMIX_OPERATION_SUCCEEDED)
        return;
    require(status, "meet the other PEs");
    uint64_t seconds = TW_ROUND_UP(tw_settings.peer_timeout_ns, TW_SECOND) / TW_SECOND;
    struct timespec deadline = { .tv_sec = time(NULL) + (time_t)seconds + 1 };
    bool warns = seconds && client.self.rank < 2;
    if (!warns || TEMP_FAILURE_RETRY(sem_timedwait(&answer.arrived, &deadline)) != 0) {
        if (warns)
            tw_warn("still waiting for other PEs after SHMEM_PEER_TIMEOUT. Check that every PE calls it.");
        TEMP_FAILURE_RETRY(sem_wait(&answer.arrived));
    }
    sem_destroy(&answer.arrived);
    require(answer.status, "meet the other PEs");
}

/* Collective: makes what each PE offers, if anything, readable by all under a new key. */
static void publish(pmix_key_t key, const void *from, size_t bytes)
{
    static unsigned round;
    snprintf(key, sizeof(pmix_key_t), "twill.%u", round++);
    if (from) {
        pmix_value_t value = borrow_bytes(from, bytes);
        require(PMIx_Put(PMIX_GLOBAL, key, &value), "offer this PE's details");
    }
    require(PMIx_Commit(), "offer this PE's details");
    fence();
}

static void read_published(int pe, const char *key, void *to, size_t bytes)
{
    pmix_value_t *value = fetch((pmix_rank_t)pe, key);
    if (copy_bytes(value, to, bytes) != PMIX_SUCCESS)
        tw_fatal("PE %d runs a different build of Twill. Use the same library on every host.", pe);
    release(value);
}

/* Through PE 0, since each PMIx_Get may be a round trip to the server and stays cached in the client. */
static void allgather_by_fence(const void *mine, size_t bytes, char *all)
{
    bool gathers = client.self.rank == 0;
    size_t total = bytes * (size_t)client.pes;
    pmix_key_t key;
    publish(key, mine, bytes);
    for (int pe = 0; gathers && pe < client.pes; pe++)
        read_published(pe, key, all + bytes * (size_t)pe, bytes);
    publish(key, gathers ? all : NULL, total);
    if (!gathers)
        read_published(0, key, all, total);
}

void tw_launcher_allgather(const void *mine, size_t bytes, void *all)
{
    if (client.pes == 1) {
        if (bytes)
            memmove(all, mine, bytes);
    } else if (is_under_oshrun()) {
        ask_oshrun(TW_OSHRUN_ALLGATHER, borrow_bytes(mine, bytes), all, bytes * (size_t)client.pes);
    } else if (bytes) {
        allgather_by_fence(mine, bytes, all);
    } else {
        fence();
    }
}

void tw_launcher_set_needed(bool needed)
{
    if (is_connected() && is_under_oshrun())
        ask_oshrun(TW_OSHRUN_NEEDED, (pmix_value_t){ .type = PMIX_PID, .data.pid = needed ? getpid() : 0 },
                   NULL, 0);
    else if (!needed)
        tw_step_guard_dismiss();
    else if (client.pes > 1 && is_under_slurm())
        tw_step_guard_post();
}

void tw_launcher_disconnect(void)
{
    if (is_connected() && atomic_exchange(&client.connected, false))
        PMIx_Finalize(NULL, 0);
}

static volatile sig_atomic_t last_status;

static void exit_now(int signal_number)
{
    (void)signal_number;
    _exit(last_status);
}

static _Noreturn void abort_job(int status, const char *line)
{
    last_status = status;
    sigset_t alarm_only;
    sigemptyset(&alarm_only);
    sigaddset(&alarm_only, SIGALRM);
    signal(SIGALRM, exit_now);
    pthread_sigmask(SIG_UNBLOCK, &alarm_only, NULL);
    alarm(LAST_WORDS_SECONDS);
    /* prterun and mpirun end a job when a PE fails, and prterun can hang on an abort that races an exit. */
    bool wanted = is_under_oshrun() || is_under_slurm() || status == 0;
    bool aborted = wanted && is_connected() && PMIx_Abort(status, line, NULL, 0) == PMIX_SUCCESS;
    if (!aborted && line)
        dprintf(STDERR_FILENO, "%s\n", line);
    if (aborted && status == 0)
        tw_sleep_ns(LAST_WORDS_SECONDS * TW_SECOND);
    _exit(status);
}

/* Only oshrun drops repeated reports. Elsewhere PEs speak in order of rank, hoping to be ended first. */
static void speak_in_turn(const char *line)
{
    bool has_pmix = getenv("PMIX_NAMESPACE");
    long rank = number_from_environment(has_pmix ? "PMIX_RANK" : "SLURM_PROCID");
    if (rank > 0)
        tw_sleep_ns(2 * TW_SECOND + (uint64_t)TW_MIN(rank, 10) * 100 * TW_MILLISECOND);
    /* Nothing ends the tasks of an srun without PMIx, but its first task is sure to fail too. */
    if (has_pmix || rank <= 0 || number_from_environment("SLURM_STEP_NUM_TASKS") <= 1)
        dprintf(STDERR_FILENO, "%s\n", line);
}

void tw_launcher_fail(const char *line)
{
    if (!client.process && getenv("PMIX_NAMESPACE") && has_room_for_pmix())
        start_pmix();
    if (is_connected() && is_under_oshrun())
        abort_job(1, line);
    speak_in_turn(line);
    abort_job(1, NULL);
}

void tw_launcher_abort(int status) { abort_job(status, NULL); }
