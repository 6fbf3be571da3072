#include "base/settings.h"

#include <criterion/criterion.h>
#include <stdlib.h>
#include <string.h>

static char problem[512];

static bool read_with(const char *name, const char *value)
{
    setenv(name, value, 1);
    bool good = tw_settings_read(problem, sizeof problem);
    unsetenv(name);
    return good;
}

Test(settings, sizes_follow_the_specification)
{
    static const struct {
        const char *text;
        uint64_t bytes;
    } sizes[] = { { "0", 0 },
                  { "20", 20 },
                  { ".5m", 524288 },
                  { "3.1M", 3250586 },
                  { "20kk", 20480 },
                  { " 2G ", 2147483648 },
                  { "1t", 1099511627776 },
                  { "1e9", 1000000000 },
                  { "1.1E+3", 1100 },
                  { "25e-1k", 2560 },
                  { "1e-99999999999999999999", 1 } };
    for (size_t i = 0; i < TW_COUNT(sizes); i++) {
        cr_assert(read_with("SHMEM_SYMMETRIC_SIZE", sizes[i].text));
        cr_expect_eq(tw_settings.symmetric_size, sizes[i].bytes, "%s", sizes[i].text);
    }
}

Test(settings, a_bad_value_is_refused_by_name)
{
    static const char *const bad[][2] = {
        { "SHMEM_SYMMETRIC_SIZE", "-1" },
        { "SHMEM_SYMMETRIC_SIZE", "lots" },
        { "SHMEM_SYMMETRIC_SIZE", "1e" },
        { "SHMEM_SYMMETRIC_SIZE", "e9" },
        { "SHMEM_SYMMETRIC_SIZE", "1e99999999999999999999" },
        { "SHMEM_SYMMETRIC_SIZE", "99999999999t" },
        { "SMA_SYMMETRIC_SIZE", "m" },
        { "SHMEM_SHARED_PES", "0" },
        { "SHMEM_SHARED_PES", "1.5" },
        { "SHMEM_SHARED_PES", "15e-1" },
        { "SHMEM_ATOMICS", "gpu" },
        { "SHMEM_BATCH", "o" },
        { "SHMEM_CHECK", "2" },
        { "SHMEM_TIMEOUT", "inf" },
        { "SHMEM_PEER_TIMEOUT", "5 s" },
    };
    for (size_t i = 0; i < TW_COUNT(bad); i++) {
        cr_expect_not(read_with(bad[i][0], bad[i][1]), "%s=%s", bad[i][0], bad[i][1]);
        cr_expect(strstr(problem, bad[i][0]) && strstr(problem, "Set it to"), "%s", problem);
    }
}

Test(settings, case_and_blanks_do_not_matter)
{
    cr_assert(read_with("SHMEM_BATCH", "  OFF\t") && tw_settings.batch == TW_BATCH_OFF);
    cr_assert(read_with("SHMEM_TIMEOUT", " 0.25 ") && tw_settings.timeout_ns == 250000000);
}

Test(settings, the_old_spelling_works_and_loses_to_the_new)
{
    cr_assert(read_with("SMA_DEBUG", "0") && tw_settings.debug);
    setenv("SMA_SYMMETRIC_SIZE", "1k", 1);
    cr_assert(read_with("SHMEM_SYMMETRIC_SIZE", "2k") && tw_settings.symmetric_size == 2048);
}

Test(settings, sandias_provider_and_domain_are_read_unless_twills_are_set)
{
    unsetenv("SHMEM_PROVIDER");
    unsetenv("SHMEM_INTERFACE");
    setenv("SHMEM_OFI_PROVIDER", "verbs;ofi_rxm", 1);
    cr_assert(read_with("SHMEM_OFI_DOMAIN", "mlx5_1"));
    cr_expect_str_eq(tw_settings.provider, "verbs;ofi_rxm");
    cr_expect_str_eq(tw_settings.interface, "mlx5_1");
    cr_assert(read_with("SHMEM_PROVIDER", "sockets"));
    cr_expect_str_eq(tw_settings.provider, "sockets");
}
