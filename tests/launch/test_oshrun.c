/* oshrun as a launcher of any program: its options, input, output and binding. */
#include "support.h"

#include <sched.h>
#include <stdlib.h>

#define RUN_SCRIPT(count, script) RUN(.argv = LIST("sh", "-c", script), .pes = count)

Test(oshrun, bad_usage_is_status_2_with_one_line)
{
    const char *lines[] = { "",
                            "true",
                            "-n 2",
                            "-n",
                            "-n 0 true",
                            "-n -1 true",
                            "-n 2x true",
                            "-n 99999999999 true",
                            "-n 70000 true",
                            "-n 2 --frobnicate true",
                            "-n 2 --bind-to moon true",
                            "-n 2 --timeout soon true",
                            "-n 2 --timeout -1 true",
                            "-n 2 -x =1 true" };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        struct outcome job = SHELL(OSHRUN " %s", lines[i]);
        EXPECT_STATUS(job, 2);
        EXPECT_ONE_LINE(job, "oshrun: ");
    }
}

Test(oshrun, program_that_cannot_run_is_named_once)
{
    struct outcome job = RUN(.program = "./absent", .pes = 3);
    EXPECT_STATUS(job, 127);
    EXPECT_ONE_LINE(job, "./absent", "not found");
    job = RUN(.program = PROGRAMS "/hello.c", .pes = 3);
    EXPECT_STATUS(job, 126);
    EXPECT_ONE_LINE(job, "hello.c");
    job = SHELL("cd %s && echo '#!/absent' >odd && chmod +x odd && " OSHRUN " -n 3 odd", scratch_directory());
    EXPECT_STATUS(job, 127);
    EXPECT_ONE_LINE(job, "odd", "interpreter");
}

Test(oshrun, options_stop_at_the_program)
{
    struct outcome job = SHELL("B=kept " OSHRUN " --oversubscribe --allow-run-as-root -np 2 -x A='1 =2' -x B "
                               "sh -c 'echo \"$A/$B/$*\"' sh -n 7 --help");
    EXPECT_STATUS(job, 0);
    cr_expect_str_eq(job.out, "1 =2/kept/-n 7 --help\n1 =2/kept/-n 7 --help\n");
    EXPECT_CONTAINS(SHELL(OSHRUN " --help").out, "--hostfile");
    EXPECT_CONTAINS(SHELL(OSHRUN " --version").out, TWILL_VERSION);
}

Test(oshrun, only_pe_0_reads_standard_input)
{
    struct outcome job = RUN(.argv = LIST("sh", "-c", "echo $PMIX_RANK:$(cat)"), .pes = 3, .input = "words");
    EXPECT_CONTAINS(job.out, "0:words\n");
    EXPECT_CONTAINS(job.out, "1:\n");
    EXPECT_CONTAINS(job.out, "2:\n");
}

Test(oshrun, lines_written_in_pieces_arrive_whole)
{
    struct outcome job =
        RUN_SCRIPT(4, "for i in 1 2 3 4 5; do printf '<'; printf '[' >&2; sleep 0.01; "
                      "head -c 200000 /dev/zero | tr '\\0' $PMIX_RANK; echo '>'; echo ']' >&2; done");
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.err, "[]\n"), 20);
    cr_assert_eq(strlen(job.out), 20 * 200003);
    for (const char *line = job.out; *line; line += 200003)
        cr_assert(line[0] == '<' && strspn(line + 1, (char[]){ line[1], 0 }) == 200000 &&
                  line[200001] == '>');
}

Test(oshrun, unfinished_lines_are_kept_apart_and_otherwise_untouched)
{
    cr_expect_str_eq(RUN_SCRIPT(3, "printf end").out, "end\nend\nend");
    EXPECT_STATUS(SHELL(OSHRUN " -n 1 cat " OSHRUN " | cmp - " OSHRUN), 0);
}

