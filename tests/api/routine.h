/* The typed routines, each behind the same signature, so that one model can check a whole family.
 * generate.py writes the three tables: by typed name, by C11 generic and by C++ overload. */
#pragma once

#include <shmem.h>
#include <stdbool.h>

#ifdef __cplusplus
extern "C" {
#endif

/* Every argument that a routine can take, named as in its prototype. */
struct call {
    shmem_ctx_t ctx;
    shmem_team_t team;
    void *dest, *source, *pWrk;
    void *value, *cond, *result; /* one element each */
    size_t nelems, bsize, nblocks, *indices;
    ptrdiff_t dst, sst;
    uint64_t *sig_addr, signal;
    const int *status;
    long *pSync;
    int pe, sig_op, cmp, PE_root, PE_start, logPE_stride, PE_size;
    size_t returned; /* a result that is not an element */
};

struct element {
    size_t bytes;
    bool is_signed, is_complex;
    void (*store)(void *array, size_t i, long real, long imaginary);
    bool (*equal)(const void *left, const void *right, size_t i);
};

struct routine {
    const char *name;
    const char *verb; /* the name without its prefix, context, type, size and _nbi */
    const struct element *element;
    bool with_context, on_team;
    void (*invoke)(struct call *call);
};

/* Each ends with a NULL name. */
extern const struct routine typed_routines[], generic_routines[], overloaded_routines[];

#ifdef __cplusplus
}
#endif
