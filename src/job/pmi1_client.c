/* The PMI-1 client: Hydra, Flux and srun --mpi=pmi2. The job has one key-value store, whose values are short
 * texts. So a key carries its PE's number, and a value is stored as hexadecimal, in as many pieces as it
 * needs. */
#include "base/error.h"
#include "base/sleep.h"
#include "job/launcher_env.h"
#include "job/mpich.h"
#include "job/pmi.h"
#include "job/pmi1_wire.h"

#include <pthread.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    HANDSHAKE_SECONDS = 60, /* for a server that does not speak PMI-1 */
    FAREWELL_SECONDS = 10,
    KEY_BYTES = 64,
    LEAST_PIECE_BYTES = 16,
    PUT_WORDS_BYTES = sizeof "cmd=put kvsname= key= value=\n",
};

/* Ends the last piece of a value, so that a reader can check the length. */
#define END_MARK "."

static pthread_mutex_t request_lock = PTHREAD_MUTEX_INITIALIZER;
static char kvs_name[257]; /* the name of the job's key-value store */
static size_t piece_bytes;
static int self, exit_status;
static pid_t unfinalized; /* this process, while Hydra is connected to it and has not seen it finalize */

/* A job of one PE needs nothing from its launcher. */
static bool is_offered(void)
{
    return getenv("PMI_FD") ? tw_env_number("PMI_SIZE") != 1 : getenv("PMI_PORT") != NULL;
}

/* Only Hydra lets a second client initialise on a process's descriptor. Elsewhere one of the two would hang.
 */
static const char *conflict_with_mpi(void)
{
    if (!tw_mpich_is_loaded())
        return NULL;
    if (!tw_env_shows_hydra() || !getenv("PMI_FD"))
        return "this program is linked with an MPI library that uses PMI too, and this launcher serves only "
               "one PMI client in a process. Start it with mpiexec.hydra, without -pmi-port.";
    if (tw_mpich_was_finalized())
        return "MPI_Finalize has closed the connection to the launcher. Initialise OpenSHMEM before that.";
    return NULL;
}

static bool receive_in_time(const char *command, struct tw_pmi1_reply *reply)
{
    if (tw_pmi1_poll(HANDSHAKE_SECONDS))
        return tw_pmi1_receive(command, reply);
    snprintf(reply->line, sizeof reply->line, "no reply in %d seconds", HANDSHAKE_SECONDS);
    return false;
}

/* At a port, the server learns who has called, and answers with the size, the rank and a debugging flag. */
static bool introduce(struct tw_membership *membership, struct tw_pmi1_reply *reply)
{
    tw_pmi1_send("cmd=initack pmiid=%d", membership->pe);
    if (!receive_in_time("initack", reply) || !receive_in_time("set", reply))
        return false;
    membership->pes = tw_pmi1_number(reply, "size");
    if (!receive_in_time("set", reply))
        return false;
    membership->pe = tw_pmi1_number(reply, "rank");
    return receive_in_time("set", reply);
}

static bool negotiate(struct tw_pmi1_reply *reply)
{
    tw_pmi1_send("cmd=init pmi_version=1 pmi_subversion=1");
    if (!receive_in_time("response_to_init", reply))
        return false;
    tw_pmi1_send("cmd=get_my_kvsname");
    if (!receive_in_time("my_kvsname", reply))
        return false;
    size_t length;
    const char *name = tw_pmi1_value(reply, "kvsname", &length);
    if (!length || length >= sizeof kvs_name)
        return false;
    memcpy(kvs_name, name, length);
    tw_pmi1_send("cmd=get_maxes");
    if (!receive_in_time("maxes", reply))
        return false;
    int room = TW_PMI1_LINE_BYTES - PUT_WORDS_BYTES - KEY_BYTES - (int)length;
    int digits = TW_MIN(tw_pmi1_number(reply, "vallen_max"), room) - (int)sizeof END_MARK;
    piece_bytes = (size_t)digits / 2;
    return digits >= 2 * LEAST_PIECE_BYTES && tw_pmi1_number(reply, "keylen_max") >= KEY_BYTES;
}

/* Slurm names the key-value store after the step. */
static bool is_slurm_step(void)
{
    char step[32];
    snprintf(step, sizeof step, "%d.%d", tw_env_number("SLURM_JOB_ID"), tw_env_number("SLURM_STEP_ID"));
    return strcmp(kvs_name, step) == 0;
}

static void record_exit_status(int status, void *unused)
{
    (void)unused;
    exit_status = status & 0xff;
}

static bool connect_to_server(struct tw_membership *membership, char *problem, size_t capacity)
{
    const char *failure = conflict_with_mpi();
    if (failure) {
        snprintf(problem, capacity, "%s", failure);
        return false;
    }
    bool at_port = !getenv("PMI_FD");
    const char *variable = at_port ? "PMI_PORT" : "PMI_FD";
    struct tw_membership found = { .pe = tw_env_number(at_port ? "PMI_ID" : "PMI_RANK"),
                                   .pes = tw_env_number("PMI_SIZE") };
    struct tw_pmi1_reply reply;
    if (found.pe < 0 || (!at_port && found.pe >= found.pes))
        failure = at_port ? "PMI_ID is not a rank" : "PMI_RANK is not a rank below PMI_SIZE";
    if (!failure)
        failure = at_port ? tw_pmi1_dial(getenv(variable)) : tw_pmi1_adopt(tw_env_number(variable));
    if (!failure && !((!at_port || introduce(&found, &reply)) && negotiate(&reply)))
        failure = reply.line;
    if (!failure && (found.pe < 0 || found.pe >= found.pes))
        failure = "the launcher gave no rank below the job's size";
    if (failure) {
        snprintf(problem, capacity,
                 "cannot reach the launcher through %s=%.80s: %.200s. Only one program in each task can use "
                 "it, and a container or script must leave it open. Start another program through oshrun.",
                 variable, getenv(variable), failure);
        return false;
    }
    self = found.pe;
    found.launcher = is_slurm_step() ? TW_LAUNCHER_SLURM : TW_LAUNCHER_OTHER;
    *membership = found;
    if (tw_env_shows_hydra() && on_exit(record_exit_status, NULL) == 0)
        unfinalized = getpid();
    return true;
}

