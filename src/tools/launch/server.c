#include "server.h"

#include "environment.h"
#include "job/launcher_env.h"
#include "job/oshrun_protocol.h"
#include "support.h"

#include <fcntl.h>
#include <ftw.h>
#include <inttypes.h>
#include <pmix.h>
#include <pmix_server.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/eventfd.h>
#include <sys/random.h>
#include <unistd.h>

static struct tw_server_state server_state = { .connected = -1, .gathering = -1 };
static pmix_proc_t job;
static int job_size;
static pid_t *holders; /* for each PE: its process while that is initialised, or 0 */
static char **pe_environment;
static char *session_folder; /* offered to an MPI library, which creates it */

static struct {
    struct waiter {
        pmix_info_cbfunc_t answer;
        void *argument;
        pmix_byte_object_t data;
    } * waiters; /* for each PE */
    int arrived;
    size_t bytes;
} gather;

static void require(pmix_status_t status, const char *attempt)
{
    if (status != PMIX_SUCCESS && status != PMIX_OPERATION_SUCCEEDED)
        tw_die(TW_EXIT_FAILURE, "cannot %s: PMIx says %s.", attempt, PMIx_Error_string(status));
}

static void ring_doorbell(void) { eventfd_write(server_state.doorbell, 1); }

static void record_abort(int pe, int status, const char *message)
{
    if (server_state.first_abort)
        return;
    struct tw_abort *request = tw_allocated(malloc(sizeof *request));
    *request = (struct tw_abort){ pe, status, message && *message ? tw_format("%s", message) : NULL };
    server_state.first_abort = request;
    ring_doorbell();
}

static pmix_status_t on_connect(const pmix_proc_t *pe, void *object, pmix_op_cbfunc_t done, void *argument)
{
    (void)object, (void)done, (void)argument;
    server_state.released[pe->rank] = server_state.finalized[pe->rank] = false;
    server_state.connected = (int)pe->rank;
    ring_doorbell();
    return PMIX_OPERATION_SUCCEEDED;
}

static pmix_status_t on_finalize(const pmix_proc_t *pe, void *object, pmix_op_cbfunc_t done, void *argument)
{
    (void)object, (void)done, (void)argument;
    server_state.released[pe->rank] = server_state.finalized[pe->rank] = true;
    return PMIX_OPERATION_SUCCEEDED;
}

/* The PE gets no answer: it waits to be ended with the rest. */
static pmix_status_t on_abort(const pmix_proc_t *pe, void *object, int status, const char message[],
                              pmix_proc_t targets[], size_t target_count, pmix_op_cbfunc_t done,
                              void *argument)
{
    (void)object, (void)targets, (void)target_count, (void)done, (void)argument;
    record_abort((int)pe->rank, status, message);
    return PMIX_SUCCESS;
}

/* Every PE is local, so what they contributed is the whole result. */
static pmix_status_t on_fence(const pmix_proc_t members[], size_t member_count, const pmix_info_t info[],
                              size_t info_count, char *data, size_t bytes, pmix_modex_cbfunc_t done,
                              void *argument)
{
    (void)members, (void)member_count, (void)info, (void)info_count;
    done(PMIX_SUCCESS, data, bytes, argument, free, data);
    return PMIX_SUCCESS;
}

static void finish_allgather(void)
{
    char *all = tw_allocated(malloc(gather.bytes + 1)), *end = all;
    for (struct waiter *each = gather.waiters; each < gather.waiters + job_size; each++) {
        end = mempcpy(end, each->data.bytes, each->data.size);
        free(each->data.bytes);
    }
    static pmix_info_t result = { .key = TW_OSHRUN_ALLGATHER, .value.type = PMIX_BYTE_OBJECT };
    free(result.value.data.bo.bytes);
    result.value.data.bo = (pmix_byte_object_t){ all, gather.bytes };
    gather.arrived = 0;
    gather.bytes = 0;
    server_state.gathering = -1;
    for (struct waiter *each = gather.waiters; each < gather.waiters + job_size; each++) {
        each->answer(PMIX_SUCCESS, &result, 1, each->argument, NULL, NULL);
        each->answer = NULL;
    }
}

