#include "launch/programs/allocations.h"

#include "base/list.h"

#include <pthread.h>
#include <search.h>
#include <stdint.h>
#include <stdlib.h>

// NOLINTBEGIN(bugprone-reserved-identifier): the linker's names
void *__real_malloc(size_t bytes), *__real_calloc(size_t count, size_t size);
void *__real_realloc(void *memory, size_t bytes), __real_free(void *memory);

struct block {
    uintptr_t address;
    size_t count, size;
    struct tw_link link;
};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static void *by_address;
static struct tw_list blocks;

static int compare(const void *left, const void *right)
{
    const struct block *a = left, *b = right;
    return (a->address > b->address) - (a->address < b->address);
}

static void *add(void *memory, size_t count, size_t size)
{
    struct block *block = memory ? __real_malloc(sizeof *block) : NULL;
    if (!block)
        return memory;
    *block = (struct block){ .address = (uintptr_t)memory, .count = count, .size = size };
    pthread_mutex_lock(&lock);
    tsearch(block, &by_address, compare);
    tw_list_append(&blocks, &block->link);
    pthread_mutex_unlock(&lock);
    return memory;
}

static void forget(const void *memory)
{
    pthread_mutex_lock(&lock);
    struct block **found = tfind(&(struct block){ .address = (uintptr_t)memory }, &by_address, compare);
    struct block *block = found ? *found : NULL;
    if (block) {
        tdelete(block, &by_address, compare);
        tw_list_remove(&blocks, &block->link);
    }
    pthread_mutex_unlock(&lock);
    __real_free(block);
}

void *__wrap_malloc(size_t bytes) { return add(__real_malloc(bytes), 1, bytes); }
void *__wrap_calloc(size_t count, size_t size) { return add(__real_calloc(count, size), count, size); }

void *__wrap_realloc(void *memory, size_t bytes)
{
    forget(memory);
    return add(__real_realloc(memory, bytes), 1, bytes);
}

void __wrap_free(void *memory)
{
    forget(memory);
    __real_free(memory);
}
// NOLINTEND(bugprone-reserved-identifier)

size_t allocated_bytes(void)
{
    size_t bytes = 0;
    pthread_mutex_lock(&lock);
    TW_LIST_FOR_EACH (block, &blocks, struct block, link)
        bytes += block->count * block->size;
    pthread_mutex_unlock(&lock);
    return bytes;
}

size_t element_bytes_of_arrays(size_t length)
{
    size_t bytes = 0;
    pthread_mutex_lock(&lock);
    TW_LIST_FOR_EACH (block, &blocks, struct block, link)
        bytes += block->count == length ? block->size : 0;
    pthread_mutex_unlock(&lock);
    return bytes;
}
