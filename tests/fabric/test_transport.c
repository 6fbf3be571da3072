/* net.h on every profile and provider, whatever this build's own options are. */
#include "harness/command.h"

#include <stdlib.h>

#define EVERYDAY \
    "order", "urgent", "sizes", "constants", "vectors", "copied", "foreign", "wake", "process", "reopen"

static const char *const profiles[] = { "generic", "psm2", "ugni", "mx" };
enum { PROFILES = sizeof profiles / sizeof *profiles };

static struct outcome play(const char *profile, const char *const *env, const char *const *scenarios)
{
    return RUN(.program = format_text("scenarios-%s", profile), .argv = scenarios, .env = env,
               .seconds = 100);
}

static void expect_pass(const char *profile, const char *const *env, const char *const *scenarios)
{
    struct outcome job = play(profile, env, scenarios);
    cr_expect(job.status == 0 && strstr(job.out, "passed on"), "%s with %s: status %d: %s", profile, env[0],
              job.status, job.err);
}

Test(transport, keeps_each_profiles_rules)
{
    for (int i = 0; i < PROFILES; i++)
        expect_pass(profiles[i], LIST(format_text("TWILL_STRICT=%s", profiles[i]), STRICT_FABRIC),
                    LIST("3", EVERYDAY));
    expect_pass("generic", LIST("TWILL_STRICT=scalable", STRICT_FABRIC), LIST("3", EVERYDAY));
    expect_pass("generic", LIST("TWILL_STRICT=verbs", STRICT_FABRIC), LIST("3", EVERYDAY));
}

Test(transport, works_on_each_provider)
{
    static const char *const providers[] = { "", "tcp;ofi_rxm", "sockets" };
    for (int i = 0; i < (is_full_run() ? PROFILES : 1); i++)
        for (size_t each = 0; each < sizeof providers / sizeof *providers; each++)
            expect_pass(profiles[i], LIST(format_text("SHMEM_PROVIDER=%s", providers[each])),
                        LIST("3", EVERYDAY));
}

Test(transport, an_idle_peer_sleeps_in_the_kernel_over_tcp)
{
    expect_pass("generic", LIST("SHMEM_PROVIDER="), LIST("2", "idle"));
}

Test(transport, addresses_are_fetched_at_first_use_and_idle_peers_are_not_checked)
{
    expect_pass("generic", LIST("SHMEM_PROVIDER="), LIST("3", "lookup", "owing"));
}

Test(transport, opens_and_closes_with_a_launcher_that_another_library_shares)
{
    expect_pass("generic", LIST("TWILL_STRICT=verbs", STRICT_FABRIC, "TWILL_TEST_SHARED_LAUNCHER=1"),
                LIST("4", "order", "reopen"));
}

Test(transport, seven_peers_flood_a_sleeper_in_bounded_memory)
{
    for (int i = 0; i < PROFILES; i++)
        expect_pass(profiles[i], LIST(format_text("TWILL_STRICT=%s", profiles[i]), STRICT_FABRIC),
                    LIST("8", "flood"));
}

/* So many that they use up every shared limit. The rules "generic" have a queue of 8, and so room for fewer.
 */
Test(transport, stopped_peers_delay_no_other)
{
    expect_pass("generic", LIST("SHMEM_PROVIDER="), LIST("20", "stopped"));
    expect_pass("generic", LIST("SHMEM_PROVIDER=tcp;ofi_rxm"), LIST("20", "stopped"));
    expect_pass("generic", LIST("TWILL_STRICT=generic", STRICT_FABRIC), LIST("7", "stopped"));
    if (!is_full_run())
        return;
    expect_pass("generic", LIST("TWILL_STRICT=verbs", STRICT_FABRIC), LIST("20", "stopped"));
    for (int i = 1; i < PROFILES; i++)
        expect_pass(profiles[i], LIST(format_text("TWILL_STRICT=%s", profiles[i]), STRICT_FABRIC),
                    LIST("20", "stopped"));
}

