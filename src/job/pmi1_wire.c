#include "job/pmi1_wire.h"

#include "base/sleep.h"

#include <errno.h>
#include <fcntl.h>
#include <limits.h>
#include <netdb.h>
#include <poll.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <unistd.h>

static int server = -1;

const char *tw_pmi1_adopt(int descriptor)
{
    int type;
    if (getsockopt(descriptor, SOL_SOCKET, SO_TYPE, &type, &(socklen_t){ sizeof type }) != 0)
        return strerror(errno);
    /* A program that this PE starts must not inherit the connection. */
    fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    /* A copy, since an MPI library closes the original, whose number may then come to mean another file. */
    server = fcntl(descriptor, F_DUPFD_CLOEXEC, STDERR_FILENO + 1);
    return server < 0 ? strerror(errno) : NULL;
}

static const char *connect_to(const struct addrinfo *address)
{
    int descriptor = socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC, 0);
    if (descriptor < 0)
        return strerror(errno);
    bool connected = TEMP_FAILURE_RETRY(connect(descriptor, address->ai_addr, address->ai_addrlen)) == 0;
    const char *failure = connected ? tw_pmi1_adopt(descriptor) : strerror(errno);
    close(descriptor);
    return failure;
}

const char *tw_pmi1_dial(const char *address)
{
    const char *colon = strrchr(address, ':');
    if (!colon)
        return "it is not HOST:PORT";
    char host[NI_MAXHOST];
    snprintf(host, sizeof host, "%.*s", (int)(colon - address), address);
    struct addrinfo *found;
    int error = getaddrinfo(host, colon + 1, &(struct addrinfo){ .ai_socktype = SOCK_STREAM }, &found);
    if (error)
        return gai_strerror(error);
    const char *failure = "it has no address";
    for (const struct addrinfo *each = found; each && failure; each = each->ai_next)
        failure = connect_to(each);
    freeaddrinfo(found);
    return failure;
}

/* The launcher may have made the descriptor non-blocking, so every transfer waits here first. */
static void await(short event)
{
    TEMP_FAILURE_RETRY(poll(&(struct pollfd){ .fd = server, .events = event }, 1, -1));
}

void tw_pmi1_send(const char *format, ...)
{
    char line[TW_PMI1_LINE_BYTES];
    va_list values;
    va_start(values, format);
    vsnprintf(line, sizeof line - 1, format, values);
    va_end(values);
    size_t length = strlen(line);
    line[length++] = '\n';
    for (size_t done = 0; done < length;) {
        await(POLLOUT);
        ssize_t sent = TEMP_FAILURE_RETRY(send(server, line + done, length - done, MSG_NOSIGNAL));
        if (sent < 0)
            return;
        done += (size_t)sent;
    }
}

bool tw_pmi1_poll(int seconds)
{
    uint64_t deadline = tw_now_ns() + (uint64_t)seconds * TW_SECOND;
    while (poll(&(struct pollfd){ .fd = server, .events = POLLIN }, 1, 1000) <= 0)
        if (tw_now_ns() >= deadline)
            return false;
    return true;
}

/* Takes nothing past the newline, since an MPI library may be the next to read. */
static bool read_line(char *line, size_t capacity)
{
    for (size_t length = 0; length < capacity;) {
        await(POLLIN);
        ssize_t count = TEMP_FAILURE_RETRY(recv(server, line + length, capacity - length, MSG_PEEK));
        if (count <= 0) {
            snprintf(line, capacity, "the launcher has closed the connection");
            return false;
        }
        char *newline = memchr(line + length, '\n', (size_t)count);
        size_t taken = newline ? (size_t)(newline + 1 - (line + length)) : (size_t)count;
        TEMP_FAILURE_RETRY(recv(server, line + length, taken, MSG_WAITALL));
        length += taken;
        if (newline) {
            *newline = '\0';
            return true;
        }
    }
    snprintf(line, capacity, "the launcher's reply is too long");
    return false;
}

const char *tw_pmi1_value(const struct tw_pmi1_reply *reply, const char *key, size_t *length)
{
    size_t key_length = strlen(key);
    for (const char *word = reply->line; *(word += strspn(word, " \t")); word += strcspn(word, " \t")) {
        if (strncmp(word, key, key_length) == 0 && word[key_length] == '=') {
            *length = strcspn(word, " \t") - key_length - 1;
            return word + key_length + 1;
        }
    }
    *length = 0;
    return "";
}

int tw_pmi1_number(const struct tw_pmi1_reply *reply, const char *key)
{
    size_t length;
    const char *text = tw_pmi1_value(reply, key, &length);
    char *end;
    long number = strtol(text, &end, 10);
    return length && end == text + length && number >= 0 && number <= INT_MAX ? (int)number : -1;
}

bool tw_pmi1_receive(const char *command, struct tw_pmi1_reply *reply)
{
    if (!read_line(reply->line, sizeof reply->line))
        return false;
    size_t length, rc_length;
    const char *name = tw_pmi1_value(reply, "cmd", &length);
    tw_pmi1_value(reply, "rc", &rc_length);
    return length == strlen(command) && strncmp(name, command, length) == 0 &&
           (rc_length == 0 || tw_pmi1_number(reply, "rc") == 0);
}
