#include "job/launcher.h"

#include "base/error.h"
#include "base/settings.h"
#include "base/sleep.h"
#include "job/launcher_env.h"
#include "job/local_store.h"
#include "job/mpich.h"
#include "job/pmi.h"
#include "job/step_guard.h"

#include <limits.h>
#include <pthread.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

/* How long an ending PE waits for a launcher that does not answer. */
enum { LAST_WORDS_SECONDS = 10, PROBLEM_BYTES = 512 };

static const struct tw_pmi *const protocols[] = { &tw_pmix, &tw_pmi1 }; /* in order of preference */

static const struct tw_pmi *pmi; /* NULL without a launcher */
static struct tw_membership self;
static pid_t process; /* that tried to connect: a forked child has no connection of its own */
static atomic_bool connected;
static pthread_mutex_t get_lock = PTHREAD_MUTEX_INITIALIZER; /* keeps a disconnect from overtaking a get */
static atomic_uint fences;
static uint32_t nonce; /* in every key but those of the first fence */
static _Atomic uint64_t puts_made, gets_made, bytes_put, bytes_got;

static bool is_connected(void) { return connected && process == getpid(); }

static bool is_under_oshrun(void) { return is_connected() && self.launcher == TW_LAUNCHER_OSHRUN; }

static bool join_job(char *problem)
{
    process = getpid();
    for (size_t i = 0; i < TW_COUNT(protocols) && !pmi; i++)
        if (protocols[i]->is_offered())
            pmi = protocols[i];
    if (pmi) {
        connected = pmi->connect(&self, problem, PROBLEM_BYTES);
        return is_connected();
    }
    /* Otherwise each of them would run alone, believing that it is the whole job. */
    if (tw_env_shows_siblings(problem, PROBLEM_BYTES))
        return false;
    self.pes = 1;
    return true;
}

void tw_launcher_connect(int *pe, int *pes)
{
    char problem[PROBLEM_BYTES];
    bool is_first = !self.pes;
    if (is_first && !join_job(problem))
        tw_fatal("%s", problem);
    if (is_first && self.pe == 0 && self.pes > 1 && tw_mpich_would_run_alone())
        tw_warn(
            "this program is linked with an MPI library that lacks PMIx, so MPI will take each PE for a job "
            "of one process. Start it with mpiexec.hydra.");
    *pe = self.pe;
    *pes = self.pes;
}

bool tw_launcher_is_local(void) { return self.pes == 1 || self.launcher == TW_LAUNCHER_OSHRUN; }

bool tw_launcher_may_be_shared(void)
{
    return pmi == &tw_pmi1 && tw_env_shows_hydra() && getenv("PMI_FD") && tw_mpich_may_come();
}

static bool has_local_store(void) { return tw_launcher_is_local() && self.pes <= TW_LOCAL_STORE_PES; }

static const char *key_of(unsigned fence, const char *name, char key[static TW_KEY_BYTES])
{
    TW_ASSERT(strlen(name) < TW_LAUNCHER_NAME_BYTES);
    snprintf(key, TW_KEY_BYTES, "twill.%x.%s", fence ? nonce + fence : 0, name);
    return key;
}

unsigned tw_launcher_put(const char *name, const void *value, size_t bytes)
{
    char key[TW_KEY_BYTES];
    puts_made++;
    bytes_put += bytes;
    if (has_local_store())
        tw_local_store_put(self.pe, key_of(fences, name, key), value, bytes);
    else
        pmi->put(key_of(fences, name, key), value, bytes);
    return fences;
}

static void take_entries(const void *entries, size_t bytes)
{
    bytes_got += bytes;
    tw_local_store_add(entries, bytes);
}

/* Other launchers than oshrun may not notice a PE that never comes, and a slow one looks the same: so only
 * warn. Two PEs do, since one of them may be the absent one. */
static void fence_and_warn(void)
{
    uint64_t seconds = TW_ROUND_UP(tw_settings.peer_timeout_ns, TW_SECOND) / TW_SECOND;
    pmi->start_fence();
    if (pmi->finish_fence(self.pe < 2 ? (int)TW_MIN(seconds, INT_MAX) : 0))
        return;
    tw_warn("still waiting for other PEs after SHMEM_PEER_TIMEOUT. Check that every PE calls it.");
    pmi->finish_fence(0);
}

