/* Programs with unusual stacks, thread-local data and locked memory. */
#include "support.h"

/* The sockets provider starts threads of its own. */
static void expect_to_run(const char *program, const char *stack_limit)
{
    struct outcome job =
        RUN(.program = "/bin/sh", .pes = 2, .path = PATH_FABRIC, .env = LIST("SHMEM_PROVIDER=sockets"),
            .argv = LIST("-c", "ulimit -s $1 2>&- || exit 77; exec \"$0\"", program, stack_limit));
    if (job.status == 77)
        cr_skip_test("the stack limit cannot be raised");
    expect_from_each_pe(job, 2, "finished");
}

Test(stacks, thread_local_data_larger_than_the_limit) { expect_to_run(PROGRAM("big-tls"), "8192"); }
Test(stacks, no_limit) { expect_to_run(PROGRAM("big-tls"), "unlimited"); }
Test(stacks, a_tiny_limit) { expect_to_run(PROGRAM("small-tls"), "128"); }
Test(stacks, a_limit_larger_than_memory) { expect_to_run(PROGRAM("small-tls"), "8000000000"); }

static void expect_sparse_heap(const char *when)
{
    struct outcome job =
        RUN(.program = "locked", .argv = LIST(when), .pes = 2, .env = LIST("SHMEM_SYMMETRIC_SIZE=256m"));
    if (job.status == 77)
        cr_skip_test("ulimit -l is too low for mlockall");
    expect_from_each_pe(job, 2, "finished");
}

Test(mlockall, before_init_leaves_the_unused_heap_out) { expect_sparse_heap("before"); }
Test(mlockall, after_init_leaves_the_unused_heap_out) { expect_sparse_heap("after"); }
