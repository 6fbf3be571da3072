/* Twill's extensions to OpenSHMEM; docs/extensions.md is the manual.
 *
 * shmemx_forall overlaps the blocking calls of a loop. shmemx_typed.h has the atomic minimum, maximum and
 * floating-point addition.
 *
 * A request describes an operation once. It can be started now, or armed to start when a counter reaches a
 * threshold, and on finishing it can add to counters on any PE. Every function is thread-safe. */
#ifndef TWILL_SHMEMX_H
#define TWILL_SHMEMX_H

#include "shmem.h"
#include "shmemx_typed.h"

#include <sys/uio.h>

#ifdef __cplusplus
extern "C" {
#endif

/* An int result is 0 or one of these. A refused call changes nothing. */
#define SHMEMX_ERR_INVALID 1
#define SHMEMX_ERR_BUSY 2
#define SHMEMX_ERR_CANCELLED 3
#define SHMEMX_ERR_TRUNCATED 4
#define SHMEMX_ERR_NO_MEMORY 5

#define SHMEMX_ANY_PE (-1)
#define SHMEMX_IGNORE_TAG (~(uint64_t)0) /* as `ignore`, for an untagged receive */
#define SHMEMX_MAX_COUNTERS 16384

typedef struct shmemx_counter *shmemx_counter_t;
typedef struct shmemx_request *shmemx_request_t;
typedef struct shmemx_message *shmemx_message_t;

typedef enum {
    SHMEMX_INT32,
    SHMEMX_UINT32,
    SHMEMX_INT64,
    SHMEMX_UINT64,
    SHMEMX_FLOAT,
    SHMEMX_DOUBLE
} shmemx_type_t;
typedef enum {
    SHMEMX_SET,
    SHMEMX_ADD,
    SHMEMX_MIN,
    SHMEMX_MAX,
    SHMEMX_AND,
    SHMEMX_OR,
    SHMEMX_XOR,
    SHMEMX_COMPARE_SWAP
} shmemx_op_t;

typedef struct {
    void *dest; /* symmetric; each of its count elements is updated atomically */
    const void *operand;
    const void *compare; /* for SHMEMX_COMPARE_SWAP only */
    void *result;        /* receives the old values, unless NULL */
    size_t count;
    shmemx_type_t type;
    shmemx_op_t op;
} shmemx_atomic_t;

typedef struct {
    int error;
    int pe; /* the other side, numbered within the team */
    uint64_t tag;
    size_t bytes; /* of the whole message, even if it was truncated */
} shmemx_status_t;

/* Calls body for each index below count, on this thread. When an iteration blocks, another runs. */
TWILL_EXPORT int shmemx_forall(size_t count, void (*body)(size_t index, void *argument), void *argument);

/* For this header, and not for programs. Begin runs the loop, or where nothing can block only its start, and
 * returns the first index that it leaves to the caller. A body may set the count to 0. */
TWILL_EXPORT size_t shmemx_internal_forall_begin(const size_t *count,
                                                 void (*body)(size_t index, void *argument), void *argument);
TWILL_EXPORT void shmemx_internal_forall_end(void);

/* The same as the library's, but the compiler can inline the body. */
#if defined(__GNUC__) && defined(__OPTIMIZE__)
extern __inline__ __attribute__((__gnu_inline__, __always_inline__)) int
shmemx_forall(size_t twill_count, void (*twill_body)(size_t, void *), void *twill_argument)
{
    size_t twill_index, twill_copy = twill_count;
    if (!twill_body)
        return SHMEMX_ERR_INVALID;
    twill_index = shmemx_internal_forall_begin(&twill_copy, twill_body, twill_argument);
    for (; twill_index < twill_count; twill_index++)
        twill_body(twill_index, twill_argument);
    shmemx_internal_forall_end();
    return 0;
}
#endif

/* Seconds, from a monotonic clock. Safe at any time. */
TWILL_EXPORT double shmemx_wtime(void);

/* Create and destroy are collective over all PEs. Each PE has its own value, from 0, which only grows. */
TWILL_EXPORT int shmemx_counter_create(shmemx_counter_t *counter);
TWILL_EXPORT int shmemx_counter_destroy(shmemx_counter_t counter);
TWILL_EXPORT void shmemx_counter_add(shmemx_counter_t counter, uint64_t amount, int pe);
TWILL_EXPORT uint64_t shmemx_counter_read(shmemx_counter_t counter);
TWILL_EXPORT void shmemx_counter_wait(shmemx_counter_t counter, uint64_t threshold);

/* One-sided. The vector is local; the remote side is one contiguous symmetric range. */
TWILL_EXPORT int shmemx_put_init(shmem_ctx_t ctx, void *dest, const void *source, size_t bytes, int pe,
                                 shmemx_request_t *request);
TWILL_EXPORT int shmemx_get_init(shmem_ctx_t ctx, void *dest, const void *source, size_t bytes, int pe,
                                 shmemx_request_t *request);
TWILL_EXPORT int shmemx_putv_init(shmem_ctx_t ctx, void *dest, const struct iovec *source, size_t count,
                                  int pe, shmemx_request_t *request);
TWILL_EXPORT int shmemx_getv_init(shmem_ctx_t ctx, const struct iovec *dest, size_t count, const void *source,
                                  int pe, shmemx_request_t *request);
TWILL_EXPORT int shmemx_atomic_init(shmem_ctx_t ctx, const shmemx_atomic_t *atomic, int pe,
                                    shmemx_request_t *request);

/* Two-sided. Buffers need not be symmetric. A receive ignores the tag bits that are set in ignore. */
TWILL_EXPORT int shmemx_send_init(shmem_ctx_t ctx, const void *source, size_t bytes, uint64_t tag, int pe,
                                  shmemx_request_t *request);
TWILL_EXPORT int shmemx_sendv_init(shmem_ctx_t ctx, const struct iovec *source, size_t count, uint64_t tag,
                                   int pe, shmemx_request_t *request);
TWILL_EXPORT int shmemx_recv_init(shmem_ctx_t ctx, void *dest, size_t bytes, uint64_t tag, uint64_t ignore,
                                  int pe, shmemx_request_t *request);

/* Collectives that run in the background. Every member creates them, and starts each, in the same order. */
TWILL_EXPORT int shmemx_sync_init(shmem_team_t team, shmemx_request_t *request);
TWILL_EXPORT int shmemx_broadcast_init(shmem_team_t team, void *dest, const void *source, size_t bytes,
                                       int root, shmemx_request_t *request);
TWILL_EXPORT int shmemx_reduce_init(shmem_team_t team, void *dest, const void *source, size_t count,
                                    shmemx_type_t type, shmemx_op_t op, shmemx_request_t *request);

/* A request is idle, armed or running. Notify's PE is numbered in the world. A status may be NULL. */
TWILL_EXPORT int shmemx_request_start(shmemx_request_t request);
TWILL_EXPORT int shmemx_request_start_when(shmemx_request_t request, shmemx_counter_t counter,
                                           uint64_t threshold);
/* As start_when, but it cannot be cancelled, and so the provider may fire it. */
TWILL_EXPORT int shmemx_request_offload(shmemx_request_t request, shmemx_counter_t counter,
                                        uint64_t threshold);
TWILL_EXPORT int shmemx_request_notify(shmemx_request_t request, shmemx_counter_t counter, int pe);
TWILL_EXPORT int shmemx_request_test(shmemx_request_t request, int *done, shmemx_status_t *status);
TWILL_EXPORT int shmemx_request_wait(shmemx_request_t request, shmemx_status_t *status);
TWILL_EXPORT int shmemx_request_cancel(shmemx_request_t request);
TWILL_EXPORT int shmemx_request_free(shmemx_request_t request);

/* Blocking forms, which return once the local buffer is free or filled. */
TWILL_EXPORT int shmemx_putv(shmem_ctx_t ctx, void *dest, const struct iovec *source, size_t count, int pe);
TWILL_EXPORT int shmemx_getv(shmem_ctx_t ctx, const struct iovec *dest, size_t count, const void *source,
                             int pe);
TWILL_EXPORT int shmemx_send(shmem_ctx_t ctx, const void *source, size_t bytes, uint64_t tag, int pe);
TWILL_EXPORT int shmemx_recv(shmem_ctx_t ctx, void *dest, size_t bytes, uint64_t tag, uint64_t ignore, int pe,
                             shmemx_status_t *status);

/* Claims the first matching message, so that no other receive can take it; *message is NULL if none has come.
 */
TWILL_EXPORT int shmemx_probe(shmem_ctx_t ctx, uint64_t tag, uint64_t ignore, int pe,
                              shmemx_message_t *message, shmemx_status_t *status);
TWILL_EXPORT int shmemx_recv_probed(shmemx_message_t message, void *dest, size_t bytes,
                                    shmemx_status_t *status);

/* Safe at any time, for any number. */
TWILL_EXPORT const char *shmemx_strerror(int error);

#ifdef __cplusplus
}
#endif

