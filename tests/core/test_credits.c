/* The credits of the largest job. This process stands for both sides: a grant to a PE comes back as from it.
 */
#include "comm/am.h"
#include "job/job.h"
#include "msg/credit.h"

#include <criterion/criterion.h>

enum { PES = 131072, SHORT_BYTES = 8, LONG_BYTES = 30000 };

// NOLINTNEXTLINE(bugprone-reserved-identifier): the linker's name
void __wrap_tw_am_send(unsigned stream, int pe, enum tw_am_id id, const void *header, size_t bytes,
                       unsigned flags);
// NOLINTNEXTLINE(bugprone-reserved-identifier)
void __wrap_tw_am_send(unsigned stream, int pe, enum tw_am_id id, const void *header, size_t bytes,
                       unsigned flags)
{
    (void)stream, (void)flags;
    cr_assert(tw_am_dispatch(pe, id, header, bytes));
}

static void start(void)
{
    tw_job.pes = PES;
    tw_credits_start();
}

TestSuite(credits, .init = start, .fini = tw_credits_stop);

Test(credits, a_pe_that_sends_gets_credit_and_keeps_it)
{
    cr_assert_not(tw_credit_take(7, true, LONG_BYTES));
    tw_credit_grant(7, true, LONG_BYTES);
    for (int i = 0; i < 100; i++) {
        cr_assert(tw_credit_take(7, true, LONG_BYTES));
        tw_credit_return(7, true, LONG_BYTES);
    }
    cr_expect_not(tw_credit_take(7, false, LONG_BYTES));
}

Test(credits, long_messages_leave_credit_for_short_ones)
{
    for (int pe = 0; pe < 1024; pe++)
        tw_credit_grant(pe, true, LONG_BYTES);
    tw_credit_grant(2000, true, SHORT_BYTES);
    cr_expect(tw_credit_take(2000, true, SHORT_BYTES));
}

Test(credits, all_senders_together_stay_within_one_bound)
{
    size_t kept = 0;
    for (int pe = 0; pe < PES; pe++) {
        size_t bytes = pe % 2 ? LONG_BYTES : 0, fetched = 0;
        tw_credit_grant(pe, false, bytes);
        while (tw_credit_take(pe, false, bytes))
            kept += bytes + TW_CREDIT_OVERHEAD_BYTES;
        while (tw_credit_reserve(pe, bytes))
            fetched += bytes + TW_CREDIT_OVERHEAD_BYTES;
        if (fetched > TW_CREDIT_FETCHED_BYTES)
            cr_assert_fail("PE %d took %zu bytes of the reserve", pe, fetched);
        kept += fetched;
    }
    cr_expect_leq(kept, 2 * (size_t)TW_CREDIT_BYTES);
    cr_expect_gt(kept, TW_CREDIT_BYTES);
}
