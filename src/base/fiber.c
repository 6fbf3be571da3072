#include "base/fiber.h"

#include "base/error.h"
#include "base/stacks.h"

#include <pthread.h>
#include <stdint.h>
#include <stdlib.h>
#include <unistd.h>

#if __has_include(<valgrind/valgrind.h>)
#include <valgrind/valgrind.h>
#else
#define VALGRIND_STACK_REGISTER(start, end) 0
#define VALGRIND_STACK_DEREGISTER(id)
#endif

/* The exceptions that a thread is handling, as the Itanium C++ ABI lays them out. */
struct exceptions {
    void *caught;
    unsigned uncaught;
};

/* Weak, since it is the program that brings a sanitizer or C++, however Twill was built. */
#define WEAK __attribute__((weak, visibility("default")))
WEAK struct exceptions *__cxa_get_globals(void);
WEAK void __sanitizer_start_switch_fiber(void **fake_stack, const void *stack, size_t bytes);
WEAK void __sanitizer_finish_switch_fiber(void *fake_stack, const void **old_stack, size_t *old_bytes);
WEAK void __asan_unpoison_memory_region(const volatile void *address, size_t bytes);
WEAK void *__tsan_get_current_fiber(void);
WEAK void *__tsan_create_fiber(unsigned flags);
WEAK void __tsan_destroy_fiber(void *fiber);
WEAK void __tsan_switch_to_fiber(void *fiber, unsigned flags);

/* ThreadSanitizer treats a fiber as a thread, at about a megabyte each. */
enum { TSAN_LIMIT = 32 };

/* Stacks start at this many offsets in their pages, or their frames would share a few cache sets. */
enum { OFFSETS = 41, OFFSET_BYTES = 64 };

#if defined(__x86_64__) || defined(__aarch64__)
void tw_fiber_swap(void **save, void *load);
void *tw_fiber_first_frame(void *top, void (*entry)(void));

static void *prepare_stack(char *stack, size_t bytes, void (*entry)(void))
{
    return tw_fiber_first_frame(stack + bytes, entry);
}
#else
#include <ucontext.h>

static void tw_fiber_swap(void **save, void *load)
{
    ucontext_t context;
    *save = &context;
    swapcontext(&context, load);
}

static void *prepare_stack(char *stack, size_t bytes, void (*entry)(void))
{
    ucontext_t *context = (ucontext_t *)(stack + bytes) - 1;
    getcontext(context);
    context->uc_link = NULL;
    context->uc_stack = (stack_t){ .ss_sp = stack, .ss_size = bytes - sizeof *context };
    makecontext(context, entry, 0);
    return context;
}
#endif

struct pool {
    struct exceptions *exceptions; /* the thread's, or NULL */
    bool sanitized;
    struct tw_list free;
    void (*entry)(void);
    size_t limit, stack_bytes, count;
    struct tw_fiber own_stack, fibers[];
};

TW_THREAD_LOCAL struct tw_fiber *tw_running_fiber;
static TW_THREAD_LOCAL struct pool *pool;
static pthread_key_t exit_key;

static void destroy_pool(void *unused)
{
    (void)unused;
    for (struct tw_fiber *fiber = pool->fibers; fiber < pool->fibers + pool->count; fiber++) {
        VALGRIND_STACK_DEREGISTER(fiber->valgrind_id);
        if (fiber->tsan_fiber)
            __tsan_destroy_fiber(fiber->tsan_fiber);
        if (__asan_unpoison_memory_region)
            __asan_unpoison_memory_region(fiber->stack, fiber->bytes);
    }
    tw_stacks_release();
    free(pool);
    pool = NULL;
}

static void create_exit_key(void)
{
    if (pthread_key_create(&exit_key, destroy_pool) != 0)
        tw_fatal(
            "cannot keep stacks for this thread, for the program has used every pthread key. Use fewer.");
}

static void create_pool(size_t limit, size_t stack_bytes)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, create_exit_key);
    size_t page = (size_t)sysconf(_SC_PAGESIZE), bytes = TW_ROUND_UP(stack_bytes, page);
    size_t count = tw_stacks_reserve(__tsan_create_fiber ? TW_MIN(limit, TSAN_LIMIT) : limit, bytes);
    pool = tw_calloc(1, sizeof *pool + count * sizeof *pool->fibers);
    pool->exceptions = __cxa_get_globals ? __cxa_get_globals() : NULL;
    pool->sanitized = __sanitizer_start_switch_fiber || __tsan_create_fiber;
    pool->limit = limit;
    pool->stack_bytes = stack_bytes;
    pthread_setspecific(exit_key, pool);
}

