#include "base/threads.h"

#include "base/error.h"

#include <errno.h>
#include <link.h>
#include <stdbool.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <unistd.h>

/* glibc's own default when there is no limit. The program's exit handlers may run on these stacks too. */
enum { STACK_BYTES = 2 << 20 };

static struct {
    pthread_mutex_t lock;
    unsigned users;
    size_t program_bytes, bytes;
} default_stack = { .lock = PTHREAD_MUTEX_INITIALIZER };

static int add_thread_local_bytes(struct dl_phdr_info *object, size_t size, void *total)
{
    (void)size;
    for (const ElfW(Phdr) *header = object->dlpi_phdr; header < object->dlpi_phdr + object->dlpi_phnum;
         header++)
        if (header->p_type == PT_TLS)
            *(size_t *)total += header->p_memsz + 2 * header->p_align;
    return 0;
}

static bool can_allocate(size_t bytes)
{
    void *area = mmap(NULL, bytes, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    return area != MAP_FAILED && munmap(area, bytes) == 0;
}

/* glibc takes a thread's thread-local data out of its stack. */
static size_t suitable_stack_bytes(size_t program_bytes)
{
    size_t needed = STACK_BYTES;
    dl_iterate_phdr(add_thread_local_bytes, &needed);
    return program_bytes >= needed && can_allocate(program_bytes)
               ? program_bytes
               : TW_ROUND_UP(needed, (size_t)sysconf(_SC_PAGESIZE));
}

static size_t default_stack_bytes(void)
{
    pthread_attr_t defaults;
    size_t bytes = 0;
    pthread_attr_init(&defaults);
    pthread_attr_getstacksize(&defaults, &bytes);
    pthread_attr_destroy(&defaults);
    return bytes;
}

static void replace_default_stack(size_t from, size_t to)
{
    pthread_attr_t defaults;
    if (from == to || default_stack_bytes() != from || pthread_getattr_default_np(&defaults) != 0)
        return;
    pthread_attr_setstacksize(&defaults, to);
    pthread_setattr_default_np(&defaults);
    pthread_attr_destroy(&defaults);
}

void tw_default_stack_begin(void)
{
    pthread_mutex_lock(&default_stack.lock);
    if (default_stack.users++ == 0) {
        default_stack.program_bytes = default_stack_bytes();
        default_stack.bytes = suitable_stack_bytes(default_stack.program_bytes);
        replace_default_stack(default_stack.program_bytes, default_stack.bytes);
    }
    pthread_mutex_unlock(&default_stack.lock);
}

void tw_default_stack_end(void)
{
    pthread_mutex_lock(&default_stack.lock);
    if (--default_stack.users == 0)
        replace_default_stack(default_stack.bytes, default_stack.program_bytes);
    pthread_mutex_unlock(&default_stack.lock);
}

void tw_adoption_begin(struct tw_adoption *adoption)
{
    sigset_t all;
    sigfillset(&all);
    pthread_sigmask(SIG_SETMASK, &all, &adoption->mask);
    prctl(PR_GET_NAME, adoption->name);
    prctl(PR_SET_NAME, TW_THREAD_PREFIX "helper");
    tw_default_stack_begin();
}

void tw_adoption_end(const struct tw_adoption *adoption)
{
    tw_default_stack_end();
    prctl(PR_SET_NAME, adoption->name);
    pthread_sigmask(SIG_SETMASK, &adoption->mask, NULL);
}

pthread_t tw_thread_start(const char *name, void *(*body)(void *))
{
    struct tw_adoption adoption;
    pthread_t thread;
    tw_adoption_begin(&adoption);
    int error = pthread_create(&thread, NULL, body, NULL);
    tw_adoption_end(&adoption);
    if (error) {
        errno = error;
        tw_fatal_system("start a thread");
    }
    pthread_setname_np(thread, name);
    return thread;
}