static void expect(const char *command, struct tw_pmi1_reply *reply, const char *attempt)
{
    if (tw_pmi1_receive(command, reply))
        return;
    const char *conflict = conflict_with_mpi();
    if (conflict)
        tw_fatal("%s", conflict);
    tw_fatal("cannot %s through PMI-1: %.200s. Check that the launcher and the other PEs are still running.",
             attempt, reply->line);
}

static const char hex_digits[] = "0123456789abcdef";

static void put(const char *key, const void *value, size_t bytes)
{
    pthread_mutex_lock(&request_lock);
    for (size_t start = 0; start < bytes; start += piece_bytes) {
        const uint8_t *piece = (const uint8_t *)value + start;
        size_t count = TW_MIN(piece_bytes, bytes - start);
        char text[TW_PMI1_LINE_BYTES];
        for (size_t i = 0; i < count; i++) {
            text[2 * i] = hex_digits[piece[i] >> 4];
            text[2 * i + 1] = hex_digits[piece[i] & 15];
        }
        struct tw_pmi1_reply reply;
        tw_pmi1_send("cmd=put kvsname=%s key=%s-%d-%zu value=%.*s%s", kvs_name, key, self, start,
                     (int)(2 * count), text, start + count == bytes ? END_MARK : "");
        expect("put_result", &reply, "publish this PE's details");
    }
    pthread_mutex_unlock(&request_lock);
}

static bool decode(const struct tw_pmi1_reply *reply, uint8_t *piece, size_t count, bool is_last)
{
    size_t length;
    const char *text = tw_pmi1_value(reply, "value", &length);
    if (length != 2 * count + is_last || strspn(text, hex_digits) != 2 * count)
        return false;
    for (size_t i = 0; i < count; i++)
        piece[i] = (uint8_t)((strchr(hex_digits, text[2 * i]) - hex_digits) << 4 |
                             (strchr(hex_digits, text[2 * i + 1]) - hex_digits));
    return true;
}

static bool get(int pe, const char *key, void *value, size_t bytes)
{
    bool fits = true;
    pthread_mutex_lock(&request_lock);
    for (size_t start = 0; fits && start < bytes; start += piece_bytes) {
        size_t count = TW_MIN(piece_bytes, bytes - start);
        struct tw_pmi1_reply reply;
        tw_pmi1_send("cmd=get kvsname=%s key=%s-%d-%zu", kvs_name, key, pe, start);
        expect("get_result", &reply, "read another PE's details");
        fits = decode(&reply, (uint8_t *)value + start, count, start + count == bytes);
    }
    pthread_mutex_unlock(&request_lock);
    return fits;
}

/* The lock is held until the fence finishes, since no other request may come between. */
static void start_fence(void)
{
    pthread_mutex_lock(&request_lock);
    tw_pmi1_send("cmd=barrier_in");
}

static bool finish_fence(int seconds)
{
    if (seconds && !tw_pmi1_poll(seconds))
        return false;
    struct tw_pmi1_reply reply;
    expect("barrier_out", &reply, "wait for the other PEs");
    pthread_mutex_unlock(&request_lock);
    return true;
}

/* An MPI library that has been initialised closes the connection itself, perhaps in a later exit handler. */
static void disconnect(void)
{
    unfinalized = 0;
    if (tw_mpich_was_initialized())
        return;
    struct tw_pmi1_reply reply;
    tw_pmi1_send("cmd=finalize");
    if (tw_pmi1_poll(FAREWELL_SECONDS))
        tw_pmi1_receive("finalize_ack", &reply);
}

static bool holds_unread_output(int descriptor)
{
    struct stat file;
    int bytes;
    return fstat(descriptor, &file) == 0 && S_ISFIFO(file.st_mode) &&
           ioctl(descriptor, FIONREAD, &bytes) == 0 && bytes > 0;
}

/* It has no reply, so it takes no lock, which the failing thread may hold. */
static bool abort_job(int status, const char *line)
{
    (void)line;
    /* Hydra exits as soon as it sees the request, and drops the output that it has not read. */
    uint64_t deadline = tw_now_ns() + TW_SECOND;
    while ((holds_unread_output(STDOUT_FILENO) || holds_unread_output(STDERR_FILENO)) &&
           tw_now_ns() < deadline)
        tw_sleep_ns(TW_MILLISECOND);
    tw_pmi1_send("cmd=abort exitcode=%d", status);
    return true;
}

/* When a PE exits with a failure, Hydra ends only the PEs of that host. This runs after the program's own
 * exit handlers and destructors, and ends the rest. */
__attribute__((destructor(101))) static void abort_after_failure(void)
{
    if (!exit_status || unfinalized != getpid())
        return;
    fcloseall(); /* flushes as exit is about to */
    abort_job(exit_status, NULL);
}

const struct tw_pmi tw_pmi1 = { .is_offered = is_offered,
                                .connect = connect_to_server,
                                .put = put,
                                .get = get,
                                .start_fence = start_fence,
                                .finish_fence = finish_fence,
                                .disconnect = disconnect,
                                .abort = abort_job };