Test(transport, the_fabric_executes_atomics)
{
    expect_pass("generic", LIST("SHMEM_ATOMICS=fabric"), LIST("3", "atomics", "constants"));
    expect_pass("ugni", LIST("TWILL_STRICT=ugni", STRICT_FABRIC, "SHMEM_ATOMICS=fabric"),
                LIST("3", "atomics"));
    struct outcome job = play("mx", LIST("SHMEM_ATOMICS=fabric"), LIST("1"));
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "has no atomics in this build's profile");
}

Test(transport, the_provider_fires_offloaded_operations)
{
    expect_pass("generic", LIST("SHMEM_PROVIDER=sockets"), LIST("2", "triggers"));
    expect_pass("generic", LIST("TWILL_STRICT=cxi", STRICT_FABRIC), LIST("2", "triggers"));
    expect_pass("psm2", LIST("SHMEM_PROVIDER=sockets", "TWILL_STRICT=psm2", STRICT_FABRIC),
                LIST("2", "triggers"));
}

Test(transport, damaged_messages_never_reach_outside_exposed_memory)
{
    const char *seed = getenv("TWILL_TEST_SEED") ? getenv("TWILL_TEST_SEED") : "1";
    for (int i = 0; i < PROFILES; i++) {
        struct outcome job = RUN(.program = format_text("fuzz-%s", profiles[i]),
                                 .argv = LIST(seed, is_full_run() ? "200000" : "20000"));
        EXPECT_STATUS(job, 0);
    }
}

Test(transport, a_silent_peer_is_named_after_one_message)
{
    struct outcome job = play("generic", LIST("SHMEM_PEER_TIMEOUT=0.5"), LIST("2", "silent"));
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "PE 1 has not answered PE 0");
    EXPECT_CONTAINS(job.err, "SHMEM_PEER_TIMEOUT");
}

Test(transport, a_short_stall_is_forgiven)
{
    expect_pass("generic", LIST("SHMEM_PEER_TIMEOUT=5"), LIST("2", "stall"));
}

Test(transport, a_lost_connection_names_the_peer)
{
    struct outcome job = play("generic", NULL, LIST("2", "vanish"));
    EXPECT_STATUS(job, 1);
    EXPECT_CONTAINS(job.err, "lost its connection to PE 1");
}

Test(transport, a_bad_provider_or_interface_is_one_line_with_the_remedy)
{
    static const char *const cases[][3] = {
        { "SHMEM_PROVIDER=nonesuch", "SHMEM_ATOMICS=cpu", "\"nonesuch\" is not in this libfabric" },
        { "SHMEM_PROVIDER=psm2", "SHMEM_ATOMICS=cpu", "\"psm2\"" },
        { "SHMEM_PROVIDER=", "SHMEM_INTERFACE=nonesuch", "name in SHMEM_INTERFACE" },
    };
    for (size_t i = 0; i < sizeof cases / sizeof *cases; i++) {
        struct outcome job = play("generic", LIST(cases[i][0], cases[i][1]), LIST("1"));
        EXPECT_STATUS(job, 1);
        EXPECT_CONTAINS(job.err, cases[i][2]);
        EXPECT_CONTAINS(job.err, "sockets");
        cr_expect_eq(count_occurrences(job.err, "\n"), 1);
    }
}

Test(transport, the_description_names_profile_provider_and_triggers)
{
    struct outcome job = play("ugni", LIST("SHMEM_PROVIDER=sockets"), NULL);
    EXPECT_CONTAINS(job.out, "fabric: ugni\ntriggered: native\n");
    EXPECT_CONTAINS(job.out, "provider: sockets\n");
    EXPECT_CONTAINS(job.out, "provider triggers: no");
    EXPECT_CONTAINS(play("psm2", LIST("SHMEM_PROVIDER=sockets"), NULL).out, "triggers: yes (by FI_TRIGGER");
    EXPECT_CONTAINS(play("generic", LIST("SHMEM_PROVIDER=sockets"), NULL).out,
                    "triggers: yes (by the deferred");
    job = play("generic", LIST("SHMEM_PROVIDER=tcp"), NULL);
    EXPECT_CONTAINS(job.out, "the provider has no triggers");
    EXPECT_CONTAINS(job.out, "provider sockets: usable\n");
}
