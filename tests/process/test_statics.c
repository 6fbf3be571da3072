/* Moving the static data in a process that already has threads or fork handlers. */
#include "support.h"

#include <unistd.h>

#define LIBRARY TWILL_BUILD "/src/libtwill.so"

Test(statics, threads_lose_nothing_and_notice_nothing)
{
    for (int i = 0; i < 3; i++)
        expect_from_each_pe(RUN(.program = "host", .pes = 2), 2, "shared");
}

Test(statics, move_after_the_main_thread_has_ended)
{
    expect_from_each_pe(RUN(.program = "host", .argv = LIST("main_exits"), .pes = 2), 2, "shared");
}

Test(statics, a_pe_whose_threads_cannot_be_stopped_shares_nothing)
{
    struct outcome job = RUN(.program = "host", .argv = LIST("no_ptrace"), .pes = 4);
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.out, "PE 0: shared");
    cr_expect_eq(count_occurrences(job.out, "private"), 3, "%s", job.out);
    cr_expect_eq(count_occurrences(job.err, "\n"), 1, "%s", job.err);
    EXPECT_CONTAINS(job.err, "2 of 4 PEs share no memory");
    EXPECT_CONTAINS(job.err, "ptrace");
}

/* Debian's interpreter is one executable, so its own state is static data. */
Test(statics, python_with_busy_threads_loads_twill)
{
    if (access("/usr/bin/python3", X_OK) != 0)
        cr_skip_test("there is no /usr/bin/python3");
    for (int i = 0; i < (is_full_run() ? 30 : 3); i++)
        expect_from_each_pe(RUN(.program = "/usr/bin/python3", .pes = 3,
                                .argv = LIST(TWILL_SOURCE "/tests/process/programs/host.py", LIBRARY)),
                            3, "shared");
}

Test(fork, handlers_of_a_linked_program_work_as_without_twill)
{
    expect_from_each_pe(RUN(.program = "forks", .pes = 2), 2, " prepared shared");
}

Test(fork, an_earlier_handler_in_a_library_cannot_write_the_parents_globals)
{
    expect_from_each_pe(RUN(.program = "forks-dlopen", .pes = 2), 2, " shared");
    expect_from_each_pe(RUN(.program = "forks-static", .pes = 2), 2, " shared");
}

Test(fork, an_executable_with_earlier_handlers_shares_nothing)
{
    struct outcome job = RUN(.program = "forks-dlopen-atfork", .pes = 2);
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.out, " prepared private"), 2, "%s", job.out);
    cr_expect_eq(count_occurrences(job.err, "\n"), 1, "%s", job.err);
    EXPECT_CONTAINS(job.err, "LD_PRELOAD");
}

Test(fork, preloading_lets_that_executable_share)
{
    expect_from_each_pe(RUN(.program = "/usr/bin/env", .pes = 2,
                            .argv = LIST("LD_PRELOAD=" LIBRARY, PROGRAM("forks-dlopen-atfork"))),
                        2, " prepared shared");
}
