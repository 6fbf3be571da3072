/* AddressSanitizer and valgrind see the blocks of the symmetric heap, with a Twill that was built for
 * neither. */
#include "jobs.h"

Test(memory_tools, address_sanitizer)
{
    skip_if_sanitized();
    const char *program = format_text("%s/stores", scratch_directory());
    struct outcome compiler =
        SHELL("cd '%s/tests/check' && '%s/oshcc' -g -fsanitize=address stores.c scenario.c -o '%s'",
              TWILL_SOURCE, TWILL_BIN, program);
    if (compiler.status != 0 && strstr(compiler.err, "asan"))
        cr_skip_test("the compiler has no AddressSanitizer");
    cr_assert_eq(compiler.status, 0, "%s", compiler.err);
    EXPECT_SCENARIOS(
        program, "LSAN_OPTIONS", BOTH_PATHS,
        { "past_a_block_that_another_follows", .status = 1, .says = { "WRITE of size 8", " in store " } },
        { "after_free", .status = 1, .says = { "WRITE of size 8", " in after_free " } },
        { "correct", .prints = "PE 1 is right" });
    EXPECT_SCENARIOS(program, "LSAN_OPTIONS", PATH_SHARED,
                     { "past_a_block_that_has_grown", .status = 1, .says = { "WRITE of size 8" } });
    EXPECT_SCENARIOS(program, "LSAN_OPTIONS", BOTH_PATHS,
                     { "leak", .status = 1, .says = { "Direct leak", " in leak " } });
}

static struct process start_with_valgrind_on_pe_1(const char *scenario, enum path path)
{
    const char *oshrun = TWILL_BIN "/oshrun", *program = TWILL_BUILD "/tests/check-stores.pe";
    return START(.argv = LIST(oshrun, "-n", "2", "sh", "-c",
                              "[ $PMIX_RANK = 1 ] && exec valgrind -q --error-exitcode=9 \"$@\"; exec \"$@\"",
                              "sh", program, scenario),
                 .env = LIST(NO_CHECKS, "DEBUGINFOD_URLS",
                             path == PATH_FABRIC ? "SHMEM_SHARED_PES=1" : "SHMEM_SHARED_PES"),
                 .seconds = 120);
}

static void expect_valgrind_to_find_mistakes(enum path path)
{
    skip_if_sanitized();
    skip_without("valgrind");
    struct process past = start_with_valgrind_on_pe_1("past_a_block_then_after_free", path),
                   correct = start_with_valgrind_on_pe_1("correct", path);
    struct outcome job = command_finish(&past);
    EXPECT_STATUS(job, 9);
    EXPECT_CONTAINS(job.err, "0 bytes after a block of size 64 alloc'd");
    EXPECT_CONTAINS(job.err, "0 bytes inside a block of size 64 free'd");
    EXPECT_CONTAINS(job.err, "store (stores.c:");
    job = command_finish(&correct);
    EXPECT_STATUS(job, 0);
    EXPECT_CONTAINS(job.out, "PE 1 is right");
    cr_expect_str_empty(job.err);
}

Test(memory_tools, valgrind_on_one_pe) { expect_valgrind_to_find_mistakes(PATH_SHARED); }

Test(memory_tools, valgrind_on_one_pe_with_a_fabric)
{
    if (!is_full_run())
        cr_skip_test("only with --full");
    expect_valgrind_to_find_mistakes(PATH_FABRIC);
}
