#include "fabric/peers.h"

#include "base/list.h"
#include "base/settings.h"
#include "base/sleep.h"
#include "fabric/store.h"

#include <fcntl.h>
#include <sched.h>
#include <signal.h>
#include <stdlib.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/prctl.h>
#include <sys/random.h>
#include <sys/wait.h>
#include <unistd.h>

enum { GUARD_BYTES = 1 << 20, TIME_LIMIT_SECONDS = 100 };

struct peers peers;

static atomic_int arrivals[PEER_LIMIT], *opened;

static void deliver(int peer, const void *message, size_t bytes)
{
    REQUIRE((uintptr_t)message % 8 == 0);
    if (bytes)
        peers.deliver(peer, message, bytes);
    else
        arrivals[peer]++;
}

unsigned char peers_pattern(int peer, size_t at) { return (unsigned char)(at * 7 + at / 251 + (size_t)peer); }

static unsigned char *map(size_t bytes)
{
    unsigned char *memory = mmap(NULL, bytes + 2 * GUARD_BYTES, PROT_NONE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    REQUIRE(memory != MAP_FAILED && mprotect(memory + GUARD_BYTES, bytes, PROT_READ | PROT_WRITE) == 0);
    return memory + GUARD_BYTES;
}

void peers_open(void)
{
    peers.traits = tw_net_open(&peers.config);
    REQUIRE(tw_net_expose(HEAP, peers.heap, HEAP_BYTES, 4096, true));
    REQUIRE(tw_net_expose(HEAP, peers.heap, HEAP_BYTES, HEAP_BYTES, true));
    REQUIRE(tw_net_expose(CONSTANTS, peers.constants, CONSTANT_BYTES, CONSTANT_BYTES, false));
    static int times;
    times++;
    for (++*opened;
         *opened < times * peers.count;) /* the last messages of opening may still need this peer */
        if (tw_net_poll() == TW_NET_IDLE)
            tw_net_sleep(TW_MILLISECOND);
    store.fence();
}

static void enter_host(int self)
{
    char path[256];
    snprintf(path, sizeof path, "%s%d", getenv("TWILL_TEST_NAMESPACES"), self % 2);
    int namespace = open(path, O_RDONLY | O_CLOEXEC);
    REQUIRE(namespace >= 0 && setns(namespace, CLONE_NEWNET) == 0);
    close(namespace);
}

static void take_place(int self)
{
    struct tw_net_config *config = &peers.config;
    tw_error_hooks.pe = config->self = peers.self = self;
    store_join(self);
    /* Peers alternate between two hosts. */
    config->probe_peer = self + 1 < peers.count ? self + 1 : (self + 1) % 2 % peers.count;
    config->root_probe_peer = 1 % peers.count;
    config->parent = self ? (self - 1) / 2 : -1;
    for (int child = 2 * self + 1; child <= 2 * self + 2 && child < peers.count; child++)
        config->children[config->child_count++] = child;
}

static void be_peer(int self, void (*body)(void))
{
    prctl(PR_SET_PDEATHSIG, SIGKILL);
    alarm(TIME_LIMIT_SECONDS);
    take_place(self);
    if (!peers.config.one_host)
        enter_host(self);
    peers.heap = map(HEAP_BYTES);
    peers.constants = map(CONSTANT_BYTES);
    for (size_t at = 0; at < CONSTANT_BYTES; at++)
        peers.constants[at] = peers_pattern(self, at);
    mprotect(peers.constants, CONSTANT_BYTES, PROT_READ);
    peers_open();
    body();
    tw_net_close();
    exit(0);
}

static int reap(pid_t *children, int count)
{
    int result = 0, status;
    for (pid_t child; (child = wait(&status)) > 0;) {
        if (!result && status)
            result = WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
        for (int i = 0; i < count; i++) {
            if (children[i] == child)
                children[i] = 0;
            if (result && children[i])
                kill(children[i], SIGKILL);
        }
    }
    return result;
}

int peers_run(int count, void (*body)(void))
{
    char problem[256];
    REQUIRE(count <= PEER_LIMIT && tw_settings_read(problem, sizeof problem));
    opened = (void *)map(sizeof *opened);
    store_create(count);
    peers.count = count;
    peers.config = (struct tw_net_config){
        .peers = count,
        .provider = tw_settings.provider,
        .interface = tw_settings.interface,
        .one_host = !getenv("TWILL_TEST_NAMESPACES"),
        .atomics = tw_settings.atomics == TW_ATOMICS_FABRIC,
        .peer_timeout_ns = tw_settings.peer_timeout_ns,
        .memlock_level = tw_net_memlock_level(),
        .bootstrap = &store,
        .shares_launcher = getenv("TWILL_TEST_SHARED_LAUNCHER"),
        .deliver = deliver,
    };
    REQUIRE(getrandom(peers.config.job_key, TW_NET_KEY_BYTES, 0) == TW_NET_KEY_BYTES);
    pid_t children[PEER_LIMIT];
    for (int self = 0; self < count; self++) {
        REQUIRE((children[self] = fork()) >= 0);
        if (!children[self])
            be_peer(self, body);
    }
    return reap(children, count);
}

void peers_step(void)
{
    static uint64_t checked_ns;
    if (tw_net_poll() == TW_NET_IDLE)
        tw_net_sleep(100 * TW_MILLISECOND);
    if (tw_now_ns() - checked_ns > 100 * TW_MILLISECOND) {
        checked_ns = tw_now_ns();
        tw_net_check_peers();
    }
}

void peers_send(int peer, const void *message, size_t bytes)
{
    void *buffer;
    while (!(buffer = tw_net_buffer(peer, false)))
        peers_step();
    memcpy(buffer, message, bytes);
    tw_net_send(peer, buffer, bytes);
}

void peers_count(struct tw_net_completion *completion)
{
    TW_CONTAINER(completion, struct counter, completion)->done++;
}

void peers_await(struct counter *counter)
{
    while (counter->done < counter->posted)
        peers_step();
    REQUIRE(counter->done == counter->posted);
}

void peers_barrier(void)
{
    static int round;
    /* After the first round this peer has all that was sent to it; after the second, everyone has. */
    for (int i = 0; i < 2; i++) {
        round++;
        for (int peer = 0; peer < peers.count; peer++)
            peers_send(peer, "", 0);
        for (int peer = 0; peer < peers.count; peer++)
            while (arrivals[peer] < round)
                peers_step();
    }
}

enum tw_net_posted peers_try(bool put, struct tw_net_target target, struct tw_iov_cursor *local,
                             struct counter *counter)
{
    size_t left = local->left;
    enum tw_net_posted posted = (put ? tw_net_put : tw_net_get)(target, local, &counter->completion);
    REQUIRE(posted == TW_NET_RETRY ? local->left == left : local->left < left);
    counter->posted += posted != TW_NET_RETRY;
    return posted;
}

bool peers_post(bool put, struct tw_net_target target, const struct iovec *local, size_t pieces,
                struct counter *counter)
{
    struct tw_iov vector;
    REQUIRE(tw_iov_measure(local, pieces, &vector));
    bool copied = true;
    for (struct tw_iov_cursor cursor = tw_iov_start(&vector); cursor.left;) {
        struct tw_net_target next = { target.peer, target.segment,
                                      target.offset + vector.bytes - cursor.left };
        enum tw_net_posted posted = peers_try(put, next, &cursor, counter);
        if (posted == TW_NET_RETRY)
            peers_step();
        copied &= posted != TW_NET_POSTED;
    }
    return copied;
}

void peers_move(bool put, int peer, unsigned segment, size_t offset, const struct iovec *local, size_t pieces)
{
    struct counter counter = COUNTER;
    peers_post(put, (struct tw_net_target){ peer, segment, offset }, local, pieces, &counter);
    peers_await(&counter);
}
