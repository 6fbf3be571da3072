/* The options that oshrun shares with mpirun and mpiexec. */
#include "support.h"

Test(options, what_is_not_supported_is_status_2_with_one_line)
{
    const char *lines[] = { "-n 1 echo x : -n 1 echo y",
                            "-n 1 echo x : /bin/echo y",
                            "-n 1 --host a echo x : y",
                            "-v -n 2 true",
                            "-hetero -n 2 true",
                            "-xterm 1 -n 2 true",
                            "--output tag -n 2 true",
                            "--mca a b -n 2 true",
                            "-n 4 -ppn 2 true",
                            "-N 0 true",
                            "-n 2 --map-by socket true",
                            "-N 2 --map-by socket --host a true",
                            "-n 2 --bind-to core:overload true",
                            "-n 2 -wdir /absent true",
                            "-n 2 -wdir /dev/null true",
                            "-n 2 --output-filename '' true",
                            "-hosts localhost" };
    for (size_t i = 0; i < sizeof lines / sizeof *lines; i++) {
        struct outcome job = SHELL(OSHRUN " %s", lines[i]);
        cr_expect(job.status == 2 && !*job.out, "%s: status %d: %s", lines[i], job.status, job.out);
        EXPECT_ONE_LINE(job, "oshrun: ");
    }
}

Test(options, a_colon_that_begins_no_command_is_an_argument)
{
    cr_expect_str_eq(SHELL(OSHRUN " -n1 echo -d : words").out, "-d : words\n");
    cr_expect_str_eq(SHELL(OSHRUN " -n 1 -- echo x : -n 1 y").out, "x : -n 1 y\n");
}

Test(options, pes_for_each_host_fit_on_this_one)
{
    cr_expect_str_eq(SHELL(OSHRUN " -N 3 -xA=a printenv A").out, "a\na\na\n");
    cr_expect_str_eq(SHELL(OSHRUN " -n 2 -ppn 4 --map-by node echo a").out, "a\na\n");
}

Test(options, tags_begin_every_line_once)
{
    struct outcome job =
        SHELL(OSHRUN " -n 2 --tag-output sh -c 'seq 50000; head -c 300000 /dev/zero | tr \"\\0\" x; "
                     "echo; printf end >&2'");
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.out, "\n"), 2 * 50001);
    for (int pe = 0; pe < 2; pe++) {
        cr_expect_eq(count_occurrences(job.out, format_text("[1,%d]<stdout>:", pe)), 50001);
        EXPECT_CONTAINS(job.out, format_text("\n[1,%d]<stdout>:50000\n", pe));
        cr_expect_eq(strspn(strstr(job.out, format_text("[1,%d]<stdout>:x", pe)) + 14, "x"), 300000);
        EXPECT_CONTAINS(job.err, format_text("[1,%d]<stderr>:end", pe));
    }
}

Test(options, output_is_copied_to_a_file_for_each_pe)
{
    struct outcome job = SHELL("cd %s && " OSHRUN " -n 11 --output-filename 'a b/c' sh -c "
                               "'echo out $PMIX_RANK; printf error >&2'",
                               scratch_directory());
    EXPECT_STATUS(job, 0);
    cr_expect_eq(count_occurrences(job.out, "out "), 11);
    cr_expect_str_eq(SHELL("cd '%s/a b/c/1' && cat rank.03/stdout rank.10/std*", scratch_directory()).out,
                     "out 3\nerrorout 10\n");
    job = SHELL(OSHRUN " -n 1 --output-filename /dev/null/logs true");
    EXPECT_STATUS(job, 1);
    EXPECT_ONE_LINE(job, "/dev/null/logs");
}

Test(options, pes_start_in_the_working_directory_and_the_program_is_found_from_either)
{
    write_script("where", "basename \"$(pwd -P)\"");
    struct outcome job =
        SHELL("cd %s && mkdir work && " OSHRUN " -n 1 -wdir work ./where && mv where work && " OSHRUN
              " -n 1 -wdir work ./where && " OSHRUN " -n 1 -wdir /usr printenv PWD",
              scratch_directory());
    cr_expect_str_eq(job.out, "work\nwork\n/usr\n", "%s%s", job.out, job.err);
}

