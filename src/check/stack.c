#include "check/stack.h"

#include "base/error.h"
#include "check/module.h"

#include <dlfcn.h>
#include <pthread.h>
#include <string.h>
#include <unwind.h>

/* glibc's backtrace loads the same library, but gives neither stack pointers nor signal frames. */
static struct {
    __typeof__(_Unwind_Backtrace) *backtrace;
    __typeof__(_Unwind_GetIPInfo) *get_address;
    __typeof__(_Unwind_GetCFA) *get_stack_pointer;
} unwinder;

static struct tw_module own;

static void load(void)
{
    own = tw_own_module();
    void *library = dlopen("libgcc_s.so.1", RTLD_NOW | RTLD_LOCAL);
    if (library && (unwinder.get_address = dlsym(library, "_Unwind_GetIPInfo")) &&
        (unwinder.get_stack_pointer = dlsym(library, "_Unwind_GetCFA")))
        unwinder.backtrace = dlsym(library, "_Unwind_Backtrace");
}

void tw_stack_prepare(void)
{
    static pthread_once_t once = PTHREAD_ONCE_INIT;
    pthread_once(&once, load);
}

bool tw_stack_omits_twill(void)
{
    return own.name && strncmp(own.name, "libtwill.so", strlen("libtwill.so")) == 0;
}

struct visitor {
    bool (*visit)(struct tw_unwound frame, void *argument);
    void *argument;
    unsigned visits_left; /* a damaged stack may have a cycle */
};

static _Unwind_Reason_Code step(struct _Unwind_Context *context, void *argument)
{
    struct visitor *visitor = argument;
    int interrupted = 0;
    uintptr_t address = unwinder.get_address(context, &interrupted);
    struct tw_unwound frame = { address, unwinder.get_stack_pointer(context), interrupted };
    return address && visitor->visits_left-- && visitor->visit(frame, visitor->argument) ? _URC_NO_REASON
                                                                                         : _URC_END_OF_STACK;
}

void tw_stack_unwind(bool (*visit)(struct tw_unwound frame, void *argument), void *argument)
{
    if (unwinder.backtrace)
        unwinder.backtrace(step, &(struct visitor){ visit, argument, 4 * TW_STACK_FRAMES });
}

void tw_stack_add(struct tw_stack *stack, struct tw_unwound frame)
{
    TW_ASSERT(stack->count < TW_STACK_FRAMES);
    struct tw_module module;
    uintptr_t address = frame.address - !frame.interrupted;
    if (!tw_module_at(address, &module) || (module.id == own.id && tw_stack_omits_twill()))
        return;
    stack->interrupted |= frame.interrupted && stack->count == 0;
    stack->frames[stack->count++] = (struct tw_frame){ module.id, (uint32_t)(address - module.bias) };
}

struct capture {
    struct tw_stack *stack;
    bool begun;
};

static bool keep(struct tw_unwound frame, void *argument)
{
    struct capture *capture = argument;
    capture->begun |= frame.interrupted;
    if (capture->begun)
        tw_stack_add(capture->stack, frame);
    return capture->stack->count < TW_STACK_FRAMES;
}

void tw_stack_capture(struct tw_stack *stack)
{
    *stack = (struct tw_stack){ 0 };
    tw_stack_unwind(keep, &(struct capture){ stack, true });
}

void tw_stack_capture_interrupted(struct tw_stack *stack)
{
    *stack = (struct tw_stack){ 0 };
    tw_stack_unwind(keep, &(struct capture){ stack, false });
}
