#include "harness/command.h"

#include <signal.h>

Test(command, captures_status_and_both_streams)
{
    struct outcome shell = RUN(.argv = LIST("sh", "-c", "cat; echo $WORD >&2; exit 3"), .input = "in",
                               .env = LIST("WORD=hello"));
    cr_expect_eq(shell.status, 3);
    cr_expect_str_eq(shell.out, "in");
    cr_expect_str_eq(shell.err, "hello\n");
}

Test(command, ends_what_outlasts_its_limit)
{
    EXPECT_STATUS(RUN(.argv = LIST("sleep", "100"), .seconds = 0.05), STATUS_TIMED_OUT);
}

Test(command, can_be_signalled_while_it_runs)
{
    struct process shell = START(.argv = LIST("sh", "-c", "echo ready; exec sleep 100"));
    cr_assert(command_await_output(&shell, "ready"));
    kill(shell.pid, SIGINT);
    EXPECT_STATUS(command_finish(&shell), 128 + SIGINT);
}
