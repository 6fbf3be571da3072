/* Linked with libtwill.a, where the library's own variables lie among the program's symmetric ones. */
#include "harness/case.h"

#include <dlfcn.h>
#include <sys/wait.h>
#include <unistd.h>

static long in_data = 7, in_bss;
static const long in_rodata[] = { 11, 13 };

CASE(the_shared_library_is_not_loaded) { CHECK(!dlopen("libtwill.so.0", RTLD_LAZY | RTLD_NOLOAD)); }

CASE(statics_and_the_heap_are_symmetric)
{
    long *on_heap = shmem_calloc(1, sizeof *on_heap);
    shmem_long_atomic_add(&in_data, my_pe, next_pe);
    shmem_long_p(&in_bss, my_pe + 1, next_pe);
    shmem_long_p(on_heap, shmem_long_g(&in_rodata[1], next_pe), next_pe);
    shmem_barrier_all();
    CHECK_EQ(in_data, 7 + previous_pe);
    CHECK_EQ(in_bss, previous_pe + 1);
    CHECK_EQ(*on_heap, 13);
    shmem_free(on_heap);
}

CASE(a_forked_child_leaves_its_parent_working)
{
    static volatile long word = 1;
    pid_t child = fork();
    if (child == 0) {
        word = 2;
        _exit(0);
    }
    int status = -1;
    CHECK(waitpid(child, &status, 0) == child && status == 0);
    shmem_barrier_all();
    CHECK_EQ(shmem_long_g((long *)&word, next_pe), 1);
}
