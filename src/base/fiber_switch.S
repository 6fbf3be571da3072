/* The stack switch of fiber.c, for x86-64 and aarch64. swapcontext makes a system call each time.
 *
 *   void tw_fiber_swap(void **save, void *load)
 *       Pushes the registers that a call preserves, saves the stack pointer, and returns on the other stack.
 *   void *tw_fiber_first_frame(void *top, void (*entry)(void))
 *       Gives a stack pointer, a switch to which calls `entry`. Unwinding ends there.
 *
 * The switch does not keep a shadow stack, so this file must not have the note that claims it does. */

#define FUNCTION(name) .globl name; .hidden name; .type name, %function; .p2align 4; name: .cfi_startproc
#define END(name) .cfi_endproc; .size name, . - name

        .text

#if defined(__x86_64__)

#define PUSH(name) push %name; .cfi_adjust_cfa_offset 8; .cfi_rel_offset name, 0
#define POP(name) pop %name; .cfi_adjust_cfa_offset -8; .cfi_restore name

FUNCTION(tw_fiber_swap)
        PUSH(rbp); PUSH(rbx); PUSH(r12); PUSH(r13); PUSH(r14); PUSH(r15)
        mov %rsp, (%rdi)
        mov %rsi, %rsp
        POP(r15); POP(r14); POP(r13); POP(r12); POP(rbx); POP(rbp)
        ret
END(tw_fiber_swap)

FUNCTION(tw_fiber_first_frame)
        lea -72(%rdi), %rax
        lea .Lcall_entry(%rip), %rcx
        mov %rsi, 32(%rax)      /* rbx */
        movq $0, 40(%rax)       /* rbp */
        mov %rcx, 48(%rax)      /* the return address */
        ret
END(tw_fiber_first_frame)

FUNCTION(tw_fiber_bottom)
        .cfi_undefined rip
        nop                     /* an unwinder looks at the byte before a return address */
.Lcall_entry:
        call *%rbx
        ud2
END(tw_fiber_bottom)

#elif defined(__aarch64__)

#define SAVE(a, b, at) stp a, b, [sp, at]; .cfi_rel_offset a, at; .cfi_rel_offset b, at + 8
#define LOAD(a, b, at) ldp a, b, [sp, at]; .cfi_restore a; .cfi_restore b

FUNCTION(tw_fiber_swap)
        sub sp, sp, 160
        .cfi_adjust_cfa_offset 160
        SAVE(x29, x30, 0); SAVE(x19, x20, 16); SAVE(x21, x22, 32); SAVE(x23, x24, 48); SAVE(x25, x26, 64)
        SAVE(x27, x28, 80); SAVE(d8, d9, 96); SAVE(d10, d11, 112); SAVE(d12, d13, 128); SAVE(d14, d15, 144)
        mov x2, sp
        str x2, [x0]
        mov sp, x1
        LOAD(x29, x30, 0); LOAD(x19, x20, 16); LOAD(x21, x22, 32); LOAD(x23, x24, 48); LOAD(x25, x26, 64)
        LOAD(x27, x28, 80); LOAD(d8, d9, 96); LOAD(d10, d11, 112); LOAD(d12, d13, 128); LOAD(d14, d15, 144)
        add sp, sp, 160
        .cfi_adjust_cfa_offset -160
        ret
END(tw_fiber_swap)

FUNCTION(tw_fiber_first_frame)
        sub x0, x0, 176
        adr x2, .Lcall_entry
        stp xzr, x2, [x0]       /* x29, and the return address */
        str x1, [x0, 16]        /* x19 */
        ret
END(tw_fiber_first_frame)

FUNCTION(tw_fiber_bottom)
        .cfi_undefined x30
        nop                     /* an unwinder looks at the byte before a return address */
.Lcall_entry:
        blr x19
        brk 0
END(tw_fiber_bottom)

#endif

        .section .note.GNU-stack, "", %progbits
