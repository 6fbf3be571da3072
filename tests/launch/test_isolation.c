/* Jobs keep apart from each other and from other users. The transport's tests cover stray messages. */
#include "support.h"

#include <signal.h>
#include <unistd.h>

Test(isolation, two_jobs_at_once_stay_apart)
{
    struct process jobs[2];
    for (int i = 0; i < 2; i++)
        jobs[i] = START(.program = "traffic", .argv = LIST("50"), .pes = 3, .path = PATH_MIXED,
                        .env = LIST(format_text("JOB_MARK=%d000000", i)));
    for (int i = 0; i < 2; i++)
        EXPECT_STATUS(command_finish(&jobs[i]), 0);
}

Test(isolation, the_namespace_has_a_random_name)
{
    const char *one = RUN(.argv = LIST("printenv", "PMIX_NAMESPACE"), .pes = 1).out;
    const char *other = RUN(.argv = LIST("printenv", "PMIX_NAMESPACE"), .pes = 1).out;
    cr_assert_eq(strlen(one), strlen(other));
    int differences = 0;
    for (size_t i = 0; one[i]; i++)
        differences += one[i] != other[i];
    cr_expect_geq(differences, 16, "%s%s", one, other);
}

Test(isolation, another_user_cannot_open_a_jobs_memory)
{
    if (geteuid() != 0)
        cr_skip_test("needs root, to become another user");
    struct process job = START(.program = "endings", .argv = LIST("wait"), .pes = 2);
    cr_assert(command_await_output(&job, "all are up"));
    pid_t pe = process_of_pe(command_await_output(&job, "PE 0 is"), 0);
    const char *each_file = format_text("for file in $(find /proc/%d/fd -lname '/memfd:*'); do", pe);
    struct outcome owner = SHELL("%s head -c 0 $file && echo opened; done", each_file);
    struct outcome other = SHELL("%s " AS_NOBODY " head -c 0 $file || echo refused; done", each_file);
    cr_expect_gt(count_occurrences(owner.out, "opened"), 0);
    cr_expect_eq(count_occurrences(other.err, "Permission denied"), count_occurrences(owner.out, "opened"));
    kill(job.pid, SIGTERM);
    command_finish(&job);
}
