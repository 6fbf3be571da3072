/* What takes a whole process to show. */
#include "harness/command.h"

Test(lifetime, library_can_start_again_after_finalize)
{
    for (enum path path = PATH_SHARED; path <= PATH_MIXED; path *= 2) {
        struct outcome job = RUN(.program = "api-restart", .pes = 3, .path = path);
        EXPECT_STATUS(job, 0);
        cr_expect_eq(count_occurrences(job.out, "three lives"), 3);
    }
    EXPECT_STATUS(RUN(.program = "api-restart"), 0);
}
