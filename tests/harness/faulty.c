/* Cases that go wrong in each way, for the test that the harness notices. */
#include "harness/case.h"

#include <unistd.h>

CASE(fails_on_one_pe) { CHECK_EQ(my_pe, 0); }
CASE(skips) { case_skip("no reason"); }
CASE(gives_up) { REQUIRE(my_pe == 0); }

CASE(hangs, .seconds = 1)
{
    if (my_pe == 1)
        pause();
}

CASE(passes) { CHECK_EQ(n_pes, 2); }
