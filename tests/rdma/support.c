#include "rdma/support.h"

#include <stdlib.h>

enum { WORD_LIMIT = 24 };

bool is_in_guest(void) { return getenv("TWILL_TEST_GUEST"); }

static void append(const char **words, const char *const *more)
{
    while (*words)
        words++;
    while (more && *more)
        *words++ = *more++;
}

const char *const *rdma_environment(struct rdma_job job)
{
    static const char *words[WORD_LIMIT];
    memset(words, 0, sizeof words);
    append(words, LIST("SHMEM_DEBUG=1"));
    if (is_in_guest())
        append(words, LIST("SHMEM_INTERFACE"));
    else
        append(words, LIST(STRICT_FABRIC, format_text("TWILL_STRICT=%s", job.rules ? job.rules : "verbs")));
    append(words, job.env);
    return words;
}

/* A line for sh that runs its arguments under the limit. In the guest, dropping CAP_IPC_LOCK is what makes
 * root an ordinary user in this respect. */
static const char *limited_by(struct rdma_job job)
{
    const char *limit = is_in_guest() ? format_text("prlimit --memlock=%u setpriv --bounding-set -ipc_lock",
                                                    job.memlock_mib << 20)
                                      : format_text("env TWILL_STRICT_MEMLOCK=%u", job.memlock_mib << 10);
    if (job.last_pe_only)
        return format_text("[ $PMIX_RANK = %d ] || exec \"$@\"; exec %s \"$@\"", job.pes - 1, limit);
    return format_text("exec %s \"$@\"", limit);
}

struct outcome rdma_run(struct rdma_job job)
{
    const char *words[WORD_LIMIT] = { NULL };
    job.pes = job.pes ? job.pes : 2;
    if (job.memlock_mib)
        append(words, LIST("sh", "-c", limited_by(job), "sh"));
    append(words, LIST(format_text(TWILL_BUILD "/tests/%s.pe", job.program ? job.program : "pinning")));
    append(words, job.argv);
    return RUN(.argv = words, .pes = job.pes, .path = PATH_FABRIC, .env = rdma_environment(job),
               .seconds = 120);
}

void expect_success_on_verbs(struct outcome job)
{
    cr_expect(job.status == 0, "status %d: %s%s", job.status, job.out, job.err);
    EXPECT_CONTAINS(job.err, "provider verbs;ofi_rxm on");
}
