#include "jobs.h"

#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

/* Gives the CSV file, which is run.csv in the scratch directory. */
static const char *record(const char *program, const char *scenario, int pes, enum path path)
{
    const char *file = format_text("%s/run.csv", scratch_directory());
    EXPECT_STATUS(RUN(.program = program, .argv = LIST(scenario), .pes = pes, .path = path,
                      .env = LIST(NO_CHECKS, format_text("SHMEM_STATS=%s", file))),
                  0);
    return RUN(.argv = LIST("cat", file)).out;
}

static void expect_picture(const char *name)
{
    struct stat about;
    EXPECT_STATUS(SHELL("%s/oshplot %s/%s.csv", TWILL_BIN, scratch_directory(), name), 0);
    cr_expect(stat(format_text("%s/%s.png", scratch_directory(), name), &about) == 0 &&
              about.st_size > 10000);
}

Test(stats, the_summary_adds_up_the_pes)
{
    const char *row = format_text("  %-40s %12d %15d ", "shmem_long_put", 300, 24000);
    EXPECT_SCENARIOS(
        "check-traffic", "SHMEM_STATS=1", PATH_SHARED,
        { "ring", .pes = 3, .says = { "statistics of 3 PEs", row, "% waiting", "batches: none" } });
    EXPECT_SCENARIOS("check-traffic", "SHMEM_STATS=1", PATH_FABRIC,
                     { "ring", .pes = 3, .says = { row, "% full" } });
}

Test(stats, the_summary_names_the_loop_whose_batches_are_nearly_empty)
{
    EXPECT_SCENARIOS(
        "check-traffic", "SHMEM_STATS=1", BOTH_PATHS,
        { "blocking_fetches", .locations = 1,
          .says = { format_text("  %-40s %12d %15d ", "shmem_long_g", 600, 4800),
                    format_text("  %-40s %12d %15d ", "shmem_long_g", 6, 48), " in fetch_many, from " } });
    EXPECT_SCENARIOS("check-traffic", "SHMEM_STATS=1", PATH_FABRIC,
                     { "blocking_fetches", .locations = 1,
                       .says = { "nearly empty: ", "sent by shmem_long_g at traffic.c:",
                                 "in blocking_fetches", "the _nbi form" } });
}

/* PE 1 reports, and the others are not in OpenSHMEM. */
Test(stats, a_job_that_times_out_still_gives_them)
{
    const char *file = format_text("%s/run.csv", scratch_directory());
    struct process jobs[2];
    for (int i = 0; i < 2; i++)
        jobs[i] =
            START(.program = "check-traffic", .argv = LIST("hang_after_puts"), .pes = 3,
                  .path = i ? PATH_FABRIC : PATH_SHARED,
                  .env = LIST(NO_CHECKS, "SHMEM_TIMEOUT=1", format_text("SHMEM_STATS=%s", i ? file : "1")));
    struct outcome job = command_finish(&jobs[0]);
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, format_text("  %-40s %12d %15d ", "shmem_long_put", 150, 12000));
    EXPECT_STATUS(command_finish(&jobs[1]), 1);
    const char *text = RUN(.argv = LIST("cat", file)).out, *start = "\nroutine,shmem_long_wait_until,1,,1,0,";
    EXPECT_CONTAINS(text, "\nsent,,2,0,,4000,,\n");
    EXPECT_CONTAINS(text, "\nsite,\"shmem_long_put at ");
    cr_assert(strstr(text, start));
    cr_expect_geq(strtod(strstr(text, start) + strlen(start), NULL), 1);
}

Test(stats, long_puts_to_many_pes_are_not_cut_into_short_batches)
{
    const char *start = "\nbatches,,0,,";
    const char *row = strstr(record("check-traffic", "long_puts_to_all", 6, PATH_FABRIC), start);
    cr_assert(row);
    cr_expect_leq(strtol(row + strlen(start), NULL, 10), 5 * 2); /* a deadline may cut each put once */
}