Test(oshrun, a_terminal_sees_a_prompt_before_its_line_ends)
{
    skip_without("script");
    const char *line = OSHRUN " -n 1 sh -c 'test -t 1 && printf name? && sleep 20'";
    struct process job = START(.argv = LIST("script", "-qec", line, "/dev/null"));
    cr_expect(command_await_output(&job, "name?"));
    job.seconds = 0;
    EXPECT_STATUS(command_finish(&job), STATUS_TIMED_OUT);
}

Test(oshrun, a_reader_who_leaves_ends_the_job)
{
    struct outcome job = SHELL("{ " OSHRUN " -n 2 yes; echo status $? >&2; } | head -n 1");
    cr_expect_str_eq(job.out, "y\n");
    EXPECT_CONTAINS(job.err, "status 141");
}

Test(oshrun, output_that_cannot_be_written_is_an_error)
{
    struct outcome job = SHELL(OSHRUN " -n 1 echo words >/dev/full");
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "No space left");
}

Test(oshrun, timeout_ends_the_job_even_if_nobody_reads)
{
    struct outcome job = SHELL(OSHRUN " -n 2 --timeout 0.2 sleep 100");
    EXPECT_STATUS(job, 124);
    EXPECT_ONE_LINE(job, "--timeout");
    job = SHELL("cd %s && mkfifo unread && " OSHRUN " -n 2 --timeout 0.2 yes 1<>unread", scratch_directory());
    EXPECT_STATUS(job, 124);
    EXPECT_ONE_LINE(job, "--timeout");
}

static int count_cpus(const char *options, int pes)
{
    struct outcome job = SHELL("unset OMP_NUM_THREADS; " OSHRUN " %s -n %d nproc", options, pes);
    int total = 0;
    for (char *line = (char *)job.out; *line; line++)
        total += (int)strtol(line, &line, 10);
    return total;
}

Test(oshrun, pes_share_out_the_cpus_that_oshrun_has)
{
    cpu_set_t allowed;
    cr_assert(sched_getaffinity(0, sizeof allowed, &allowed) == 0);
    int cpus = CPU_COUNT(&allowed), last = CPU_SETSIZE - 1;
    cr_expect_eq(count_cpus("", 1), cpus);
    cr_expect_eq(count_cpus("", cpus), cpus);
    cr_expect_eq(count_cpus("--bind-to none", 2), 2 * cpus);
    while (!CPU_ISSET(last, &allowed))
        last--;
    struct outcome job =
        SHELL("taskset -c %d " OSHRUN " --bind-to core -n 3 grep Cpus_allowed_list /proc/self/status", last);
    cr_expect_eq(count_occurrences(job.out, format_text("\t%d\n", last)), 3, "%s", job.out);
}

Test(oshrun, hosts_and_settings_are_handed_over)
{
    write_script("mpirun", "echo \"$*\"; exit 9");
    struct outcome job = SHELL("env -i PATH=%s SHMEM_BATCH=off FI_PROVIDER=net OTHER=1 " OSHRUN
                               " -n 5 --host a:2,b --hostfile list -x MINE=1 /bin/echo -n word",
                               scratch_directory());
    EXPECT_STATUS(job, 9);
    EXPECT_CONTAINS(
        job.out,
        "--host a:2,b --hostfile list -x SHMEM_BATCH -x FI_PROVIDER -x MINE -n 5 /bin/echo -n word\n");
}

Test(oshrun, hosts_without_another_launcher_is_an_error)
{
    struct outcome job = SHELL("PATH=%s " OSHRUN " -n 2 --host a,b /bin/true", scratch_directory());
    EXPECT_STATUS(job, 127);
    EXPECT_ONE_LINE(job, "prterun", "mpirun");
}

Test(oshrun, timeout_covers_a_job_that_was_handed_over)
{
    write_script("prterun", "exec /bin/sleep 100");
    struct outcome job =
        SHELL("PATH=%s " OSHRUN " -n 2 --timeout 0.1 --host a /bin/true", scratch_directory());
    EXPECT_STATUS(job, 124);
    EXPECT_ONE_LINE(job, "--timeout");
}
