/* The few compiler hints that the fast paths use. */
#pragma once

#define tw_likely(condition) __builtin_expect(!!(condition), 1)
#define tw_unlikely(condition) __builtin_expect(!!(condition), 0)
#define TW_INLINE static inline __attribute__((always_inline))
#define TW_PRINTF(format_at, arguments_at) __attribute__((format(printf, format_at, arguments_at)))

/* For a function that is on the stack during a system call. The kernel leaves the CPU unable to predict
 * returns, so every frame saved is a misprediction saved. */
#define TW_FLATTEN __attribute__((flatten))

/* On a variable's declaration, this saves a load through the global offset table. */
#define TW_HIDDEN __attribute__((visibility("hidden")))
#define TW_THREAD_LOCAL _Thread_local __attribute__((tls_model("initial-exec")))

#define TW_COUNT(array) (sizeof(array) / sizeof *(array))
#define TW_MIN(a, b) ((a) < (b) ? (a) : (b))
#define TW_MAX(a, b) ((a) > (b) ? (a) : (b))
#define TW_ROUND_UP(value, unit) (((value) + (unit)-1) / (unit) * (unit))

/* Orders earlier stores before later loads. On x86-64, GCC's fence is a locked write to the top of the stack,
 * which delays the next return. */
#if defined(__x86_64__) && !defined(__SANITIZE_THREAD__)
#define TW_FULL_FENCE() __asm__ volatile("lock addl $0, -64(%%rsp)" ::: "memory", "cc")
#else
#define TW_FULL_FENCE() __atomic_thread_fence(__ATOMIC_SEQ_CST)
#endif

/* The built-in gives a plain prefetch on x86-64, unless the whole build assumes a newer CPU. */
#if defined(__x86_64__)
#define TW_PREFETCH_FOR_WRITE(object) __asm__ volatile("prefetchw %0" : : "m"(*(const char *)&(object)))
#else
#define TW_PREFETCH_FOR_WRITE(object) __builtin_prefetch((const void *)&(object), 1)
#endif

/* Two cache lines, since CPUs fetch them in pairs. */
enum { TW_CACHE_LINE = 128 };