static void join_allgather(int pe, const pmix_byte_object_t *mine, pmix_info_cbfunc_t answer, void *argument)
{
    if (gather.waiters[pe].answer) {
        record_abort(pe, TW_EXIT_FAILURE,
                     tw_format("twill: PE %d: shmem_init: a process of this PE ended while it waited for the "
                               "others. Run one OpenSHMEM program at a time.",
                               pe));
        return;
    }
    if (gather.arrived == 0) {
        server_state.gathering = pe;
        ring_doorbell();
    }
    gather.waiters[pe] =
        (struct waiter){ answer, argument, { tw_allocated(malloc(mine->size + 1)), mine->size } };
    if (mine->size)
        memcpy(gather.waiters[pe].data.bytes, mine->bytes, mine->size);
    gather.bytes += mine->size;
    if (++gather.arrived == job_size)
        finish_allgather();
}

/* A program that a PE starts inherits the PE's number, and would wait for ever for the others to join it. */
static bool claim(int pe, pid_t process)
{
    if (process && holders[pe] && holders[pe] != process && kill(holders[pe], 0) == 0) {
        record_abort(pe, TW_EXIT_FAILURE,
                     tw_format("twill: PE %d: shmem_init: process %d is this PE already. Start another "
                               "OpenSHMEM program through oshrun, or with PMIX_NAMESPACE unset.",
                               pe, (int)holders[pe]));
        return false;
    }
    holders[pe] = process;
    server_state.released[pe] = !process;
    return true;
}

static pmix_status_t on_request(const pmix_proc_t *pe, const pmix_proc_t targets[], size_t target_count,
                                const pmix_info_t request[], size_t count, pmix_info_cbfunc_t answer,
                                void *argument)
{
    (void)targets, (void)target_count;
    if (count && PMIX_CHECK_KEY(request, TW_OSHRUN_ALLGATHER) && request->value.type == PMIX_BYTE_OBJECT) {
        join_allgather((int)pe->rank, &request->value.data.bo, answer, argument);
    } else if (count && PMIX_CHECK_KEY(request, TW_OSHRUN_NEEDED) && request->value.type == PMIX_PID) {
        if (claim((int)pe->rank, request->value.data.pid))
            answer(PMIX_SUCCESS, NULL, 0, argument, NULL, NULL);
    } else {
        return PMIX_ERR_NOT_SUPPORTED;
    }
    return PMIX_SUCCESS;
}

static struct {
    pmix_info_t entries[16];
    size_t count;
} description;

static void describe(const char *key, pmix_value_t value)
{
    pmix_info_t *entry = &description.entries[description.count++];
    snprintf(entry->key, sizeof entry->key, "%s", key);
    entry->value = value;
}

static void describe_number(const char *key, int number)
{
    describe(key, (pmix_value_t){ .type = PMIX_UINT32, .data.uint32 = (uint32_t)number });
}

static void describe_text(const char *key, char *text)
{
    describe(key, (pmix_value_t){ .type = PMIX_STRING, .data.string = text });
}

/* A map may be compressed, and so hold zero bytes. PMIx knows its length, and copies it. */
static void describe_map(const char *key, char *map)
{
    pmix_info_t *entry = &description.entries[description.count++];
    PMIX_INFO_LOAD(entry, key, map, PMIX_REGEX);
    free(map);
}

static char *list_of_ranks(void)
{
    char *text = tw_allocated(malloc((size_t)job_size * sizeof "65535,")), *end = text;
    for (int pe = 0; pe < job_size; pe++)
        end += sprintf(end, pe ? ",%d" : "%d", pe);
    return text;
}

/* Twill reads only the size. The rest is for an MPI library in the same program. */
static void register_job(void)
{
    static const char *const sizes[] = { PMIX_JOB_SIZE, PMIX_UNIV_SIZE, PMIX_MAX_PROCS, PMIX_LOCAL_SIZE };
    char host[256] = "", *ranks = list_of_ranks(), *node_map, *process_map;
    gethostname(host, sizeof host - 1);
    require(PMIx_generate_regex(host, &node_map), "describe the host");
    require(PMIx_generate_ppn(ranks, &process_map), "describe the PEs");
    for (size_t i = 0; i < TW_COUNT(sizes); i++)
        describe_number(sizes[i], job_size);
    describe_number(PMIX_APPNUM, 0);
    describe_text(PMIX_JOBID, job.nspace);
    describe_text(PMIX_TMPDIR, session_folder);
    describe_text(PMIX_NSDIR, session_folder);
    describe_map(PMIX_NODE_MAP, node_map);
    describe_map(PMIX_PROC_MAP, process_map);
    require(
        PMIx_server_register_nspace(job.nspace, job_size, description.entries, description.count, NULL, NULL),
        "register the job");
    free(ranks);
}

