#include "check/site.h"

#include "base/cancel.h"
#include "base/sleep.h"

#include <execinfo.h>
#include <fcntl.h>
#include <inttypes.h>
#include <link.h>
#include <poll.h>
#include <signal.h>
#include <spawn.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { TIMEOUT_MS = 2000, FIRST_CALLS = 16, MAX_ADDRESSES = 1 + 2 * TW_SITE_FRAMES };

struct module {
    uintptr_t address, bias;
    const char *path; /* NULL if the address is in none */
};

static int match_module(struct dl_phdr_info *info, size_t size, void *argument)
{
    (void)size;
    struct module *module = argument;
    for (const ElfW(Phdr) *part = info->dlpi_phdr; part < info->dlpi_phdr + info->dlpi_phnum; part++)
        if (part->p_type == PT_LOAD && module->address - info->dlpi_addr - part->p_vaddr < part->p_memsz)
            *module = (struct module){ module->address, info->dlpi_addr, info->dlpi_name };
    return module->path != NULL;
}

static struct module module_of(uintptr_t address)
{
    struct module module = { .address = address };
    dl_iterate_phdr(match_module, &module);
    return module;
}

static struct module own_module(void) { return module_of((uintptr_t)tw_site_capture); }
static bool is_system(const char *path) { return strstr(path, "/libc.so") || strstr(path, "san.so"); }

/* Decodes the call instruction before a return address. Returns its target, or 0 if it is indirect. */
static uintptr_t callee_before(const unsigned char *next)
{
    int32_t bits;
    memcpy(&bits, next - sizeof bits, sizeof bits);
#if defined(__x86_64__)
    return next[-5] == 0xe8 ? (uintptr_t)next + (uintptr_t)bits : 0;
#elif defined(__aarch64__)
    return (uint32_t)bits >> 26 == 0x25
               ? (uintptr_t)next - 4 + (uintptr_t)((int32_t)((uint32_t)bits << 6) >> 4)
               : 0;
#else
    return 0;
#endif
}

/* Keeps the first run of frames that may be the program's. A return address is just past its call. */
static void keep_frames(void *const *addresses, int count, struct tw_site *site)
{
    const char *own = own_module().path, *chosen = NULL;
    *site = (struct tw_site){ 0 };
    for (int i = 0, kept = 0; i < count && kept < TW_SITE_FRAMES; i++) {
        struct module module = module_of((uintptr_t)addresses[i] - 1);
        if (chosen && module.path != chosen)
            break;
        if (!module.path || (*own && module.path == own) || is_system(module.path))
            continue;
        chosen = module.path;
        uintptr_t callee = callee_before(addresses[i]);
        site->frames[kept++] =
            (struct tw_frame){ module.address - module.bias,
                               module_of(callee).path == chosen ? callee - module.bias : 0 };
    }
    snprintf(site->module, sizeof site->module, "%s", chosen ? chosen : "");
}

void tw_site_capture(struct tw_site *site)
{
    void *addresses[2 * TW_SITE_FRAMES];
    keep_frames(addresses, backtrace(addresses, TW_COUNT(addresses)), site);
}

void tw_site_of(const void *return_address, struct tw_site *site)
{
    keep_frames(&(void *){ (void *)return_address }, 1, site);
}

/* Reads a command's output, with a timeout. Its environment is empty, so that addr2line contacts no
 * debuginfod server. */
static void read_command(char *const *arguments, char *text, size_t capacity)
{
    int ends[2];
    size_t length = 0;
    *text = '\0';
    if (pipe2(ends, O_CLOEXEC) != 0)
        return;
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_addopen(&actions, STDERR_FILENO, "/dev/null", O_WRONLY, 0);
    pid_t child;
    bool started = posix_spawnp(&child, *arguments, &actions, NULL, arguments, (char *[]){ NULL }) == 0;
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    ssize_t got = 1;
    while (got > 0 && poll(&(struct pollfd){ ends[0], POLLIN, 0 }, 1, TIMEOUT_MS) > 0) {
        got = read(ends[0], text + length, capacity - 1 - length);
        length += got > 0 ? (size_t)got : 0;
    }
    text[length] = '\0';
    close(ends[0]);
    if (started && waitpid(child, NULL, WNOHANG) == 0) {
        kill(child, SIGKILL);
        waitpid(child, NULL, 0);
    }
}

