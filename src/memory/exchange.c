#include "memory/exchange.h"

#include "base/error.h"
#include "base/sleep.h"
#include "job/job.h"

#include <errno.h>
#include <inttypes.h>
#include <poll.h>
#include <stdio.h>
#include <string.h>
#include <sys/random.h>
#include <sys/resource.h>
#include <sys/socket.h>
#include <sys/un.h>
#include <unistd.h>

#define LAUNCHER_REPORT_NS (10 * TW_SECOND)

/* Connections that have not yet sent a secret. One more displaces the oldest. */
enum { MAX_PENDING = 16 };

/* One neighbour's descriptors, on their way round the ring. */
struct file_set {
    int32_t pe;
    int count, files[TW_EXCHANGE_FILES];
};

union control {
    struct cmsghdr header;
    char bytes[CMSG_SPACE(TW_EXCHANGE_FILES * sizeof(int))];
};

static struct tw_exchange_address own_address;
static int listener;

static int neighbour_at(int distance)
{
    return tw_job
        .neighbours[(tw_job.neighbour_rank + tw_job.neighbour_count + distance) % tw_job.neighbour_count];
}

int tw_exchange_previous_pe(void) { return neighbour_at(-1); }
int tw_exchange_next_pe(void) { return neighbour_at(1); }

static _Noreturn void fail(int pe)
{
    if (errno == ETOOMANYREFS) /* descriptors in flight count against the limit on open files */
        errno = EMFILE;
    if (errno == EMFILE || errno == ENFILE || errno == ENOMEM)
        tw_fatal_system("share memory with the host's other PEs");
    if (errno != ECONNREFUSED && errno != ECONNRESET && errno != EPIPE)
        tw_fatal("cannot share memory with PE %d through a Unix socket: %s. Allow that, or set "
                 "SHMEM_SHARED_PES=1.",
                 pe, strerror(errno));
    tw_sleep_ns(LAUNCHER_REPORT_NS); /* the launcher knows how the PE ended, and should report that first */
    tw_fatal(
        "PE %d ended during start-up. See the launcher's report, and the kernel's log for a lack of memory.",
        pe);
}

static int open_socket(const struct tw_exchange_address *address, bool listens, int pe)
{
    struct sockaddr_un name = { .sun_family = AF_UNIX }; /* a path that begins with a zero byte is abstract */
    int length = snprintf(name.sun_path + 1, sizeof name.sun_path - 1, "twill-%016" PRIx64, address->name);
    socklen_t bytes = (socklen_t)(offsetof(struct sockaddr_un, sun_path) + 1 + (size_t)length);
    int descriptor = socket(AF_UNIX, SOCK_SEQPACKET | SOCK_CLOEXEC, 0);
    if (descriptor < 0)
        fail(pe);
    if (listens ? bind(descriptor, (struct sockaddr *)&name, bytes) != 0 || listen(descriptor, SOMAXCONN) != 0
                : TEMP_FAILURE_RETRY(connect(descriptor, (struct sockaddr *)&name, bytes)) != 0)
        fail(pe);
    return descriptor;
}

void tw_exchange_open(struct tw_exchange_address *own)
{
    if (TEMP_FAILURE_RETRY(getrandom(&own_address, sizeof own_address, 0)) != sizeof own_address)
        tw_fatal_system("draw a random name for a socket");
    listener = open_socket(&own_address, true, (tw_job.pe + 1) % tw_job.pes);
    *own = own_address;
}

void tw_exchange_close(void) { close(listener); }

static void send_secret(int connection, int pe)
{
    if (TEMP_FAILURE_RETRY(send(connection, own_address.secret, sizeof own_address.secret, MSG_NOSIGNAL)) < 0)
        fail(pe);
}

static bool receive_secret(int connection, const struct tw_exchange_address *address)
{
    uint64_t received[2] = { 0 };
    errno = ECONNRESET;
    return TEMP_FAILURE_RETRY(recv(connection, received, sizeof received, 0)) == sizeof received &&
           ((received[0] ^ address->secret[0]) | (received[1] ^ address->secret[1])) == 0;
}

