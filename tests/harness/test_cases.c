#include "harness/command.h"

Test(cases, each_fault_is_blamed_on_its_own_case)
{
    struct outcome runner =
        RUN(.argv = LIST(TWILL_BUILD "/tests/harness/run-cases", "faulty", "--tap=-"),
            .env = LIST("TWILL_TEST_JOBS=shared:2", "TWILL_TEST_FULL", "TWILL_TEST_THREADS"));
    EXPECT_STATUS(runner, 1);
    const char *tap = format_text("%s%s", runner.out, runner.err);
    EXPECT_CONTAINS(tap, "\nnot ok - faulty.shared2::faulty.fails_on_one_pe");
    EXPECT_CONTAINS(tap, "faulty.c:6: my_pe is 1, not 0");
    EXPECT_CONTAINS(tap, "\nok - faulty.shared2::faulty.skips  # SKIP no reason");
    EXPECT_CONTAINS(tap, "\nnot ok - faulty.shared2::faulty.gives_up");
    EXPECT_CONTAINS(tap, "\nnot ok - faulty.shared2::faulty.hangs");
    EXPECT_CONTAINS(tap, "\nok - faulty.shared2::faulty.passes");
}
