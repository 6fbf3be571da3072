#include "fabric/store.h"

#include "base/sleep.h"
#include "fabric/peers.h"

#include <pthread.h>
#include <string.h>
#include <sys/mman.h>

enum { VALUE_LIMIT = 512, ENTRY_LIMIT = 256 };

struct entry {
    unsigned fence;
    const char *name; /* a literal, so it has one address in all the processes */
    size_t bytes;
    char value[VALUE_LIMIT];
};

static struct {
    pthread_barrier_t barrier;
    struct {
        atomic_int count;
        struct entry entries[ENTRY_LIMIT];
    } of[PEER_LIMIT];
} * shared;
static int own_peer, peer_count;
static unsigned fences;
_Atomic int store_is_slow;

void store_create(int count)
{
    shared = mmap(NULL, sizeof *shared, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    REQUIRE(shared != MAP_FAILED);
    pthread_barrierattr_t attributes;
    pthread_barrierattr_init(&attributes);
    pthread_barrierattr_setpshared(&attributes, PTHREAD_PROCESS_SHARED);
    pthread_barrier_init(&shared->barrier, &attributes, (unsigned)count);
    peer_count = count;
}

void store_join(int self) { own_peer = self; }

static unsigned put(const char *name, const void *value, size_t bytes)
{
    REQUIRE(bytes <= VALUE_LIMIT && shared->of[own_peer].count < ENTRY_LIMIT);
    struct entry *entry = &shared->of[own_peer].entries[shared->of[own_peer].count];
    *entry = (struct entry){ .fence = fences, .name = name, .bytes = bytes };
    memcpy(entry->value, value, bytes);
    shared->of[own_peer].count++;
    return fences;
}

static void fence(void)
{
    fences++;
    pthread_barrier_wait(&shared->barrier);
}

static void get(unsigned number, int peer, const char *name, void *value, size_t bytes)
{
    while (store_is_slow)
        tw_sleep_ns(TW_MILLISECOND);
    const struct entry *entry = shared->of[peer].entries, *end = entry + shared->of[peer].count;
    while (entry < end && (entry->fence != number || strcmp(entry->name, name) != 0))
        entry++;
    REQUIRE(entry < end && entry->bytes == bytes);
    memcpy(value, entry->value, bytes);
}

static void allgather(const void *mine, size_t bytes, void *all)
{
    unsigned number = put("member", mine, bytes);
    fence();
    for (int peer = 0; peer < peer_count; peer++)
        get(number, peer, "member", (char *)all + (size_t)peer * bytes, bytes);
}

static void allreduce(void *value, size_t bytes, void (*combine)(void *into, const void *other))
{
    unsigned number = put("member", value, bytes);
    fence();
    _Alignas(8) char other[VALUE_LIMIT];
    for (int peer = 0; peer < peer_count; peer++) {
        get(number, peer, "member", other, bytes);
        if (peer != own_peer)
            combine(value, other);
    }
}

const struct tw_bootstrap store = { put, fence, get, allreduce, allgather };
