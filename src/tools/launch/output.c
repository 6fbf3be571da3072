#include "output.h"

#include "output_files.h"
#include "support.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <pty.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/epoll.h>
#include <sys/eventfd.h>
#include <sys/stat.h>
#include <unistd.h>

enum { READ_BYTES = 1 << 16, LONGEST_LINE = 1 << 24, PROMPT_DELAY_MS = 200 };

struct stream {
    int from, to; /* from is 0 unless open */
    int file;     /* that gets a copy, or 0 */
    char *tag;    /* that begins each line, or NULL */
    char *held;   /* the start of a line */
    size_t length, capacity;
};

static struct stream *streams;
static int stream_count, events, finish_wanted, finished;
static bool to_terminal, to_one_file, sink_closed[3];
static const struct stream *mid_line[3]; /* who left each sink in the middle of a line */
static const char *_Atomic final_line;
static atomic_bool failed;

static bool write_all(int descriptor, const char *bytes, size_t length)
{
    while (length) {
        ssize_t written = write(descriptor, bytes, length);
        if (written >= 0) {
            bytes += written;
            length -= (size_t)written;
        } else if (errno == EAGAIN) {
            poll(&(struct pollfd){ .fd = descriptor, .events = POLLOUT }, 1, -1);
        } else if (errno != EINTR) {
            if (errno != EPIPE && !atomic_exchange(&failed, true))
                dprintf(STDERR_FILENO, "oshrun: cannot write the job's output: %s.\n", strerror(errno));
            return false;
        }
    }
    return true;
}

static void write_to_sink(int sink, const char *bytes, size_t length)
{
    sink_closed[sink] = sink_closed[sink] || !write_all(sink, bytes, length);
}

/* Gathers short lines, so that tags do not multiply the writes. */
static void write_tagged(const struct stream *stream, size_t length, bool begins_line)
{
    static char gathered[2 * READ_BYTES];
    size_t used = 0, tag_length = strlen(stream->tag);
    for (const char *at = stream->held, *end = at + length; at < end;) {
        size_t span = TW_MIN((size_t)(end - at), READ_BYTES - tag_length);
        const char *newline = memchr(at, '\n', span);
        span = newline ? (size_t)(newline + 1 - at) : span;
        char *text = mempcpy(gathered + used, stream->tag, begins_line ? tag_length : 0);
        used = (size_t)((char *)mempcpy(text, at, span) - gathered);
        at += span;
        begins_line = newline;
        if (used >= READ_BYTES || at == end) {
            write_to_sink(stream->to, gathered, used);
            used = 0;
        }
    }
}

static void emit(struct stream *stream, size_t length)
{
    if (!length)
        return;
    const struct stream **unfinished = &mid_line[to_one_file ? STDOUT_FILENO : stream->to];
    if (*unfinished && *unfinished != stream)
        write_to_sink(stream->to, "\n", 1);
    if (stream->tag)
        write_tagged(stream, length, *unfinished != stream);
    else
        write_to_sink(stream->to, stream->held, length);
    *unfinished = stream->held[length - 1] == '\n' ? NULL : stream;
    stream->length -= length;
    memmove(stream->held, stream->held + length, stream->length);
}

/* Says whether there may be more to read. */
static bool forward(struct stream *stream)
{
    static char bytes[READ_BYTES];
    ssize_t count = read(stream->from, bytes, sizeof bytes);
    if (count < 0 && (errno == EAGAIN || errno == EINTR))
        return false;
    /* Closing passes a broken pipe on to the PE. */
    if (count <= 0 || sink_closed[stream->to]) {
        emit(stream, stream->length);
        epoll_ctl(events, EPOLL_CTL_DEL, stream->from, NULL);
        close(stream->from);
        stream->from = 0;
        return false;
    }
    if (stream->file && !write_all(stream->file, bytes, (size_t)count))
        stream->file = 0;
    if (stream->length + (size_t)count > stream->capacity) {
        stream->capacity = 2 * (stream->length + (size_t)count);
        stream->held = tw_allocated(realloc(stream->held, stream->capacity));
    }
    memcpy(stream->held + stream->length, bytes, (size_t)count);
    const char *newline = memrchr(stream->held + stream->length, '\n', (size_t)count);
    stream->length += (size_t)count;
    if (newline)
        emit(stream, (size_t)(newline + 1 - stream->held));
    else if (stream->length >= LONGEST_LINE)
        emit(stream, stream->length);
    return true;
}