Test(stats, the_file_has_routines_pairs_sizes_and_waits)
{
    static const char *const rows[] = {
        "\njob,\"check-traffic.pe\",,,3,",
        "\nroutine,shmem_long_put,2,,100,8000,",
        "\nsent,,0,1,,8000,,\n",
        "\nsent,,2,0,,8016,,\n",
        "\nsent,,2,1,,16,,\n",
        "\nfetched,,1,0,,3000,,\n",
        "\nsize,put,1,,100,128,,\n",
        "\nsize,get,1,,1,4096,,\n",
        "\nbatches,,2,,",
    };
    const char *text = record("check-traffic", "ring", 3, PATH_MIXED);
    for (size_t i = 0; i < sizeof rows / sizeof *rows; i++)
        EXPECT_CONTAINS(text, rows[i]);
    cr_expect_eq(count_occurrences(text, "\nsent,"), 4);

    const char *start = "\nroutine,shmem_sync_all,0,,1,0,", *sync = strstr(text, start);
    cr_assert(sync);
    char *rest;
    double seconds = strtod(sync + strlen(start), &rest), waiting = strtod(rest + 1, NULL);
    cr_expect(waiting > 0.1 && waiting <= seconds, "PE 0 waited %g s of %g", waiting, seconds);
    expect_picture("run");
}

Test(stats, the_file_covers_repeated_initialisation)
{
    const char *text = record("check-traffic", "two_rounds", 2, PATH_SHARED);
    EXPECT_CONTAINS(text, "\nroutine,shmem_long_put,1,,100,8000,");
    cr_expect_eq(count_occurrences(text, "\njob,"), 1);
}

Test(stats, the_file_covers_requests_and_messages)
{
    const char *text = record("check-traffic", "extensions", 2, PATH_SHARED);
    EXPECT_CONTAINS(text, "\nroutine,shmemx_request_start,1,,3,300,");
    EXPECT_CONTAINS(text, "\nfetched,,1,0,,300,,\n");
    EXPECT_CONTAINS(text, "\nsent,,0,1,,24,,\n");
}

Test(stats, the_programs_name_stays_text)
{
    const char *program = format_text("%s/=SUM(1,\"$x$\")", scratch_directory());
    cr_assert_eq(symlink(TWILL_BUILD "/tests/check-traffic.pe", program), 0);
    EXPECT_CONTAINS(record(program, "announce", 1, PATH_SHARED), "\njob,\"'=SUM(1,\"\"$x$\"\")\",,,1,");
    expect_picture("run");
}

Test(stats, a_path_that_cannot_be_written_is_refused_at_start)
{
    const char *paths[] = { format_text("%s/absent/run.csv", scratch_directory()), scratch_directory() };
    for (int i = 0; i < 2; i++) {
        struct outcome job = RUN(.program = "check-traffic", .argv = LIST("announce"), .pes = 2,
                                 .env = LIST(format_text("SHMEM_STATS=%s", paths[i])));
        EXPECT_STATUS(job, 1);
        EXPECT_CONTAINS(job.err, format_text("shmem_init: cannot write %s", paths[i]));
        cr_expect_str_empty(job.out);
    }
}

Test(stats, a_full_disk_is_an_error)
{
    EXPECT_SCENARIOS("check-traffic", "SHMEM_STATS=/dev/full", PATH_SHARED,
                     { "announce", .status = 1, .says = { "cannot write /dev/full: No space left" } });
}

Test(stats, a_thousand_pes_can_be_drawn)
{
    FILE *file = fopen(format_text("%s/large.csv", scratch_directory()), "w");
    cr_assert(file);
    fputs("record,name,pe,peer,count,bytes,seconds,waiting_seconds\njob,\"large\",,,1000,,1.0,\n", file);
    for (int pe = 0; pe < 1000; pe++)
        fprintf(file, "sent,,%d,%d,,4096,,\nsize,put,%d,,1,4096,,\n", pe, (pe + 1) % 1000, pe);
    fclose(file);
    expect_picture("large");
}
