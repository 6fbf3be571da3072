#include "harness/command.h"

#include <linux/membarrier.h>
#include <sys/syscall.h>
#include <unistd.h>

static void expect_to_pass(const char *const *cases)
{
#ifdef __SANITIZE_THREAD__
    cr_skip_test("the pipeline is off under ThreadSanitizer");
#endif
    if (syscall(SYS_membarrier, MEMBARRIER_CMD_REGISTER_PRIVATE_EXPEDITED, 0, 0) != 0)
        cr_skip_test("needs membarrier");
    EXPECT_STATUS(RUN(.program = "pipeline", .argv = cases, .pes = 2, .seconds = 120), 0);
}

Test(pipeline, delayed_operations_keep_every_guarantee)
{
    expect_to_pass(LIST("a_later_*", "they_*", "own_*", "gets_*", "operators_*", "none_*"));
}

Test(pipeline, a_small_table_is_never_delayed) { expect_to_pass(LIST("alone_a_small_*")); }
Test(pipeline, a_pointer_ends_the_delaying) { expect_to_pass(LIST("alone_a_pointer_*")); }