static void run_fence(void)
{
    size_t bytes;
    const void *pending = tw_local_store_pending(&bytes);
    if (self.pes == 1)
        tw_local_store_add(pending, bytes);
    else if (!is_under_oshrun())
        fence_and_warn();
    else if (has_local_store())
        tw_oshrun_allgather(pending, bytes, take_entries);
    else
        tw_oshrun_fence();
    fences++;
}

/* A script may run several programs in one task. PMIx's first get from a PE caches all that PE's values,
 * those of earlier programs too, so each program needs keys of its own. */
void tw_launcher_fence(void)
{
    bool needs_nonce = fences == 0 && pmi == &tw_pmix && !has_local_store();
    if (needs_nonce && self.pe == 0)
        tw_launcher_put("nonce", &(uint32_t){ (uint32_t)tw_now_ns() }, sizeof nonce);
    run_fence();
    if (needs_nonce)
        tw_launcher_get(0, 0, "nonce", &nonce, sizeof nonce);
}

static bool ask_launcher(int pe, const char *key, void *value, size_t bytes)
{
    gets_made++;
    bytes_got += bytes;
    pthread_mutex_lock(&get_lock);
    bool can_ask = connected, fits = can_ask && pmi->get(pe, key, value, bytes);
    pthread_mutex_unlock(&get_lock);
    if (!can_ask) /* a global exit is ending the process */
        for (;;)
            pause();
    return fits;
}

void tw_launcher_get(unsigned fence, int pe, const char *name, void *value, size_t bytes)
{
    TW_ASSERT(fence < fences && pe >= 0 && pe < self.pes);
    char key[TW_KEY_BYTES];
    if (!(has_local_store() ? tw_local_store_get : ask_launcher)(pe, key_of(fence, name, key), value, bytes))
        tw_fatal("PE %d runs a different build of Twill. Use the same library on every host.", pe);
}

struct tw_launcher_counts tw_launcher_counts(void)
{
    return (struct tw_launcher_counts){ fences, puts_made, gets_made, bytes_put, bytes_got };
}

void tw_launcher_set_needed(bool needed)
{
    if (needed)
        tw_local_store_clear();
    if (is_under_oshrun())
        tw_oshrun_set_needed(needed);
    else if (!needed)
        tw_step_guard_stop();
    else if (self.pes > 1 && self.launcher == TW_LAUNCHER_SLURM)
        tw_step_guard_start(self.pe, self.pes);
}

void tw_launcher_disconnect(void)
{
    if (!is_connected() || !atomic_exchange(&connected, false))
        return;
    struct timespec deadline = { .tv_sec = time(NULL) + LAST_WORDS_SECONDS };
    if (pthread_mutex_timedlock(&get_lock, &deadline) != 0)
        return;
    pmi->disconnect();
    pthread_mutex_unlock(&get_lock);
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
    bool aborted = is_connected() && pmi->abort(status, line);
    if (!aborted && line)
        dprintf(STDERR_FILENO, "%s\n", line);
    if (aborted && status == 0)
        tw_sleep_ns(LAST_WORDS_SECONDS * TW_SECOND);
    _exit(status);
}

static int rank_of_process(void)
{
    if (self.pes)
        return self.pe;
    return pmi == &tw_pmix ? tw_env_number("PMIX_RANK") : tw_env_rank();
}

/* Only oshrun drops repeated reports. Elsewhere each PE waits by its rank before it prints, so the job
 * usually ends after the first line. */
static void print_in_rank_order(const char *line)
{
    int rank = rank_of_process();
    if (rank > 0)
        tw_sleep_ns(2 * TW_SECOND + (uint64_t)TW_MIN(rank, 10) * 100 * TW_MILLISECOND);
    /* Nothing ends the tasks of an srun that offers no protocol, but its first task is sure to fail too. */
    if (pmi || rank <= 0 || tw_env_number("SLURM_STEP_NUM_TASKS") <= 1)
        dprintf(STDERR_FILENO, "%s\n", line);
}

void tw_launcher_fail(const char *line)
{
    char ignored[PROBLEM_BYTES];
    if (!process)
        join_job(ignored);
    if (is_under_oshrun())
        abort_job(1, line);
    print_in_rank_order(line);
    abort_job(1, NULL);
}

void tw_launcher_abort(int status) { abort_job(status, NULL); }
