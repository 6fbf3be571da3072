/* oshcc, oshc++ and oshinfo. */
#include "base/settings.h"
#include "support.h"

static void expect_hello_runs(const char *build)
{
    struct outcome job = SHELL("cd %s && cp " PROGRAMS "/hello.c . && %s && " OSHRUN " -n 2 ./hello",
                               scratch_directory(), build);
    EXPECT_STATUS(job, 0);
    cr_expect_str_empty(job.err, "%s", job.err);
    EXPECT_CONTAINS(job.out, "PE 0 heard from PE 1\n");
}

Test(tools, oshcc_compiles_and_links_in_steps)
{
    expect_hello_runs(OSHCC " -Wall -Werror -c hello.c -o 'a b.o' && " OSHCC " 'a b.o' -o hello");
}

Test(tools, oshcc_leaves_the_linkers_options_to_it)
{
    expect_hello_runs(OSHCC " hello.c -Xlinker -E -Xlinker -S -o hello");
}

Test(tools, oshcxx_builds_cxx)
{
    expect_hello_runs(TWILL_BIN "/oshc++ -x c++ -include iostream hello.c -o hello");
}

Test(tools, other_libraries_names_lead_to_twill)
{
    skip_under_sanitizer();
    for (const char *const *name = LIST("oshcxx", "oshCC"); *name; name++)
        cr_expect_str_eq(SHELL(TWILL_BIN "/%s --showme", *name).out, SHELL(TWILL_BIN "/oshc++ --showme").out);
    for (const char *const *name = LIST("sma", "oshmem"); *name; name++)
        expect_hello_runs(format_text("cc hello.c -I" TWILL_SOURCE "/include -L" TWILL_BUILD
                                      "/src -Wl,-rpath," TWILL_BUILD "/src -l%s -o hello",
                                      *name));
}

Test(tools, showme_gives_the_flags_to_compile_and_to_link)
{
    expect_hello_runs("cc -c hello.c $(" OSHCC " --showme:compile) && cc hello.o $(" OSHCC
                      " -showme:link) -o hello");
    cr_expect_null(strstr(SHELL(OSHCC " --showme:compile").out, "-ltwill"));
    cr_expect_str_eq(SHELL(OSHCC " --showme:incdirs").out, TWILL_SOURCE "/include\n");
    struct outcome refusal = SHELL(OSHCC " --showme:everything");
    EXPECT_STATUS(refusal, 2);
    EXPECT_ONE_LINE(refusal, "everything");
}

Test(tools, oshcc_is_a_compiler_to_meson)
{
    skip_unless_slow_tests_are_wanted();
    expect_hello_runs("echo \"project('p', 'c')\nexecutable('hello', 'hello.c')\" >meson.build && "
                      "CC=" OSHCC " meson setup out && ninja -C out && mv out/hello .");
}

Test(tools, showme_prints_the_command_and_links_only_when_asked)
{
    const char *line = SHELL("SHMEM_CC='my cc' " OSHCC " \"-DA='b c'\" --showme absent.c").out;
    EXPECT_CONTAINS(line, "my cc -I");
    EXPECT_CONTAINS(line, " '-DA='\\''b c'\\''' absent.c ");
    EXPECT_CONTAINS(line, "-ltwill");
    line = SHELL("SHMEM_CXX=mine " TWILL_BIN "/oshc++ --showme -c absent.cpp").out;
    EXPECT_CONTAINS(line, "mine -I");
    EXPECT_CONTAINS(line, "-pthread");
    cr_expect_null(strstr(line, "-ltwill"));
    EXPECT_STATUS(SHELL(OSHCC " -v"), 0);
}

Test(tools, oshinfo_is_key_value_lines)
{
    struct outcome info = SHELL("SHMEM_BATCH=off " TWILL_BIN "/oshinfo");
    EXPECT_STATUS(info, 0);
    EXPECT_CONTAINS(info.out, "version: " TWILL_VERSION "\n");
    const char *parts[] = { "\nfabric: ", "\ntriggered: ", "\nprovider: ", "\nSHMEM_BATCH: off" };
    for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
        EXPECT_CONTAINS(info.out, parts[i]);
    for (int i = 0; i < TW_SETTING_TOTAL; i++)
        EXPECT_CONTAINS(info.out, format_text("\n%s: ", tw_setting_table[i].name));
    for (const char *line = info.out; *line; line = strchr(line, '\n') + 1)
        cr_expect(memmem(line, strcspn(line, "\n"), ": ", 2), "%.80s", line);
}

Test(tools, oshinfo_refuses_a_bad_setting)
{
    struct outcome info = SHELL("SHMEM_ATOMICS=magic " TWILL_BIN "/oshinfo");
    EXPECT_STATUS(info, 1);
    EXPECT_ONE_LINE(info, "SHMEM_ATOMICS", "cpu|fabric");
}
