/* The headers and the library's symbols. */
#include "harness/command.h"

#define LIBRARY TWILL_BUILD "/src/libtwill.so"

/* Lists names one to a line, sorted. */
static const char *const declared =
    "sed -n 's/^TWILL_EXPORT.*[ *]\\([a-z_0-9]*\\)(.*/\\1/p' " TWILL_SOURCE "/include/shmem.h | sort";

static void expect_silence(struct outcome command)
{
    cr_expect(command.status == 0 && !*command.out && !*command.err, "status %d, and: %.2000s%.2000s",
              command.status, command.out, command.err);
}

Test(interface, committed_headers_are_what_the_tables_give)
{
    struct outcome compared =
        SHELL("cd %s && python3 " TWILL_SOURCE "/src/api/generate.py shmem.h pshmem.h shmemx_typed.h && "
              "cmp shmemx_typed.h " TWILL_SOURCE "/include/shmemx_typed.h && "
              "cmp shmem.h " TWILL_SOURCE "/include/shmem.h && "
              "cmp pshmem.h " TWILL_SOURCE "/include/pshmem.h",
              scratch_directory());
    cr_expect_eq(compared.status, 0, "%s%sRun `meson compile headers`.", compared.out, compared.err);
}

Test(interface, headers_draw_no_warning)
{
    const char *const *languages = LIST("cc -std=c99", "cc -std=c11", "c++ -xc++ -std=c++11",
                                        "clang -std=c99", "clang -std=c11", "clang++ -xc++ -std=c++11");
    for (int i = 0; languages[i]; i++)
        if (i == 0 || SHELL("set -- %s; command -v $1", languages[i]).status == 0)
            expect_silence(SHELL("%s -O -Wall -Wextra -pedantic -fsyntax-only -I" TWILL_SOURCE
                                 "/include " TWILL_SOURCE "/tests/api/portable.c",
                                 languages[i]));
}

/* Those of the specification, less the extras that docs/api.md lists, and pinned by their checksum. */
Test(interface, header_declares_the_1788_functions_of_the_specification)
{
    const char *extras =
        "cache|udcflush|_(int|long|longlong)_atomic_(fetch_)?(and|or|xor)|"
        "_(char|schar|short|int|long|longlong|ptrdiff)_(and|or|xor)_reduce|"
        "short_(wait_until|test)_|^shmem_swap$|"
        "_(uint|ulong|ulonglong|u?int32|u?int64|size|ptrdiff)_(fetch|set|c?swap|f?inc|f?add)$";
    struct outcome names =
        SHELL("export LC_ALL=C; %s | grep -Ev '%s' | tee %s/names | cksum; wc -l <%s/names", declared, extras,
              scratch_directory(), scratch_directory());
    cr_expect_str_eq(names.out, "1756969840 42743\n1788\n");
}

Test(interface, library_exports_each_function_and_its_twin_and_nothing_else)
{
    expect_silence(
        SHELL("cd %s && %s | sed 'p; s/^/p/' | sort >wanted && nm -D --defined-only " LIBRARY
              " | awk '$2 != \"A\" && $3 !~ /^(shmemx|SHMEM)_/ { sub(/@.*/, \"\", $3); print $3 }' | sort | "
              "diff wanted -",
              scratch_directory(), declared));
}

Test(interface, handles_are_the_only_data_exported)
{
    cr_expect_str_eq(
        SHELL("nm -D --defined-only " LIBRARY " | grep -o 'SHMEM_[A-Z_]*' | sort | xargs").out,
        "SHMEM_CTX_DEFAULT SHMEM_CTX_INVALID SHMEM_TEAM_INVALID SHMEM_TEAM_SHARED SHMEM_TEAM_WORLD\n");
}

Test(interface, tests_call_every_function)
{
    expect_silence(SHELL("cd %s && %s >wanted && nm -u " TWILL_BUILD "/tests/api.pe " TWILL_BUILD
                         "/tests/api-mistakes.pe | awk '{ sub(/@.*/, \"\", $2); print $2 }' | sort -u | "
                         "comm -23 wanted -",
                         scratch_directory(), declared));
}

/* The counts also show that the library does not call its own entry points. */
Test(interface, tool_can_replace_some_functions_in_either_kind_of_link)
{
    const char *const *programs = LIST("api-profiled", "api-profiled-static");
    for (int i = 0; programs[i]; i++) {
        struct outcome job = RUN(.program = programs[i], .pes = 2);
        EXPECT_STATUS(job, 0);
        cr_expect_eq(count_occurrences(job.out, "got 5 after 1 1 1 1\n"), 2, "%s", job.out);
    }
}