/* Whether a line of addr2line's is in Twill's sources, given the line that it printed for this file. */
static bool is_own_line(const char *line, const char *own_line)
{
    const char *tail = own_line ? strstr(own_line, "src/check/site.c:") : NULL;
    if (strstr(line, "/shmem.h:") || (tail && strstr(line, "src/api/entries.c:")))
        return true;
    size_t root = tail ? (size_t)(tail - own_line) : 0;
    return tail && strncmp(line, own_line, root) == 0 &&
           (strncmp(line + root, "src/", 4) == 0 || strncmp(line + root, "transport/", 10) == 0);
}

/* Whether the function is a C++ overload from shmem.h. Some versions of addr2line attribute those to the
 * program's own file. */
static bool is_overload(const char *function)
{
    return strncmp(function, "_Z", 2) == 0 &&
           strncmp(function + 2 + strspn(function + 2, "0123456789"), "shmem_", strlen("shmem_")) == 0;
}

/* Prints a line for each address, then its function and its file and line, then those of the calls that it is
 * inlined in. */
static void run_addr2line(const char *module, const uint32_t *addresses, size_t count, char *text,
                          size_t capacity)
{
    char executable[32], numbers[MAX_ADDRESSES][12];
    char own_id[16] = ""; /* in a PID namespace, /proc may know this process by another id than getpid's */
    if (readlink("/proc/self", own_id, sizeof own_id - 1) < 0)
        *own_id = '\0';
    snprintf(executable, sizeof executable, "/proc/%s/exe", own_id);
    char *arguments[3 + MAX_ADDRESSES + 1] = { "addr2line", "-afie", *module ? (char *)module : executable };
    for (size_t i = 0; i < count; i++) {
        snprintf(numbers[i], sizeof *numbers, "%" PRIx32, addresses[i]);
        arguments[3 + i] = numbers[i];
    }
    tw_cancel_disable();
    read_command(arguments, text, capacity);
    tw_cancel_restore();
}

/* A function that tail-calls Twill leaves no frame. It is found as the callee of the frame above. */
void tw_site_location(const struct tw_site *site, char *location, size_t capacity)
{
    struct module own = own_module();
    uint32_t addresses[MAX_ADDRESSES] = { !*own.path && !*site->module ? own.address - own.bias : 0 };
    size_t count = 1;
    for (size_t i = 0; i < TW_SITE_FRAMES && site->frames[i].call; i++) {
        addresses[count++] = site->frames[i].callee;
        addresses[count++] = site->frames[i].call;
    }
    char output[16384] = "", *rest = output;
    if (count > 1)
        run_addr2line(site->module, addresses, count, output, sizeof output);

    *location = '\0';
    const char *own_line = NULL;
    bool in_overload = false;
    int index = -1;
    for (const char *line; !*location && (line = strsep(&rest, "\n"));) {
        const char *colon = strrchr(line, ':'), *slash = strrchr(line, '/');
        long number = colon ? strtol(colon + 1, NULL, 10) : 0;
        const char *file = slash && slash < colon ? slash + 1 : line;
        if (strncmp(line, "0x", 2) == 0)
            index++;
        else if (!colon)
            in_overload = is_overload(line);
        else if (index == 0)
            own_line = line;
        else if (number > 0 && !in_overload && index > 0 && (size_t)index < count && addresses[index] &&
                 !is_own_line(line, own_line))
            snprintf(location, capacity, "%s%.*s:%ld", index % 2 ? "the end of the function at " : "",
                     (int)(colon - file), file, number);
    }
}

bool tw_site_sample(const void *return_address)
{
    /* Sites that collide share a count, and racing threads may lose an increment. Both only change which
     * calls are sampled. */
    static atomic_uint counts[4093];
    atomic_uint *count = &counts[(uint32_t)(uintptr_t)return_address % TW_COUNT(counts)];
    unsigned calls = atomic_load_explicit(count, memory_order_relaxed);
    atomic_store_explicit(count, calls + 1, memory_order_relaxed);
    return calls < FIRST_CALLS || (calls & (calls - 1)) == 0;
}