void tw_fibers_prepare(size_t limit, size_t stack_bytes, void (*entry)(void))
{
    if (pool && (pool->limit != limit || pool->stack_bytes != stack_bytes || pool->entry != entry))
        destroy_pool(NULL);
    if (!pool)
        create_pool(limit, stack_bytes);
    pool->entry = entry;
    pool->own_stack.stack = NULL;
    pool->own_stack.bytes = SIZE_MAX;
    if (__tsan_get_current_fiber)
        pool->own_stack.tsan_fiber = __tsan_get_current_fiber();
    tw_running_fiber = &pool->own_stack;
}

/* The first switch after tw_fibers_prepare leaves the thread's own stack, and so learns its bounds. */
static void finish_sanitized_switch(void *fake_stack)
{
    struct tw_fiber *own = &pool->own_stack;
    if (__sanitizer_finish_switch_fiber && own->stack)
        __sanitizer_finish_switch_fiber(fake_stack, NULL, NULL);
    else if (__sanitizer_finish_switch_fiber)
        __sanitizer_finish_switch_fiber(fake_stack, (const void **)&own->stack, &own->bytes);
}

static __attribute__((noinline)) void switch_sanitized(struct tw_fiber *self, struct tw_fiber *next)
{
    void *fake_stack = NULL, *load = next->saved;
    if (__sanitizer_start_switch_fiber)
        __sanitizer_start_switch_fiber(&fake_stack, next->stack, next->bytes);
    if (next->tsan_fiber)
        __tsan_switch_to_fiber(next->tsan_fiber, 0);
    tw_fiber_swap(&self->saved, load);
    finish_sanitized_switch(fake_stack);
}

static void begin_fiber(void)
{
    finish_sanitized_switch(NULL);
    pool->entry();
}

struct tw_fiber *tw_fiber_take(void)
{
    if (tw_likely(pool->free.first))
        return TW_CONTAINER(tw_list_pop(&pool->free), struct tw_fiber, link);
    char *stack = tw_stacks_open();
    if (!stack)
        return NULL;
    size_t bytes = TW_ROUND_UP(pool->stack_bytes, (size_t)sysconf(_SC_PAGESIZE));
    size_t offset = pool->count % OFFSETS * OFFSET_BYTES;
    struct tw_fiber *fiber = &pool->fibers[pool->count++];
    *fiber = (struct tw_fiber){ .saved = prepare_stack(stack, bytes - offset, begin_fiber),
                                .stack = stack,
                                .bytes = bytes,
                                .tsan_fiber = __tsan_create_fiber ? __tsan_create_fiber(0) : NULL,
                                .valgrind_id = VALGRIND_STACK_REGISTER(stack, stack + bytes) };
    return fiber;
}

void tw_fiber_release(void) { tw_list_prepend(&pool->free, &tw_running_fiber->link); }

TW_INLINE void switch_stacks(struct tw_fiber *self, struct tw_fiber *next)
{
    if (tw_unlikely(pool->sanitized))
        switch_sanitized(self, next);
    else
        tw_fiber_swap(&self->saved, next->saved);
}

/* A fiber may switch inside a catch block, or in a destructor that an exception runs. */
static __attribute__((noinline)) void switch_with_exceptions(struct tw_fiber *self, struct tw_fiber *next)
{
    struct exceptions own = *pool->exceptions;
    *pool->exceptions = (struct exceptions){ 0 };
    switch_stacks(self, next);
    *pool->exceptions = own;
}

void tw_fiber_switch(struct tw_fiber *next)
{
    struct tw_fiber *self = tw_running_fiber;
    next = next ? next : &pool->own_stack;
    TW_ASSERT(next != self);
    if (tw_unlikely((uintptr_t)__builtin_frame_address(0) - (uintptr_t)self->stack > self->bytes))
        tw_stacks_check_frame(__builtin_frame_address(0));
    tw_running_fiber = next;
    if (pool->exceptions)
        switch_with_exceptions(self, next);
    else
        switch_stacks(self, next);
}