#if defined(__cplusplus) && __cplusplus >= 201103L
extern "C++" {

#include <exception>

/* Takes any callable. After an exception no iteration starts, and the first is thrown again once the running
 * ones have ended. */
template <class twill_callable> inline int shmemx_forall(size_t twill_count, twill_callable &&twill_body)
{
    struct twill_loop {
        size_t twill_count;
        twill_callable &twill_body;
        std::exception_ptr twill_error;

        static void twill_call(size_t twill_index, void *twill_argument)
        {
            twill_loop *twill_self = static_cast<twill_loop *>(twill_argument);
#if defined(__cpp_exceptions) || defined(__EXCEPTIONS)
            try {
                if (twill_self->twill_count)
                    twill_self->twill_body(twill_index);
            } catch (...) {
                twill_self->twill_count = 0;
                if (!twill_self->twill_error)
                    twill_self->twill_error = std::current_exception();
            }
#else
            twill_self->twill_body(twill_index);
#endif
        }
    } twill_state = { twill_count, twill_body, nullptr };
    size_t twill_next =
        shmemx_internal_forall_begin(&twill_state.twill_count, twill_loop::twill_call, &twill_state);
    for (; twill_next < twill_state.twill_count; twill_next++)
        twill_loop::twill_call(twill_next, &twill_state);
    shmemx_internal_forall_end();
    if (twill_state.twill_error)
        std::rethrow_exception(twill_state.twill_error);
    return 0;
}
}
#endif

#endif
