/* oshplot reads the files of the first release, in version1/, also after a spreadsheet has saved them. */
#include "harness/command.h"

#define STATISTICS "'" TWILL_SOURCE "/tests/check/version1/statistics.csv'"
#define RESULTS "'" TWILL_SOURCE "/tests/check/version1/results.csv'"

/* Starts oshplot on the command's output. */
static struct process start_plotting(const char *name, const char *command)
{
    return START(.argv = LIST("sh", "-c",
                              format_text("{ %s; } >%s.csv && exec '%s/oshplot' %s.csv", command, name,
                                          TWILL_BIN, name)),
                 .directory = scratch_directory(), .seconds = 120);
}

static void expect_same_picture(const char *original, const char *saved, const char *suffix)
{
    struct process first = start_plotting("first", original), second = start_plotting("second", saved);
    EXPECT_STATUS(command_finish(&first), 0);
    EXPECT_STATUS(command_finish(&second), 0);
    EXPECT_STATUS(SHELL("cd %s && cmp first%s.png second%s.png", scratch_directory(), suffix, suffix), 0);
}

Test(oshplot, reads_statistics_with_semicolons_decimal_commas_blank_rows_and_capitals)
{
    expect_same_picture(
        "cat " STATISTICS,
        "printf '\\357\\273\\277;;;\\r\\n'; sed -E 'y/,/;/; s/([0-9])\\.([0-9])/\\1,\\2/g; 1s/.*/\\U&/; "
        "s/$/\\r/; 3s/$/\\n;;;;;;;\\r\\n\\r/' " STATISTICS,
        "");
}

Test(oshplot, reads_results_with_tabs)
{
    expect_same_picture("cat " RESULTS, "tr , '\\t' <" RESULTS " | iconv -t UTF-16", "-shared-operations");
}

Test(oshplot, names_the_row_and_the_cause)
{
    static const char *const cases[][2] = {
        { "sed '1s/,seconds/,secs/' " STATISTICS, "row 1: the column 'seconds' is missing" },
        { "head -2 " STATISTICS "; echo; echo 'sent,,0,1,,\"8,000\",,'",
          "row 4: '8,000' in the column 'bytes' may be" },
        { "head -2 " STATISTICS "; echo 'routine,shmem_quiet,0,,1,0,nan,0'",
          "row 3: 'nan' in the column 'seconds' is not a number" },
    };
    struct process processes[sizeof cases / sizeof *cases];
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++)
        processes[i] = start_plotting(format_text("case%zu", i), cases[i][0]);
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct outcome plot = command_finish(&processes[i]);
        EXPECT_STATUS(plot, 1);
        EXPECT_CONTAINS(plot.err, cases[i][1]);
    }
}
