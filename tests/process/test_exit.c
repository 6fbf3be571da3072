/* Calling Twill from exit handlers and destructors, and dying while it starts. */
#include "support.h"

static void expect_to_finish(const char *program, const char *where, enum path path)
{
    expect_from_each_pe(RUN(.program = program, .argv = LIST(where), .pes = 2, .path = path), 2, "finished");
}

static void expect_to_finish_everywhere(const char *program, const char *where)
{
    expect_to_finish(program, where, PATH_SHARED);
    expect_to_finish(program, where, PATH_FABRIC);
    expect_from_each_pe(RUN(.program = program, .argv = LIST(where, "no_finalize"), .pes = 2), 2, "finished");
}

Test(exit, finalize_in_an_exit_handler)
{
    expect_to_finish_everywhere("exits", "handler_before_init");
    expect_to_finish("exits", "handler_after_init", PATH_SHARED);
    expect_to_finish("exits-static", "handler_before_init", PATH_SHARED);
}

Test(exit, finalize_in_a_destructor_function)
{
    expect_to_finish_everywhere("exits", "destructor");
    expect_to_finish_everywhere("exits-static", "destructor");
}

Test(exit, finalize_in_a_librarys_destructor)
{
    expect_to_finish_everywhere("exits", "library_destructor");
    expect_to_finish_everywhere("exits", "plugin_destructor");
    expect_to_finish("exits-static", "library_destructor", PATH_SHARED);
}

Test(exit, init_in_a_destructor) { expect_to_finish_everywhere("exits", "init_in_destructor"); }

#ifdef HAVE_CXX
Test(exit, finalize_in_a_static_objects_destructor) { expect_to_finish("static-object", NULL, PATH_SHARED); }
#endif

Test(exit, a_pe_killed_during_init_is_reported_as_killed)
{
    for (int i = 0; i < 4; i++) {
        struct outcome job = RUN(.program = "killed", .pes = 4);
        EXPECT_STATUS(job, 137);
        EXPECT_CONTAINS(job.err, "PE 2 was killed by signal 9");
    }
}
