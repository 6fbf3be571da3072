#include "check/stack_text.h"

#include "base/compiler.h"
#include "check/debuginfo.h"
#include "check/module.h"

#include <dlfcn.h>
#include <errno.h>
#include <inttypes.h>
#include <string.h>

enum { MOST_CALLS = 48, CALLERS_SHOWN = 4 };

struct call {
    struct tw_source_line line;
    const char *module;
    uint32_t address;
    bool jumped; /* the function ended with a jump to the next, and the line is that of its start */
};

struct calls {
    size_t count;
    struct call all[MOST_CALLS]; /* innermost first */
    const char *callee;          /* the function of the last frame */
    const char *own_file;        /* the path of this file, if Twill is a part of the program */
};

static bool starts_with(const char *text, const char *start)
{
    return strncmp(text, start, strlen(start)) == 0;
}

static const char *file_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static bool has_line(const struct tw_source_line *line) { return line->file && line->number > 0; }

static bool is_system(const char *module)
{
    return starts_with(module, "libc.so") || starts_with(module, "libpthread.so") ||
           starts_with(module, "ld-") || starts_with(module, "vgpreload") ||
           starts_with(module, "libclang_rt") || strstr(module, "san.so");
}

static bool is_twills(const struct calls *calls, const struct tw_source_line *line)
{
    if (!line->file)
        return line->function &&
               (starts_with(line->function, "tw_") || starts_with(line->function, "shmem_") ||
                starts_with(line->function, "pshmem_") || starts_with(line->function, "shmemx_"));
    if (strcmp(file_name(line->file), "shmem.h") == 0 || strcmp(file_name(line->file), "shmemx.h") == 0)
        return true;
    const char *tail = calls->own_file ? strstr(calls->own_file, "src/check/stack_text.c") : NULL;
    size_t root = tail ? (size_t)(tail - calls->own_file) : 0;
    return tail &&
           (strstr(line->file, "src/api/entries") ||
            (strncmp(line->file, calls->own_file, root) == 0 &&
             (starts_with(line->file + root, "src/") || starts_with(line->file + root, "transport/"))));
}

static void add_call(struct calls *calls, struct call call)
{
    if (is_twills(calls, &call.line)) {
        /* What it called with no debug information is Twill's too. */
        while (calls->count && !calls->all[calls->count - 1].line.file)
            calls->count--;
    } else if (calls->count < MOST_CALLS &&
               !(call.line.function && strcmp(call.line.function, "_start") == 0)) {
        calls->all[calls->count++] = call;
    }
}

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

/* A function that ends with a jump leaves no frame. It is found as the target of its caller's call. */
static void add_tail_caller(struct calls *calls, struct tw_module module, uintptr_t return_address)
{
    struct tw_module at;
    if (!tw_module_at(return_address - 5, &at) || !tw_module_at(return_address - 1, &at))
        return;
    uintptr_t target = callee_before((const unsigned char *)return_address);
    if (!tw_module_at(target, &at) || at.id != module.id)
        return;
    struct tw_code_info info;
    tw_debuginfo_code(target, &info);
    if (!info.starts_function)
        return;
    struct tw_source_line line = info.lines[info.count - 1];
    if (!calls->callee || strcmp(calls->callee, line.function) != 0)
        add_call(calls, (struct call){ line, module.name, (uint32_t)(target - module.bias), true });
}

static const char *exported_name(uintptr_t address)
{
    Dl_info info;
    return dladdr((const void *)address, &info) ? info.dli_sname : NULL;
}

static void add_frame(struct calls *calls, struct tw_module module, uint32_t linked, bool is_call)
{
    uintptr_t address = module.bias + linked;
    struct tw_code_info info;
    if (is_call)
        add_tail_caller(calls, module, address + 1);
    tw_debuginfo_code(address, &info);
    if (!info.count)
        info.lines[info.count++].function = exported_name(address);
    for (size_t i = 0; i < info.count; i++)
        add_call(calls, (struct call){ info.lines[i], module.name, linked, false });
    calls->callee = info.lines[info.count - 1].function;
}

/* Of the C library's frames, it keeps the one that the program called, if a signal came in there. */
static void resolve(const struct tw_stack *stack, struct calls *calls)
{
    *calls = (struct calls){ 0 };
    if (!tw_stack_omits_twill()) {
        struct tw_code_info info;
        tw_debuginfo_code((uintptr_t)tw_stack_print, &info);
        calls->own_file = info.count ? info.lines[info.count - 1].file : NULL;
    }
    bool leading = stack->interrupted;
    for (uint32_t i = 0; i < TW_MIN(stack->count, (uint32_t)TW_STACK_FRAMES); i++) {
        struct tw_frame frame = stack->frames[i];
        struct tw_module module;
        if (!tw_module_by_id(frame.module, &module)) {
            add_call(calls, (struct call){ .module = "(a library of that PE's)", .address = frame.address });
            leading = false;
        } else if (!is_system(module.name)) {
            add_frame(calls, module, frame.address, i > 0 || !stack->interrupted);
            leading = false;
        } else if (leading) {
            calls->count = 0;
            add_call(calls, (struct call){ { .function = exported_name(module.bias + frame.address) },
                                           module.name,
                                           frame.address,
                                           false });
        }
    }
}

static void write_place(const struct call *call, char *text, size_t capacity)
{
    if (has_line(&call->line))
        snprintf(text, capacity, "%s%s:%d", call->jumped ? "the end of the function at " : "",
                 file_name(call->line.file), call->line.number);
    else
        snprintf(text, capacity, "%s+0x%" PRIx32,
                 *call->module ? call->module : program_invocation_short_name, call->address);
}

void tw_stack_location(const struct tw_stack *stack, char *text, size_t capacity)
{
    struct calls calls;
    resolve(stack, &calls);
    *text = '\0';
    for (size_t i = 0; i < calls.count && !*text; i++)
        if (has_line(&calls.all[i].line))
            write_place(&calls.all[i], text, capacity);
}

void tw_stack_callers(const struct tw_stack *stack, char *text, size_t capacity)
{
    struct calls calls;
    resolve(stack, &calls);
    snprintf(text, capacity, "an unknown line");
    for (size_t i = 0, length = 0; i < TW_MIN(calls.count, (size_t)CALLERS_SHOWN) && length < capacity; i++) {
        char place[TW_LOCATION_BYTES];
        const char *function = calls.all[i].line.function;
        write_place(&calls.all[i], place, sizeof place);
        length += (size_t)snprintf(text + length, capacity - length, "%s%s%s%.60s", i ? ", from " : "", place,
                                   function ? " in " : "", function ? function : "");
    }
}

void tw_stack_print(const struct tw_stack *stack, FILE *stream)
{
    struct calls calls;
    resolve(stack, &calls);
    for (size_t i = 0; i < calls.count; i++) {
        char place[TW_LOCATION_BYTES];
        const char *function = calls.all[i].line.function;
        write_place(&calls.all[i], place, sizeof place);
        fprintf(stream, "\n    #%zu %.200s%s%s", i, function ? function : "", function ? " at " : "", place);
    }
    if (stack->count >= TW_STACK_FRAMES || calls.count == MOST_CALLS)
        fputs("\n    and perhaps more", stream);
}
