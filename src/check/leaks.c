/* Only the executable can give the sanitizer suppressions, so each allocation is examined as it is made. */
#include "check/leaks.h"

#include "base/compiler.h"
#include "base/threads.h"
#include "check/module.h"

#include <stdatomic.h>
#include <string.h>
#include <sys/prctl.h>

/* These are NULL unless the sanitizer's run-time library is loaded. */
__attribute__((weak)) size_t __asan_get_alloc_stack(void *block, void **frames, size_t count, int *thread);
__attribute__((weak)) void __lsan_ignore_object(const void *block);
__attribute__((weak)) int __sanitizer_install_malloc_and_free_hooks(void (*allocated)(const volatile void *,
                                                                                      size_t),
                                                                    void (*freed)(const volatile void *));

enum caller { PROGRAM_OR_TWILL = 1, PMIX_OR_LIBFABRIC, OTHER_LIBRARY, CALLER_BITS = 2 };

static enum caller classify(uintptr_t address)
{
    struct tw_module module;
    if (!tw_module_at(address, &module))
        return OTHER_LIBRARY;
    if (!*module.name || module.id == tw_own_module().id)
        return PROGRAM_OR_TWILL;
    return strstr(module.name, "pmix") || strstr(module.name, "libfabric") || strstr(module.name, "-fi.so")
               ? PMIX_OR_LIBFABRIC
               : OTHER_LIBRARY;
}

static enum caller caller_at(uintptr_t address)
{
    static _Atomic uintptr_t cache[1021]; /* an address, and below it its class */
    _Atomic uintptr_t *entry = &cache[address % TW_COUNT(cache)];
    uintptr_t cached = atomic_load_explicit(entry, memory_order_relaxed);
    if (!cached || cached >> CALLER_BITS != address) {
        cached = address << CALLER_BITS | classify(address);
        atomic_store_explicit(entry, cached, memory_order_relaxed);
    }
    return (enum caller)(cached & ((1 << CALLER_BITS) - 1));
}

/* A program's thread has such a name too, while it starts PMIx or libfabric. */
static bool is_twill_thread(void)
{
    char name[16] = "";
    prctl(PR_GET_NAME, name);
    return strncmp(name, TW_THREAD_PREFIX, strlen(TW_THREAD_PREFIX)) == 0;
}

static void on_allocation(const volatile void *block, size_t bytes)
{
    (void)bytes;
    void *frames[2] = { 0 }; /* malloc, and its caller */
    __asan_get_alloc_stack((void *)block, frames, TW_COUNT(frames), &(int){ 0 });
    enum caller caller = caller_at((uintptr_t)frames[1]);
    if (caller == PMIX_OR_LIBFABRIC || (caller == OTHER_LIBRARY && is_twill_thread()))
        __lsan_ignore_object((const void *)block);
}

static void on_free(const volatile void *block) { (void)block; }

void tw_leaks_prepare(void)
{
    static bool installed;
    if (!installed && __asan_get_alloc_stack && __lsan_ignore_object &&
        __sanitizer_install_malloc_and_free_hooks)
        installed = __sanitizer_install_malloc_and_free_hooks(on_allocation, on_free);
}
