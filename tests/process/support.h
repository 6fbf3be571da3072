/* What the tests of the process share. */
#pragma once

#include "harness/command.h"

#define PROGRAM(name) TWILL_BUILD "/tests/" name ".pe"

/* The job succeeded in silence, and each of its PEs printed this line. */
static inline void expect_from_each_pe(struct outcome job, int pes, const char *line)
{
    EXPECT_STATUS(job, 0);
    cr_expect_str_empty(job.err, "%s", job.err);
    cr_expect_eq(count_occurrences(job.out, line), pes, "wanted %d of \"%s\" in:\n%s", pes, line, job.out);
}
