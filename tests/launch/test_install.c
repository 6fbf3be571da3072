/* What meson install leaves, and that it is enough. */
#include "base/settings.h"
#include "support.h"

Test(install, has_the_tools_libraries_and_manual)
{
    struct outcome install =
        SHELL("cd %s && meson install -C " TWILL_BUILD " --no-rebuild --quiet --destdir $PWD && find .",
              scratch_directory());
    EXPECT_STATUS(install, 0);
    const char *const *files =
        LIST("bin/oshcc", "bin/oshc++", "bin/oshcxx", "bin/oshCC", "bin/oshrun", "bin/oshinfo", "bin/oshplot",
             "shmem.h", "shmemx.h", "pshmem.h", "mpp/shmem.h", "shmem4py_config.h", "libtwill.a",
             "libtwill.so", "libtwill.so.0", "libsma.so", "libsma.a", "liboshmem.so", "liboshmem.a",
             "pkgconfig/twill.pc", "TwillConfig.cmake", "man1/oshcc.1", "man1/oshc++.1", "man1/oshrun.1",
             "man1/oshinfo.1", "man1/oshplot.1");
    for (; *files; files++)
        EXPECT_CONTAINS(install.out, format_text("/%s\n", *files));
    cr_expect_str_empty(SHELL("find %s -xtype l", scratch_directory()).out);

    const char *page = SHELL("cat $(find %s -name twill.7)", scratch_directory()).out;
    for (int i = 0; i < TW_SETTING_TOTAL; i++)
        EXPECT_CONTAINS(page, format_text(".B %s\n", tw_setting_table[i].name));

    const char *exported = SHELL("nm -g --defined-only $(find %s -name libtwill.a)", scratch_directory()).out;
    EXPECT_CONTAINS(exported, " shmem_init\n");
    cr_expect_null(strstr(exported, " tw_"), "%.80s", strstr(exported, " tw_"));
}

Test(install, too_old_a_dependency_is_refused_at_set_up)
{
    skip_unless_slow_tests_are_wanted();
    static const char *const old[][3] = { { "pmix", "3.1.5", "3.2" }, { "libfabric", "1.10.1", "1.11" } };
    for (size_t i = 0; i < TW_COUNT(old); i++) {
        struct outcome setup =
            SHELL("cd %s && mkdir %s && cd %s && printf 'Name: old\\nDescription: old\\nVersion: %s\\n' "
                  ">%s.pc && PKG_CONFIG_PATH=$PWD meson setup build " TWILL_SOURCE,
                  scratch_directory(), old[i][0], old[i][0], old[i][1], old[i][0]);
        EXPECT_STATUS(setup, 1);
        EXPECT_CONTAINS(setup.out, old[i][1]);
        EXPECT_CONTAINS(setup.out, format_text(">=%s", old[i][2]));
    }
}

static void expect_usable_without_source(const char *origin)
{
    skip_unless_slow_tests_are_wanted();
    skip_without("cmake");
    if (SHELL("test -e " TWILL_SOURCE "/.git").status != 0)
        cr_skip_test("the source is not a git clone");
    struct outcome use =
        RUN(.program = TWILL_SOURCE "/tests/launch/install-and-use", .argv = LIST(origin, TWILL_SOURCE),
            .directory = scratch_directory(), .seconds = 250);
    EXPECT_STATUS(use, 0);
    const char *ways[] = { "by-oshcc", "by-oshc++",     "by-pkg-config", "by-archive",
                           "by-cmake", "by-other-name", "fabric" };
    for (size_t i = 0; i < sizeof ways / sizeof *ways; i++)
        EXPECT_CONTAINS(use.out, format_text("%s: PE 0 heard from PE 2\n", ways[i]));
    EXPECT_CONTAINS(use.out, "[libtwill.so.0]");
}

Test(install, from_the_tarball) { expect_usable_without_source("tarball"); }

Test(install, from_a_clone)
{
    if (!is_full_run())
        cr_skip_test("only with --full");
    expect_usable_without_source("clone");
}