static void expect_bindings(const char *options, const char *const *cpus)
{
    struct outcome job = SHELL(
        "HWLOC_SYNTHETIC='package:2 numa:2 l3:2 core:2 pu:2' " OSHRUN " --report-bindings %s true", options);
    EXPECT_STATUS(job, 0);
    for (int pe = 0; cpus[pe]; pe++)
        EXPECT_CONTAINS(job.err, format_text("oshrun: PE %d is bound to CPUs %s\n", pe, cpus[pe]));
}

Test(options, consecutive_pes_fill_the_parts_that_they_are_bound_to)
{
    expect_bindings("-n 4", LIST("0-7", "8-15", "16-23", "24-31"));
    expect_bindings("-n 4 --bind-to socket", LIST("0-15", "0-15", "16-31", "16-31"));
    expect_bindings("-n 2 --bind-to numa", LIST("0-7", "16-23"));
    expect_bindings("-n 16 --bind-to l3cache", LIST("0-3", "0-3", "4-7", "4-7", "8-11"));
    expect_bindings("-n 2 --bind-to core", LIST("0-1", "2-3"));
    expect_bindings("-n 2 --bind-to hwthread", LIST("0", "1"));
    EXPECT_ONE_LINE(SHELL(OSHRUN " -n 1 --bind-to none --report-bindings true"), "PE 0 is not bound");
    EXPECT_STATUS(SHELL("HWLOC_SYNTHETIC='core:2 pu:1' " OSHRUN " -n 1 --bind-to l3cache true"), 2);
}

Test(options, the_reported_binding_is_the_real_one)
{
    struct outcome job = SHELL(
        OSHRUN " -n 3 --bind-to numa --report-bindings sh -c 'echo oshrun: PE $PMIX_RANK is bound to CPUs "
               "$(sed -n s/^Cpus_allowed_list://p /proc/self/status)' | sort");
    cr_expect_str_eq(job.out, job.err);
}

static const char *handed_to(const char *launcher, const char *options)
{
    write_script(launcher, "echo \"$*\"");
    return SHELL("env -i PATH=%s " OSHRUN " %s /bin/true", scratch_directory(), options).out;
}

#define EVERY_OPTION "--bind-to socket --report-bindings --tag-output --output-filename /logs -wdir /work"

Test(options, are_handed_to_mpirun)
{
    cr_expect_str_eq(
        handed_to("mpirun", "-hosts a,b -ppn 2 " EVERY_OPTION),
        "--allow-run-as-root --oversubscribe -N 2 --bind-to socket:overload-allowed --report-bindings "
        "--output-filename /logs --tag-output --host a,b --wdir /work /bin/true\n");
    EXPECT_CONTAINS(handed_to("mpirun", "--host a -n 2 --map-by socket"), " --map-by socket --host a -n 2 ");
}

Test(options, are_handed_to_prterun_in_its_own_words)
{
    cr_expect_str_eq(
        handed_to("prterun", "-hosts a,b -N 2 " EVERY_OPTION),
        "--allow-run-as-root --map-by ppr:2:node:OVERSUBSCRIBE --bind-to package:overload-allowed "
        "--display bind --output tag,dir=/logs --host a,b --wdir /work /bin/true\n");
    EXPECT_CONTAINS(handed_to("prterun", "--host a -n 2 --map-by socket:PE=2"),
                    " package:PE=2:OVERSUBSCRIBE ");
    cr_expect_str_empty(handed_to("prterun", "--host a -n 2 --output-filename a,b"));
}

Test(options, a_program_of_another_openshmem_draws_a_warning)
{
    struct outcome job =
        SHELL("cd %s && echo 'void shmem_init(void) {}' | cc -shared -fPIC -xc - -o libsma.so "
              "-Wl,-soname,libsma.so.0 && ln -s libsma.so libsma.so.0 && "
              "echo 'void shmem_init(void); int main(void) { shmem_init(); }' | "
              "cc -xc - -L. -lsma -Wl,-rpath,$PWD -o other && " OSHRUN " -n 2 ./other",
              scratch_directory());
    EXPECT_STATUS(job, 0);
    EXPECT_ONE_LINE(job, "warning", "./other", "libsma.so.0", "oshcc");
}
