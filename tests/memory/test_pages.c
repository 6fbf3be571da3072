/* The tests that need NUMA nodes or a pool of reserved huge pages are in tests/rdma, whose guest has them. */
#include "harness/command.h"

#define EXPECT_PASSES(...) EXPECT_STATUS(RUN(.program = "pages", .pes = 2, .seconds = 120, __VA_ARGS__), 0)

static void require_of_host(const char *line)
{
    struct outcome info = RUN(.argv = LIST(TWILL_BIN "/oshinfo"), .env = LIST("SHMEM_PROVIDER=sockets"));
    EXPECT_CONTAINS(info.out, "\ntransparent huge pages: ");
    EXPECT_CONTAINS(info.out, "\nreserved huge pages: ");
    if (!strstr(info.out, line))
        cr_skip_test("needs %s", line);
}

#define ONLY_TRANSPARENT "transparent huge pages: yes\nreserved huge pages: none"

Test(pages, filled_memory_becomes_huge)
{
    require_of_host(ONLY_TRANSPARENT);
    if (SHELL("grep -qE '\\[(never|advise)' /sys/kernel/mm/transparent_hugepage/shmem_enabled").status != 0)
        cr_skip_test("this host gives huge pages at the first touch");
    EXPECT_PASSES(.argv = LIST("huge.a_filled_*", "huge.filling_*", "huge.large_*", "huge.no_update_*"));
}

Test(pages, a_providers_target_gets_huge_pages_too)
{
    require_of_host(ONLY_TRANSPARENT);
    EXPECT_PASSES(.argv = LIST("huge.no_update_*"), .path = PATH_FABRIC);
}

Test(pages, pinned_memory_is_made_huge_first)
{
    require_of_host(ONLY_TRANSPARENT);
    EXPECT_PASSES(.argv = LIST("huge.pinned_*"), .path = PATH_FABRIC,
                  .env = LIST(STRICT_FABRIC, "TWILL_STRICT=verbs"));
}

Test(pages, one_setting_turns_them_off)
{
    EXPECT_PASSES(.argv = LIST("huge.off_*"), .env = LIST("SHMEM_HUGE_PAGES=0"));
}

Test(pages, freed_ones_are_kept_and_then_returned)
{
    require_of_host("reserved huge pages: none");
    EXPECT_PASSES(.argv = LIST("reuse.*"));
}