static pmix_status_t initialize(pmix_server_module_t *module, hwloc_topology_t topology)
{
#ifdef PMIX_TOPOLOGY2 /* from version 4, the server would load the topology again, with its slow plugins */
    pmix_topology_t shared = { .source = "hwloc", .topology = topology };
    pmix_info_t info = { .key = PMIX_TOPOLOGY2, .value = { .type = PMIX_TOPO, .data.topo = &shared } };
    return PMIx_server_init(module, &info, 1);
#else
    (void)topology;
    return PMIx_server_init(module, NULL, 0);
#endif
}

struct tw_server_state *tw_server_start(int pes, hwloc_topology_t topology)
{
    static pmix_server_module_t module = { .client_connected = on_connect,
                                           .client_finalized = on_finalize,
                                           .abort = on_abort,
                                           .fence_nb = on_fence,
                                           .job_control = on_request };
    uint64_t name[2];
    if (getrandom(name, sizeof name, 0) != sizeof name)
        tw_die_system("choose a name for the job");
    snprintf(job.nspace, sizeof job.nspace, TW_OSHRUN_NAMESPACE "%016" PRIx64 "%016" PRIx64, name[0],
             name[1]);
    job_size = pes;
    gather.waiters = tw_allocated(calloc((size_t)pes, sizeof *gather.waiters));
    holders = tw_allocated(calloc((size_t)pes, sizeof *holders));
    server_state.released = tw_allocated(calloc((size_t)pes, sizeof *server_state.released));
    server_state.finalized = tw_allocated(calloc((size_t)pes, sizeof *server_state.finalized));
    session_folder = tw_format("%s/%s", getenv("TMPDIR") ? getenv("TMPDIR") : "/tmp", job.nspace);
    server_state.doorbell = eventfd(0, EFD_CLOEXEC | EFD_NONBLOCK);
    if (server_state.doorbell < 0)
        tw_die_system("make an event descriptor");

    setenv("OMPI_MCA_schizo", "ompi", 0); /* or Open MPI 4 takes each PE for a job of its own */
    tw_environment_forget_launcher();
    unsetenv("PMIX_MCA_gds"); /* a choice made for another launcher may rule out the store below */
    pe_environment = tw_environment_copy(environ);
    setenv("PMIX_MCA_gds", "hash", 1); /* the one store that makes no files */
    /* The server complains of each PE that is ended while it connects. */
    if (!getenv("SHMEM_DEBUG"))
        setenv("PMIX_OUTPUT_STDERR_FD", tw_format("%d", open("/dev/null", O_WRONLY | O_CLOEXEC)), 1);
    tw_env_lend_home();
    require(initialize(&module, topology), "start the PMIx server, which needs the loopback interface up");
    register_job();
    for (job.rank = 0; job.rank < (pmix_rank_t)pes; job.rank++)
        require(PMIx_server_register_client(&job, geteuid(), getegid(), NULL, NULL, NULL), "register a PE");
    return &server_state;
}

char **tw_server_environment(int pe)
{
    char **environment = tw_environment_copy(pe_environment);
    job.rank = (pmix_rank_t)pe;
    require(PMIx_server_setup_fork(&job, &environment), "prepare a PE's environment");
    return environment;
}

bool tw_server_hosts_mpi(void)
{
    struct stat folder;
    return lstat(session_folder, &folder) == 0 && S_ISDIR(folder.st_mode) && folder.st_uid == geteuid();
}

static void on_deregistered(pmix_status_t status, void *argument)
{
    (void)status, (void)argument;
    ring_doorbell();
}

static int remove_entry(const char *path, const struct stat *entry, int type, struct FTW *position)
{
    (void)entry, (void)type, (void)position;
    remove(path);
    return 0;
}

void tw_server_clean_up(void)
{
    if (!tw_server_hosts_mpi())
        return;
    /* This removes the files that the PEs registered, such as their shared memory. */
    eventfd_read(server_state.doorbell, &(eventfd_t){ 0 });
    PMIx_server_deregister_nspace(job.nspace, on_deregistered, NULL);
    poll(&(struct pollfd){ .fd = server_state.doorbell, .events = POLLIN }, 1, 1000);
    nftw(session_folder, remove_entry, 8, FTW_DEPTH | FTW_PHYS | FTW_MOUNT);
}
