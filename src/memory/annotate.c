#include "memory/annotate.h"

#include "base/error.h"

#include <search.h>
#include <stdlib.h>
#include <string.h>

#if __has_include(<valgrind/memcheck.h>)
#include <valgrind/memcheck.h>
#define HAS_VALGRIND_HEADERS true
#else
#define VALGRIND_MAKE_MEM_NOACCESS(address, bytes) 0
#define VALGRIND_MAKE_MEM_DEFINED(address, bytes) 0
#define VALGRIND_MALLOCLIKE_BLOCK(address, bytes, red_zone, zeroed) (void)0
#define VALGRIND_RESIZEINPLACE_BLOCK(address, old_bytes, bytes, red_zone) (void)0
#define VALGRIND_FREELIKE_BLOCK(address, red_zone) (void)0
#define HAS_VALGRIND_HEADERS false
#endif

/* These are NULL unless the sanitizer's run-time library is loaded. */
__attribute__((weak)) void __asan_poison_memory_region(const volatile void *address, size_t bytes);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *address, size_t bytes);
__attribute__((weak)) void __lsan_register_root_region(const void *address, size_t bytes);
__attribute__((weak)) void __lsan_unregister_root_region(const void *address, size_t bytes);

/* Marking costs the tools memory, so it ends this far past the highest block. */
enum { MARGIN_BYTES = 1 << 20 };

struct block {
    char *base;
    size_t bytes;
};

bool tw_annotating;

static struct {
    char *base, *end;
    char *marked; /* every byte below this is either in a live block or poisoned */
    void *blocks; /* a tsearch tree of the live blocks */
} heap;

static void poison(char *from, char *to)
{
    if (from >= to)
        return;
    if (__asan_poison_memory_region)
        __asan_poison_memory_region(from, (size_t)(to - from));
    (void)VALGRIND_MAKE_MEM_NOACCESS(from, to - from);
}

/* Memcheck cannot see other PEs' stores, so the bytes count as defined. */
static void unpoison(char *from, char *to)
{
    if (from >= to)
        return;
    if (__asan_unpoison_memory_region)
        __asan_unpoison_memory_region(from, (size_t)(to - from));
    (void)VALGRIND_MAKE_MEM_DEFINED(from, to - from);
}

/* The marked part is a root for LeakSanitizer, since the only pointer to a private block may be there. */
static void set_marked(char *marked)
{
    if (__lsan_unregister_root_region && heap.marked > heap.base)
        __lsan_unregister_root_region(heap.base, (size_t)(heap.marked - heap.base));
    heap.marked = marked;
    if (__lsan_register_root_region && heap.marked > heap.base)
        __lsan_register_root_region(heap.base, (size_t)(heap.marked - heap.base));
}

/* Bytes that were never marked are left alone, so that a large new block costs no shadow memory. */
static void open_block(char *from, char *to)
{
    char *marked = to + TW_MIN(heap.end - to, MARGIN_BYTES);
    unpoison(from, TW_MIN(to, heap.marked));
    if (marked <= heap.marked)
        return;
    poison(heap.marked, from);
    poison(TW_MAX(to, heap.marked), marked);
    set_marked(marked);
}

static int by_base(const void *a, const void *b)
{
    const struct block *left = a, *right = b;
    return (left->base > right->base) - (left->base < right->base);
}

static struct block *live_block(char *base)
{
    struct block *const *node = tfind(&(struct block){ .base = base }, &heap.blocks, by_base);
    TW_ASSERT(node);
    return *node;
}

static void forget(void *block)
{
    VALGRIND_FREELIKE_BLOCK(((struct block *)block)->base, 0);
    free(block);
}

/* valgrind's other tools need no gaps between blocks. */
bool tw_is_under_memcheck(void)
{
    const char *preloaded = getenv("LD_PRELOAD");
    return preloaded && strstr(preloaded, "vgpreload_memcheck");
}

void tw_annotate_start(char *base, size_t bytes)
{
    set_marked(heap.base); /* not at the stop, after which an exiting PE keeps its heap */
    heap.base = heap.marked = base;
    heap.end = base + bytes;
    tw_annotating = __asan_poison_memory_region || tw_is_under_memcheck();
    if (!HAS_VALGRIND_HEADERS && tw_is_under_memcheck())
        tw_warn("Twill was built without valgrind's headers, so valgrind does not see the blocks of the "
                "symmetric heap. Install them, and build Twill again.");
}

void tw_annotate_stop(void)
{
    if (!tw_annotating)
        return;
    tdestroy(heap.blocks, forget);
    heap.blocks = NULL;
    unpoison(heap.base, heap.marked); /* AddressSanitizer's marks would outlast the mapping */
    tw_annotating = false;
}

void tw_annotate_take(char *base, size_t bytes)
{
    struct block *block = tw_malloc(sizeof *block);
    *block = (struct block){ base, bytes };
    if (!tsearch(block, &heap.blocks, by_base))
        tw_fatal_system("allocate private memory");
    VALGRIND_MALLOCLIKE_BLOCK(base, bytes, 0, true);
    open_block(base, base + bytes);
}

void tw_annotate_resize(char *base, size_t bytes)
{
    struct block *block = live_block(base);
    VALGRIND_RESIZEINPLACE_BLOCK(base, block->bytes, bytes, 0);
    poison(base + bytes, base + block->bytes);
    if (bytes > block->bytes) {
        (void)VALGRIND_MAKE_MEM_DEFINED(base + block->bytes, bytes - block->bytes);
        open_block(base + block->bytes, base + bytes);
    }
    block->bytes = bytes;
}

void tw_annotate_release(char *base)
{
    struct block *block = live_block(base);
    poison(base, base + block->bytes);
    tdelete(block, &heap.blocks, by_base);
    forget(block);
}
