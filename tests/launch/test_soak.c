/* Many short jobs of random sizes, paths and endings: none hangs, and each gives the right status. */
#include "harness/random.h"
#include "support.h"

#include <stdlib.h>

enum { JOBS = 1000, AT_ONCE = 4 };

static const struct ending {
    const char *how;
    bool all_act;
    int number, status;
} endings[] = {
    { "finalize", true, 0, 0 },
    { "exit", true, 0, 0 },
    { "global_exit", false, 0, 0 },
    { "global_exit", false, 9, 9 },
    { "global_exit", true, 4, 4 },
    { "exit", false, 5, 5 },
    { "signal", false, 9, 137 },
    { "exit_before_init", false, 6, 6 },
    { "exit_after_finalize", false, 7, 7 },
    { "error", false, 0, 1 },
    { "error", true, 0, 1 },
};

Test(soak, short_jobs_end_with_the_right_status)
{
    if (!is_full_run())
        cr_skip_test("only with --full");
    uint64_t state = getenv("TWILL_TEST_SEED") ? strtoull(getenv("TWILL_TEST_SEED"), NULL, 10) : 1;
    struct {
        struct process process;
        int status;
        const char *description;
    } running[AT_ONCE];
    for (int started = 0; started < JOBS + AT_ONCE; started++) {
        int slot = started % AT_ONCE;
        if (started >= AT_ONCE) {
            struct outcome job = command_finish(&running[slot].process);
            cr_expect_eq(job.status, running[slot].status, "%s: status %d\n%s", running[slot].description,
                         job.status, job.err);
        }
        if (started >= JOBS)
            continue;
        const struct ending *ending = &endings[random_below(&state, sizeof endings / sizeof *endings)];
        int pes = 1 + (int)random_below(&state, 8),
            actor = ending->all_act ? -1 : (int)random_below(&state, pes);
        enum path path = PATH_SHARED << random_below(&state, 3);
        running[slot].status = ending->status;
        running[slot].description =
            format_text("%s:%d %s %d %d", path_name(path), pes, ending->how, actor, ending->number);
        running[slot].process =
            START(.program = "endings", .pes = pes, .path = path,
                  .argv = LIST(ending->how, format_text("%d", actor), format_text("%d", ending->number)));
    }
}