static void forward_the_rest(void)
{
    for (struct stream *stream = streams; stream < streams + stream_count; stream++) {
        while (stream->from && forward(stream))
            continue;
        emit(stream, stream->length);
    }
    const char *line = atomic_exchange(&final_line, NULL);
    if (line) {
        static struct stream own = { .to = STDERR_FILENO };
        own.held = tw_format("%s\n", line);
        own.length = strlen(own.held);
        emit(&own, own.length);
    }
}

static void *forward_until_finished(void *unused)
{
    for (;;) {
        /* PE 0 may be prompting a person, who must see the question before the line ends. */
        struct epoll_event event;
        int ready = epoll_wait(events, &event, 1, to_terminal && streams->length ? PROMPT_DELAY_MS : -1);
        if (ready == 0)
            emit(streams, streams->length);
        else if (ready == 1 && event.data.ptr)
            forward(event.data.ptr);
        else if (ready == 1)
            break;
    }
    forward_the_rest();
    eventfd_write(finished, 1);
    return unused;
}

static void add_to_poll(int descriptor, struct stream *stream)
{
    struct epoll_event event = { .events = EPOLLIN, .data.ptr = stream };
    if (descriptor < 0 || epoll_ctl(events, EPOLL_CTL_ADD, descriptor, &event) != 0)
        tw_die_system("watch the PEs' output");
}

static void prepare_stream(struct stream *stream, const struct tw_options *options, int pe, const char *name)
{
    if (options->tag_output)
        stream->tag = tw_format("[1,%d]<%s>:", pe, name);
    if (options->output_folder)
        stream->file = tw_output_file_open(options->output_folder, pe, options->pes, name);
}

void tw_output_start(const struct tw_options *options)
{
    struct stat out, error;
    to_one_file = fstat(STDOUT_FILENO, &out) == 0 && fstat(STDERR_FILENO, &error) == 0 &&
                  out.st_dev == error.st_dev && out.st_ino == error.st_ino;
    to_terminal = isatty(STDOUT_FILENO);
    stream_count = 2 * options->pes;
    streams = tw_allocated(calloc((size_t)stream_count, sizeof *streams));
    for (int i = 0; i < stream_count; i++)
        prepare_stream(&streams[i], options, i / 2, i % 2 ? "stderr" : "stdout");
    events = epoll_create1(EPOLL_CLOEXEC);
    finished = eventfd(0, EFD_CLOEXEC);
    finish_wanted = eventfd(0, EFD_CLOEXEC);
    add_to_poll(finish_wanted, NULL);
    pthread_t thread;
    if ((errno = pthread_create(&thread, NULL, forward_until_finished, NULL)) != 0)
        tw_die_system("start a thread");
    pthread_detach(thread);
}

/* A PE whose output is a terminal flushes each line, as it would without oshrun. */
static bool open_terminal(int ends[2])
{
    struct termios raw;
    struct winsize size = { 0 };
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    if (tcgetattr(STDOUT_FILENO, &raw) != 0)
        return false;
    cfmakeraw(&raw);
    return openpty(&ends[0], &ends[1], NULL, &raw, &size) == 0;
}

static int open_stream(struct stream *stream, int sink)
{
    int ends[2];
    if (!(sink == STDOUT_FILENO && to_terminal && open_terminal(ends)) && pipe(ends) != 0)
        tw_die_system("make a pipe for a PE's output");
    fcntl(ends[0], F_SETFD, FD_CLOEXEC);
    fcntl(ends[1], F_SETFD, FD_CLOEXEC);
    fcntl(ends[0], F_SETFL, O_NONBLOCK);
    stream->from = ends[0];
    stream->to = sink;
    add_to_poll(ends[0], stream);
    return ends[1];
}

void tw_output_connect(int pe, int *out, int *error)
{
    struct stream *pair = streams + 2 * (size_t)pe;
    *out = open_stream(&pair[0], STDOUT_FILENO);
    *error = open_stream(&pair[1], STDERR_FILENO);
}

int tw_output_finish(const char *last_line)
{
    final_line = last_line;
    eventfd_write(finish_wanted, 1);
    return finished;
}

void tw_output_abandon(void)
{
    const char *line = atomic_exchange(&final_line, NULL);
    if (line && poll(&(struct pollfd){ .fd = STDERR_FILENO, .events = POLLOUT }, 1, 0) == 1)
        dprintf(STDERR_FILENO, "%s\n", line);
}

bool tw_output_failed(void) { return failed; }