/* Polls all pending connections at once, so that one that sends nothing causes no delay. */
static int accept_neighbour(const struct tw_exchange_address *previous)
{
    struct pollfd sockets[1 + MAX_PENDING] = { { .fd = listener, .events = POLLIN } }, *pending = sockets + 1;
    int neighbour = -1, count = 0;
    for (unsigned accepted = 0; neighbour < 0;) {
        if (TEMP_FAILURE_RETRY(poll(sockets, (nfds_t)count + 1, -1)) < 0)
            fail(tw_exchange_previous_pe());
        for (int i = 0; i < count && neighbour < 0; i++) {
            if (!pending[i].revents)
                continue;
            if (receive_secret(pending[i].fd, previous))
                neighbour = pending[i].fd;
            else
                close(pending[i].fd);
            pending[i].fd = -1;
        }
        if (neighbour >= 0 || !sockets->revents)
            continue;
        struct pollfd *slot = &pending[accepted++ % MAX_PENDING];
        if (count < MAX_PENDING)
            count++;
        else if (slot->fd >= 0)
            close(slot->fd);
        *slot = (struct pollfd){ .fd = TEMP_FAILURE_RETRY(accept4(listener, NULL, NULL, SOCK_CLOEXEC)),
                                 .events = POLLIN };
        if (slot->fd < 0)
            fail(tw_exchange_previous_pe());
    }
    for (int i = 0; i < count; i++)
        if (pending[i].fd >= 0)
            close(pending[i].fd);
    return neighbour;
}

static void send_files(int connection, struct file_set *set)
{
    size_t bytes = (size_t)set->count * sizeof(int);
    union control control = { .bytes = { 0 } };
    control.header =
        (struct cmsghdr){ .cmsg_len = CMSG_LEN(bytes), .cmsg_level = SOL_SOCKET, .cmsg_type = SCM_RIGHTS };
    memcpy(CMSG_DATA(&control.header), set->files, bytes);
    struct iovec body = { &set->pe, sizeof set->pe };
    struct msghdr message = {
        .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = CMSG_SPACE(bytes)
    };
    if (TEMP_FAILURE_RETRY(sendmsg(connection, &message, MSG_NOSIGNAL)) < 0)
        fail(tw_exchange_next_pe());
}

static struct file_set receive_files(int connection, int expected_pe)
{
    struct file_set set = { .pe = -1 };
    union control control;
    struct iovec body = { &set.pe, sizeof set.pe };
    struct msghdr message = {
        .msg_iov = &body, .msg_iovlen = 1, .msg_control = &control, .msg_controllen = sizeof control
    };
    ssize_t received = TEMP_FAILURE_RETRY(recvmsg(connection, &message, MSG_CMSG_CLOEXEC));
    bool truncated = received > 0 && message.msg_flags & MSG_CTRUNC;
    if (received >= 0)
        errno = truncated ? EMFILE : received ? EPROTO : ECONNRESET;
    if (received <= 0 || truncated || set.pe != expected_pe || !CMSG_FIRSTHDR(&message) ||
        control.header.cmsg_len > CMSG_LEN(sizeof set.files))
        fail(tw_exchange_previous_pe());
    set.count = (int)((control.header.cmsg_len - CMSG_LEN(0)) / sizeof(int));
    memcpy(set.files, CMSG_DATA(&control.header), (size_t)set.count * sizeof(int));
    return set;
}

static void circulate(int from, int to, struct file_set set,
                      void (*take)(int pe, const int *files, int count))
{
    send_files(to, &set);
    for (int step = 1; step < tw_job.neighbour_count; step++) {
        set = receive_files(from, neighbour_at(-step));
        if (set.pe != tw_exchange_next_pe())
            send_files(to, &set);
        take(set.pe, set.files, set.count);
        for (int i = 0; i < set.count; i++)
            close(set.files[i]);
    }
}

void tw_exchange_run(const struct tw_exchange_address *previous, const struct tw_exchange_address *next,
                     const int *files, int count, void (*take)(int pe, const int *files, int count))
{
    int to = open_socket(next, false, tw_exchange_next_pe());
    send_secret(to, tw_exchange_next_pe());
    int from = accept_neighbour(previous);
    close(listener);
    send_secret(from, tw_exchange_previous_pe());
    if (!receive_secret(to, next))
        fail(tw_exchange_next_pe());

    /* The sender's soft limit bounds the descriptors that all of this user's jobs have in flight. */
    struct rlimit limit;
    getrlimit(RLIMIT_NOFILE, &limit);
    setrlimit(RLIMIT_NOFILE, &(struct rlimit){ limit.rlim_max, limit.rlim_max });
    struct file_set own = { .pe = tw_job.pe, .count = count };
    memcpy(own.files, files, (size_t)count * sizeof *files);
    circulate(from, to, own, take);
    setrlimit(RLIMIT_NOFILE, &limit);
    close(from);
    close(to);
}
