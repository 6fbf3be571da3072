/* The strict fabric catches a breach of each rule, and a profile that is not made for the hardware. */
#include "fabric/strict/strict.h"
#include "harness/command.h"

struct breach {
    const char *name, *report; /* no report: it must be allowed */
};

static void expect_reports(const char *rules, const char *profile, const struct breach *breaches)
{
    const char *names[32] = { NULL };
    for (size_t i = 0; breaches[i].name; i++)
        names[i] = breaches[i].name;
    struct outcome job = RUN(.program = format_text("breaches-%s", profile), .argv = names,
                             .env = LIST(STRICT_FABRIC, format_text("TWILL_STRICT=%s", rules)));
    EXPECT_STATUS(job, 0);
    for (const struct breach *each = breaches; each->name; each++)
        EXPECT_CONTAINS(job.err, each->report ? format_text("%s\n%s caught\n", each->report, each->name)
                                              : format_text("%s allowed\n", each->name));
}

#define BREACHES(...) ((const struct breach[]){ __VA_ARGS__, { NULL, NULL } })

Test(strict, catches_each_psm2_rule)
{
    expect_reports("psm2", "psm2",
                   BREACHES({ "lawful", NULL }, { "unregistered", NULL },
                            { "vector", "14 pieces is too long" }, { "ranges", "only one remote range" },
                            { "lengths", "lengths differ" }, { "size", "4294967296 bytes is too long" },
                            { "inject", "65 bytes are too many to inject" }, { "fence", "no FI_FENCE" },
                            { "no-context", "has no context" }, { "busy-context", "still in use" },
                            { "uuid", "the job's UUID" }, { "threads", "in one domain" }));
}

Test(strict, catches_each_ugni_rule)
{
    expect_reports("ugni", "ugni",
                   BREACHES({ "lawful", NULL }, { "fence", NULL }, { "vector", "9 pieces is too long" },
                            { "inject", "65 bytes are too many to inject" },
                            { "read-local", "read is misaligned" }, { "read-remote", "read is misaligned" },
                            { "read-length", "read is misaligned" }, { "atomic-16", "32 or 64 bits" },
                            { "atomic-odd", "atomic is misaligned" }, { "unregistered", "is not registered" },
                            { "outside", "leaves its region" }, { "access", "access that is needed" },
                            { "early-close", "an operation uses it" }, { "unmapped", "are not allocated" },
                            { "mailbox", "mailbox is overrun" }, { "wait-fd", "no wait descriptors" }));
}

Test(strict, catches_each_mx_rule)
{
    expect_reports("mx", "mx",
                   BREACHES({ "lawful", "there is no RMA" }, { "atomic", "there are no atomics" },
                            { "trigger", "there are no triggers" }, { "untagged", "only matched messages" },
                            { "inject", "129 bytes are too many to inject" }));
}

Test(strict, catches_each_rule_that_a_provider_may_add)
{
    expect_reports("generic", "generic",
                   BREACHES({ "lawful", NULL }, { "unbound", "not enabled on the endpoint" },
                            { "size", "40001 bytes is too long" }, { "busy-context", "still in use" }));
    expect_reports("scalable", "generic",
                   BREACHES({ "lawful", NULL }, { "long-key", "key is too long" },
                            { "removed", "removed while it is registered" }));
}

Test(strict, catches_each_rule_of_counters_and_deferred_work)
{
    expect_reports("verbs", "generic",
                   BREACHES({ "lawful", NULL }, { "counted-write", "a second endpoint is not cheap here" },
                            { "work", "no deferred work queue" }));
    expect_reports("cxi", "generic",
                   BREACHES({ "lawful", NULL }, { "counted-write", "counted before it arrives" },
                            { "counted-region", "needs FI_RMA_EVENT" },
                            { "work", "counted before it arrives" }, { "work-send", "fetches nothing" },
                            { "work-vector", "has one piece" },
                            { "trigger", "only the deferred work queue triggers" }));
}

Test(strict, stops_a_profile_on_the_wrong_hardware)
{
    struct outcome job = RUN(.program = "scenarios-generic", .argv = LIST("2", "order"),
                             .env = LIST(STRICT_FABRIC, "TWILL_STRICT=psm2"));
    EXPECT_STATUS(job, STRICT_BREACH);
    job =
        RUN(.program = "scenarios-generic", .argv = LIST("2"), .env = LIST(STRICT_FABRIC, "TWILL_STRICT=mx"));
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "FI_RMA");
}

/* The one rule that no single call breaks: a message may overtake a write that was not seen delivered. */
Test(strict, lets_a_message_overtake_a_write)
{
    struct outcome job = RUN(.program = "scenarios-psm2", .argv = LIST("2", "unconfirmed"),
                             .env = LIST(STRICT_FABRIC, "TWILL_STRICT=psm2"));
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "is_filled");
}
