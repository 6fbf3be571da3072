/* Written by src/api/generate.py. Do not edit. */
/* clang-format off */
/* The typed routines of shmemx.h. Programs include that header, and not this one. */
#ifndef TWILL_SHMEMX_TYPED_H
#define TWILL_SHMEMX_TYPED_H

#include "shmem.h"

#ifdef __cplusplus
extern "C" {
#endif

/* Atomics */
TWILL_EXPORT void shmemx_float_atomic_min(float *dest, float value, int pe);
TWILL_EXPORT void shmemx_double_atomic_min(double *dest, double value, int pe);
TWILL_EXPORT void shmemx_int_atomic_min(int *dest, int value, int pe);
TWILL_EXPORT void shmemx_long_atomic_min(long *dest, long value, int pe);
TWILL_EXPORT void shmemx_longlong_atomic_min(long long *dest, long long value, int pe);
TWILL_EXPORT void shmemx_uint_atomic_min(unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT void shmemx_ulong_atomic_min(unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT void shmemx_ulonglong_atomic_min(unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT void shmemx_int32_atomic_min(int32_t *dest, int32_t value, int pe);
TWILL_EXPORT void shmemx_int64_atomic_min(int64_t *dest, int64_t value, int pe);
TWILL_EXPORT void shmemx_uint32_atomic_min(uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT void shmemx_uint64_atomic_min(uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT void shmemx_size_atomic_min(size_t *dest, size_t value, int pe);
TWILL_EXPORT void shmemx_ptrdiff_atomic_min(ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT void shmemx_ctx_float_atomic_min(shmem_ctx_t ctx, float *dest, float value, int pe);
TWILL_EXPORT void shmemx_ctx_double_atomic_min(shmem_ctx_t ctx, double *dest, double value, int pe);
TWILL_EXPORT void shmemx_ctx_int_atomic_min(shmem_ctx_t ctx, int *dest, int value, int pe);
TWILL_EXPORT void shmemx_ctx_long_atomic_min(shmem_ctx_t ctx, long *dest, long value, int pe);
TWILL_EXPORT void shmemx_ctx_longlong_atomic_min(shmem_ctx_t ctx, long long *dest, long long value, int pe);
TWILL_EXPORT void shmemx_ctx_uint_atomic_min(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT void shmemx_ctx_ulong_atomic_min(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT void shmemx_ctx_ulonglong_atomic_min(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT void shmemx_ctx_int32_atomic_min(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
TWILL_EXPORT void shmemx_ctx_int64_atomic_min(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
TWILL_EXPORT void shmemx_ctx_uint32_atomic_min(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT void shmemx_ctx_uint64_atomic_min(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT void shmemx_ctx_size_atomic_min(shmem_ctx_t ctx, size_t *dest, size_t value, int pe);
TWILL_EXPORT void shmemx_ctx_ptrdiff_atomic_min(shmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT void shmemx_float_atomic_max(float *dest, float value, int pe);
TWILL_EXPORT void shmemx_double_atomic_max(double *dest, double value, int pe);
TWILL_EXPORT void shmemx_int_atomic_max(int *dest, int value, int pe);
TWILL_EXPORT void shmemx_long_atomic_max(long *dest, long value, int pe);
TWILL_EXPORT void shmemx_longlong_atomic_max(long long *dest, long long value, int pe);
TWILL_EXPORT void shmemx_uint_atomic_max(unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT void shmemx_ulong_atomic_max(unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT void shmemx_ulonglong_atomic_max(unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT void shmemx_int32_atomic_max(int32_t *dest, int32_t value, int pe);
TWILL_EXPORT void shmemx_int64_atomic_max(int64_t *dest, int64_t value, int pe);
TWILL_EXPORT void shmemx_uint32_atomic_max(uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT void shmemx_uint64_atomic_max(uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT void shmemx_size_atomic_max(size_t *dest, size_t value, int pe);
TWILL_EXPORT void shmemx_ptrdiff_atomic_max(ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT void shmemx_ctx_float_atomic_max(shmem_ctx_t ctx, float *dest, float value, int pe);
TWILL_EXPORT void shmemx_ctx_double_atomic_max(shmem_ctx_t ctx, double *dest, double value, int pe);
TWILL_EXPORT void shmemx_ctx_int_atomic_max(shmem_ctx_t ctx, int *dest, int value, int pe);
TWILL_EXPORT void shmemx_ctx_long_atomic_max(shmem_ctx_t ctx, long *dest, long value, int pe);
TWILL_EXPORT void shmemx_ctx_longlong_atomic_max(shmem_ctx_t ctx, long long *dest, long long value, int pe);
TWILL_EXPORT void shmemx_ctx_uint_atomic_max(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT void shmemx_ctx_ulong_atomic_max(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT void shmemx_ctx_ulonglong_atomic_max(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT void shmemx_ctx_int32_atomic_max(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
TWILL_EXPORT void shmemx_ctx_int64_atomic_max(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
TWILL_EXPORT void shmemx_ctx_uint32_atomic_max(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT void shmemx_ctx_uint64_atomic_max(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT void shmemx_ctx_size_atomic_max(shmem_ctx_t ctx, size_t *dest, size_t value, int pe);
TWILL_EXPORT void shmemx_ctx_ptrdiff_atomic_max(shmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT float shmemx_float_atomic_fetch_min(float *dest, float value, int pe);
TWILL_EXPORT double shmemx_double_atomic_fetch_min(double *dest, double value, int pe);
TWILL_EXPORT int shmemx_int_atomic_fetch_min(int *dest, int value, int pe);
TWILL_EXPORT long shmemx_long_atomic_fetch_min(long *dest, long value, int pe);
TWILL_EXPORT long long shmemx_longlong_atomic_fetch_min(long long *dest, long long value, int pe);
TWILL_EXPORT unsigned int shmemx_uint_atomic_fetch_min(unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT unsigned long shmemx_ulong_atomic_fetch_min(unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT unsigned long long shmemx_ulonglong_atomic_fetch_min(unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT int32_t shmemx_int32_atomic_fetch_min(int32_t *dest, int32_t value, int pe);
TWILL_EXPORT int64_t shmemx_int64_atomic_fetch_min(int64_t *dest, int64_t value, int pe);
TWILL_EXPORT uint32_t shmemx_uint32_atomic_fetch_min(uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT uint64_t shmemx_uint64_atomic_fetch_min(uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT size_t shmemx_size_atomic_fetch_min(size_t *dest, size_t value, int pe);
TWILL_EXPORT ptrdiff_t shmemx_ptrdiff_atomic_fetch_min(ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT float shmemx_ctx_float_atomic_fetch_min(shmem_ctx_t ctx, float *dest, float value, int pe);
TWILL_EXPORT double shmemx_ctx_double_atomic_fetch_min(shmem_ctx_t ctx, double *dest, double value, int pe);
TWILL_EXPORT int shmemx_ctx_int_atomic_fetch_min(shmem_ctx_t ctx, int *dest, int value, int pe);
TWILL_EXPORT long shmemx_ctx_long_atomic_fetch_min(shmem_ctx_t ctx, long *dest, long value, int pe);
TWILL_EXPORT long long shmemx_ctx_longlong_atomic_fetch_min(shmem_ctx_t ctx, long long *dest, long long value, int pe);
TWILL_EXPORT unsigned int shmemx_ctx_uint_atomic_fetch_min(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT unsigned long shmemx_ctx_ulong_atomic_fetch_min(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT unsigned long long shmemx_ctx_ulonglong_atomic_fetch_min(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT int32_t shmemx_ctx_int32_atomic_fetch_min(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
TWILL_EXPORT int64_t shmemx_ctx_int64_atomic_fetch_min(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
TWILL_EXPORT uint32_t shmemx_ctx_uint32_atomic_fetch_min(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT uint64_t shmemx_ctx_uint64_atomic_fetch_min(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT size_t shmemx_ctx_size_atomic_fetch_min(shmem_ctx_t ctx, size_t *dest, size_t value, int pe);
TWILL_EXPORT ptrdiff_t shmemx_ctx_ptrdiff_atomic_fetch_min(shmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT float shmemx_float_atomic_fetch_max(float *dest, float value, int pe);
TWILL_EXPORT double shmemx_double_atomic_fetch_max(double *dest, double value, int pe);
TWILL_EXPORT int shmemx_int_atomic_fetch_max(int *dest, int value, int pe);
TWILL_EXPORT long shmemx_long_atomic_fetch_max(long *dest, long value, int pe);
TWILL_EXPORT long long shmemx_longlong_atomic_fetch_max(long long *dest, long long value, int pe);
TWILL_EXPORT unsigned int shmemx_uint_atomic_fetch_max(unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT unsigned long shmemx_ulong_atomic_fetch_max(unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT unsigned long long shmemx_ulonglong_atomic_fetch_max(unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT int32_t shmemx_int32_atomic_fetch_max(int32_t *dest, int32_t value, int pe);
TWILL_EXPORT int64_t shmemx_int64_atomic_fetch_max(int64_t *dest, int64_t value, int pe);
TWILL_EXPORT uint32_t shmemx_uint32_atomic_fetch_max(uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT uint64_t shmemx_uint64_atomic_fetch_max(uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT size_t shmemx_size_atomic_fetch_max(size_t *dest, size_t value, int pe);
TWILL_EXPORT ptrdiff_t shmemx_ptrdiff_atomic_fetch_max(ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT float shmemx_ctx_float_atomic_fetch_max(shmem_ctx_t ctx, float *dest, float value, int pe);
TWILL_EXPORT double shmemx_ctx_double_atomic_fetch_max(shmem_ctx_t ctx, double *dest, double value, int pe);
TWILL_EXPORT int shmemx_ctx_int_atomic_fetch_max(shmem_ctx_t ctx, int *dest, int value, int pe);
TWILL_EXPORT long shmemx_ctx_long_atomic_fetch_max(shmem_ctx_t ctx, long *dest, long value, int pe);
TWILL_EXPORT long long shmemx_ctx_longlong_atomic_fetch_max(shmem_ctx_t ctx, long long *dest, long long value, int pe);
TWILL_EXPORT unsigned int shmemx_ctx_uint_atomic_fetch_max(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT unsigned long shmemx_ctx_ulong_atomic_fetch_max(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT unsigned long long shmemx_ctx_ulonglong_atomic_fetch_max(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT int32_t shmemx_ctx_int32_atomic_fetch_max(shmem_ctx_t ctx, int32_t *dest, int32_t value, int pe);
TWILL_EXPORT int64_t shmemx_ctx_int64_atomic_fetch_max(shmem_ctx_t ctx, int64_t *dest, int64_t value, int pe);
TWILL_EXPORT uint32_t shmemx_ctx_uint32_atomic_fetch_max(shmem_ctx_t ctx, uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT uint64_t shmemx_ctx_uint64_atomic_fetch_max(shmem_ctx_t ctx, uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT size_t shmemx_ctx_size_atomic_fetch_max(shmem_ctx_t ctx, size_t *dest, size_t value, int pe);
TWILL_EXPORT ptrdiff_t shmemx_ctx_ptrdiff_atomic_fetch_max(shmem_ctx_t ctx, ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT void shmemx_float_atomic_add(float *dest, float value, int pe);
TWILL_EXPORT void shmemx_double_atomic_add(double *dest, double value, int pe);
TWILL_EXPORT void shmemx_ctx_float_atomic_add(shmem_ctx_t ctx, float *dest, float value, int pe);
TWILL_EXPORT void shmemx_ctx_double_atomic_add(shmem_ctx_t ctx, double *dest, double value, int pe);
TWILL_EXPORT float shmemx_float_atomic_fetch_add(float *dest, float value, int pe);
TWILL_EXPORT double shmemx_double_atomic_fetch_add(double *dest, double value, int pe);
TWILL_EXPORT float shmemx_ctx_float_atomic_fetch_add(shmem_ctx_t ctx, float *dest, float value, int pe);
TWILL_EXPORT double shmemx_ctx_double_atomic_fetch_add(shmem_ctx_t ctx, double *dest, double value, int pe);

/* Non-blocking atomics */
TWILL_EXPORT void shmemx_float_atomic_fetch_min_nbi(float *fetch, float *dest, float value, int pe);
TWILL_EXPORT void shmemx_double_atomic_fetch_min_nbi(double *fetch, double *dest, double value, int pe);
TWILL_EXPORT void shmemx_int_atomic_fetch_min_nbi(int *fetch, int *dest, int value, int pe);
TWILL_EXPORT void shmemx_long_atomic_fetch_min_nbi(long *fetch, long *dest, long value, int pe);
TWILL_EXPORT void shmemx_longlong_atomic_fetch_min_nbi(long long *fetch, long long *dest, long long value, int pe);
TWILL_EXPORT void shmemx_uint_atomic_fetch_min_nbi(unsigned int *fetch, unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT void shmemx_ulong_atomic_fetch_min_nbi(unsigned long *fetch, unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT void shmemx_ulonglong_atomic_fetch_min_nbi(unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT void shmemx_int32_atomic_fetch_min_nbi(int32_t *fetch, int32_t *dest, int32_t value, int pe);
TWILL_EXPORT void shmemx_int64_atomic_fetch_min_nbi(int64_t *fetch, int64_t *dest, int64_t value, int pe);
TWILL_EXPORT void shmemx_uint32_atomic_fetch_min_nbi(uint32_t *fetch, uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT void shmemx_uint64_atomic_fetch_min_nbi(uint64_t *fetch, uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT void shmemx_size_atomic_fetch_min_nbi(size_t *fetch, size_t *dest, size_t value, int pe);
TWILL_EXPORT void shmemx_ptrdiff_atomic_fetch_min_nbi(ptrdiff_t *fetch, ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT void shmemx_ctx_float_atomic_fetch_min_nbi(shmem_ctx_t ctx, float *fetch, float *dest, float value, int pe);
TWILL_EXPORT void shmemx_ctx_double_atomic_fetch_min_nbi(shmem_ctx_t ctx, double *fetch, double *dest, double value, int pe);
TWILL_EXPORT void shmemx_ctx_int_atomic_fetch_min_nbi(shmem_ctx_t ctx, int *fetch, int *dest, int value, int pe);
TWILL_EXPORT void shmemx_ctx_long_atomic_fetch_min_nbi(shmem_ctx_t ctx, long *fetch, long *dest, long value, int pe);
TWILL_EXPORT void shmemx_ctx_longlong_atomic_fetch_min_nbi(shmem_ctx_t ctx, long long *fetch, long long *dest, long long value, int pe);
TWILL_EXPORT void shmemx_ctx_uint_atomic_fetch_min_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT void shmemx_ctx_ulong_atomic_fetch_min_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT void shmemx_ctx_ulonglong_atomic_fetch_min_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT void shmemx_ctx_int32_atomic_fetch_min_nbi(shmem_ctx_t ctx, int32_t *fetch, int32_t *dest, int32_t value, int pe);
TWILL_EXPORT void shmemx_ctx_int64_atomic_fetch_min_nbi(shmem_ctx_t ctx, int64_t *fetch, int64_t *dest, int64_t value, int pe);
TWILL_EXPORT void shmemx_ctx_uint32_atomic_fetch_min_nbi(shmem_ctx_t ctx, uint32_t *fetch, uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT void shmemx_ctx_uint64_atomic_fetch_min_nbi(shmem_ctx_t ctx, uint64_t *fetch, uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT void shmemx_ctx_size_atomic_fetch_min_nbi(shmem_ctx_t ctx, size_t *fetch, size_t *dest, size_t value, int pe);
TWILL_EXPORT void shmemx_ctx_ptrdiff_atomic_fetch_min_nbi(shmem_ctx_t ctx, ptrdiff_t *fetch, ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT void shmemx_float_atomic_fetch_max_nbi(float *fetch, float *dest, float value, int pe);
TWILL_EXPORT void shmemx_double_atomic_fetch_max_nbi(double *fetch, double *dest, double value, int pe);
TWILL_EXPORT void shmemx_int_atomic_fetch_max_nbi(int *fetch, int *dest, int value, int pe);
TWILL_EXPORT void shmemx_long_atomic_fetch_max_nbi(long *fetch, long *dest, long value, int pe);
TWILL_EXPORT void shmemx_longlong_atomic_fetch_max_nbi(long long *fetch, long long *dest, long long value, int pe);
TWILL_EXPORT void shmemx_uint_atomic_fetch_max_nbi(unsigned int *fetch, unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT void shmemx_ulong_atomic_fetch_max_nbi(unsigned long *fetch, unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT void shmemx_ulonglong_atomic_fetch_max_nbi(unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT void shmemx_int32_atomic_fetch_max_nbi(int32_t *fetch, int32_t *dest, int32_t value, int pe);
TWILL_EXPORT void shmemx_int64_atomic_fetch_max_nbi(int64_t *fetch, int64_t *dest, int64_t value, int pe);
TWILL_EXPORT void shmemx_uint32_atomic_fetch_max_nbi(uint32_t *fetch, uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT void shmemx_uint64_atomic_fetch_max_nbi(uint64_t *fetch, uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT void shmemx_size_atomic_fetch_max_nbi(size_t *fetch, size_t *dest, size_t value, int pe);
TWILL_EXPORT void shmemx_ptrdiff_atomic_fetch_max_nbi(ptrdiff_t *fetch, ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT void shmemx_ctx_float_atomic_fetch_max_nbi(shmem_ctx_t ctx, float *fetch, float *dest, float value, int pe);
TWILL_EXPORT void shmemx_ctx_double_atomic_fetch_max_nbi(shmem_ctx_t ctx, double *fetch, double *dest, double value, int pe);
TWILL_EXPORT void shmemx_ctx_int_atomic_fetch_max_nbi(shmem_ctx_t ctx, int *fetch, int *dest, int value, int pe);
TWILL_EXPORT void shmemx_ctx_long_atomic_fetch_max_nbi(shmem_ctx_t ctx, long *fetch, long *dest, long value, int pe);
TWILL_EXPORT void shmemx_ctx_longlong_atomic_fetch_max_nbi(shmem_ctx_t ctx, long long *fetch, long long *dest, long long value, int pe);
TWILL_EXPORT void shmemx_ctx_uint_atomic_fetch_max_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, unsigned int value, int pe);
TWILL_EXPORT void shmemx_ctx_ulong_atomic_fetch_max_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, unsigned long value, int pe);
TWILL_EXPORT void shmemx_ctx_ulonglong_atomic_fetch_max_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe);
TWILL_EXPORT void shmemx_ctx_int32_atomic_fetch_max_nbi(shmem_ctx_t ctx, int32_t *fetch, int32_t *dest, int32_t value, int pe);
TWILL_EXPORT void shmemx_ctx_int64_atomic_fetch_max_nbi(shmem_ctx_t ctx, int64_t *fetch, int64_t *dest, int64_t value, int pe);
TWILL_EXPORT void shmemx_ctx_uint32_atomic_fetch_max_nbi(shmem_ctx_t ctx, uint32_t *fetch, uint32_t *dest, uint32_t value, int pe);
TWILL_EXPORT void shmemx_ctx_uint64_atomic_fetch_max_nbi(shmem_ctx_t ctx, uint64_t *fetch, uint64_t *dest, uint64_t value, int pe);
TWILL_EXPORT void shmemx_ctx_size_atomic_fetch_max_nbi(shmem_ctx_t ctx, size_t *fetch, size_t *dest, size_t value, int pe);
TWILL_EXPORT void shmemx_ctx_ptrdiff_atomic_fetch_max_nbi(shmem_ctx_t ctx, ptrdiff_t *fetch, ptrdiff_t *dest, ptrdiff_t value, int pe);
TWILL_EXPORT void shmemx_float_atomic_fetch_add_nbi(float *fetch, float *dest, float value, int pe);
TWILL_EXPORT void shmemx_double_atomic_fetch_add_nbi(double *fetch, double *dest, double value, int pe);
TWILL_EXPORT void shmemx_ctx_float_atomic_fetch_add_nbi(shmem_ctx_t ctx, float *fetch, float *dest, float value, int pe);
TWILL_EXPORT void shmemx_ctx_double_atomic_fetch_add_nbi(shmem_ctx_t ctx, double *fetch, double *dest, double value, int pe);

#ifdef __cplusplus
}
#endif

#if defined(__cplusplus) && __cplusplus >= 201103L
extern "C++" {

inline void shmemx_atomic_min(float *dest, float value, int pe) { return shmemx_float_atomic_min(dest, value, pe); }
inline void shmemx_atomic_min(double *dest, double value, int pe) { return shmemx_double_atomic_min(dest, value, pe); }
inline void shmemx_atomic_min(int *dest, int value, int pe) { return shmemx_int_atomic_min(dest, value, pe); }
inline void shmemx_atomic_min(long *dest, long value, int pe) { return shmemx_long_atomic_min(dest, value, pe); }
inline void shmemx_atomic_min(long long *dest, long long value, int pe) { return shmemx_longlong_atomic_min(dest, value, pe); }
inline void shmemx_atomic_min(unsigned int *dest, unsigned int value, int pe) { return shmemx_uint_atomic_min(dest, value, pe); }
inline void shmemx_atomic_min(unsigned long *dest, unsigned long value, int pe) { return shmemx_ulong_atomic_min(dest, value, pe); }
inline void shmemx_atomic_min(unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ulonglong_atomic_min(dest, value, pe); }
inline void shmemx_atomic_min(shmem_ctx_t ctx, float *dest, float value, int pe) { return shmemx_ctx_float_atomic_min(ctx, dest, value, pe); }
inline void shmemx_atomic_min(shmem_ctx_t ctx, double *dest, double value, int pe) { return shmemx_ctx_double_atomic_min(ctx, dest, value, pe); }
inline void shmemx_atomic_min(shmem_ctx_t ctx, int *dest, int value, int pe) { return shmemx_ctx_int_atomic_min(ctx, dest, value, pe); }
inline void shmemx_atomic_min(shmem_ctx_t ctx, long *dest, long value, int pe) { return shmemx_ctx_long_atomic_min(ctx, dest, value, pe); }
inline void shmemx_atomic_min(shmem_ctx_t ctx, long long *dest, long long value, int pe) { return shmemx_ctx_longlong_atomic_min(ctx, dest, value, pe); }
inline void shmemx_atomic_min(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) { return shmemx_ctx_uint_atomic_min(ctx, dest, value, pe); }
inline void shmemx_atomic_min(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) { return shmemx_ctx_ulong_atomic_min(ctx, dest, value, pe); }
inline void shmemx_atomic_min(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ctx_ulonglong_atomic_min(ctx, dest, value, pe); }
inline void shmemx_atomic_max(float *dest, float value, int pe) { return shmemx_float_atomic_max(dest, value, pe); }
inline void shmemx_atomic_max(double *dest, double value, int pe) { return shmemx_double_atomic_max(dest, value, pe); }
inline void shmemx_atomic_max(int *dest, int value, int pe) { return shmemx_int_atomic_max(dest, value, pe); }
inline void shmemx_atomic_max(long *dest, long value, int pe) { return shmemx_long_atomic_max(dest, value, pe); }
inline void shmemx_atomic_max(long long *dest, long long value, int pe) { return shmemx_longlong_atomic_max(dest, value, pe); }
inline void shmemx_atomic_max(unsigned int *dest, unsigned int value, int pe) { return shmemx_uint_atomic_max(dest, value, pe); }
inline void shmemx_atomic_max(unsigned long *dest, unsigned long value, int pe) { return shmemx_ulong_atomic_max(dest, value, pe); }
inline void shmemx_atomic_max(unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ulonglong_atomic_max(dest, value, pe); }
inline void shmemx_atomic_max(shmem_ctx_t ctx, float *dest, float value, int pe) { return shmemx_ctx_float_atomic_max(ctx, dest, value, pe); }
inline void shmemx_atomic_max(shmem_ctx_t ctx, double *dest, double value, int pe) { return shmemx_ctx_double_atomic_max(ctx, dest, value, pe); }
inline void shmemx_atomic_max(shmem_ctx_t ctx, int *dest, int value, int pe) { return shmemx_ctx_int_atomic_max(ctx, dest, value, pe); }
inline void shmemx_atomic_max(shmem_ctx_t ctx, long *dest, long value, int pe) { return shmemx_ctx_long_atomic_max(ctx, dest, value, pe); }
inline void shmemx_atomic_max(shmem_ctx_t ctx, long long *dest, long long value, int pe) { return shmemx_ctx_longlong_atomic_max(ctx, dest, value, pe); }
inline void shmemx_atomic_max(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) { return shmemx_ctx_uint_atomic_max(ctx, dest, value, pe); }
inline void shmemx_atomic_max(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) { return shmemx_ctx_ulong_atomic_max(ctx, dest, value, pe); }
inline void shmemx_atomic_max(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ctx_ulonglong_atomic_max(ctx, dest, value, pe); }
inline float shmemx_atomic_fetch_min(float *dest, float value, int pe) { return shmemx_float_atomic_fetch_min(dest, value, pe); }
inline double shmemx_atomic_fetch_min(double *dest, double value, int pe) { return shmemx_double_atomic_fetch_min(dest, value, pe); }
inline int shmemx_atomic_fetch_min(int *dest, int value, int pe) { return shmemx_int_atomic_fetch_min(dest, value, pe); }
inline long shmemx_atomic_fetch_min(long *dest, long value, int pe) { return shmemx_long_atomic_fetch_min(dest, value, pe); }
inline long long shmemx_atomic_fetch_min(long long *dest, long long value, int pe) { return shmemx_longlong_atomic_fetch_min(dest, value, pe); }
inline unsigned int shmemx_atomic_fetch_min(unsigned int *dest, unsigned int value, int pe) { return shmemx_uint_atomic_fetch_min(dest, value, pe); }
inline unsigned long shmemx_atomic_fetch_min(unsigned long *dest, unsigned long value, int pe) { return shmemx_ulong_atomic_fetch_min(dest, value, pe); }
inline unsigned long long shmemx_atomic_fetch_min(unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ulonglong_atomic_fetch_min(dest, value, pe); }
inline float shmemx_atomic_fetch_min(shmem_ctx_t ctx, float *dest, float value, int pe) { return shmemx_ctx_float_atomic_fetch_min(ctx, dest, value, pe); }
inline double shmemx_atomic_fetch_min(shmem_ctx_t ctx, double *dest, double value, int pe) { return shmemx_ctx_double_atomic_fetch_min(ctx, dest, value, pe); }
inline int shmemx_atomic_fetch_min(shmem_ctx_t ctx, int *dest, int value, int pe) { return shmemx_ctx_int_atomic_fetch_min(ctx, dest, value, pe); }
inline long shmemx_atomic_fetch_min(shmem_ctx_t ctx, long *dest, long value, int pe) { return shmemx_ctx_long_atomic_fetch_min(ctx, dest, value, pe); }
inline long long shmemx_atomic_fetch_min(shmem_ctx_t ctx, long long *dest, long long value, int pe) { return shmemx_ctx_longlong_atomic_fetch_min(ctx, dest, value, pe); }
inline unsigned int shmemx_atomic_fetch_min(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) { return shmemx_ctx_uint_atomic_fetch_min(ctx, dest, value, pe); }
inline unsigned long shmemx_atomic_fetch_min(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) { return shmemx_ctx_ulong_atomic_fetch_min(ctx, dest, value, pe); }
inline unsigned long long shmemx_atomic_fetch_min(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ctx_ulonglong_atomic_fetch_min(ctx, dest, value, pe); }
inline float shmemx_atomic_fetch_max(float *dest, float value, int pe) { return shmemx_float_atomic_fetch_max(dest, value, pe); }
inline double shmemx_atomic_fetch_max(double *dest, double value, int pe) { return shmemx_double_atomic_fetch_max(dest, value, pe); }
inline int shmemx_atomic_fetch_max(int *dest, int value, int pe) { return shmemx_int_atomic_fetch_max(dest, value, pe); }
inline long shmemx_atomic_fetch_max(long *dest, long value, int pe) { return shmemx_long_atomic_fetch_max(dest, value, pe); }
inline long long shmemx_atomic_fetch_max(long long *dest, long long value, int pe) { return shmemx_longlong_atomic_fetch_max(dest, value, pe); }
inline unsigned int shmemx_atomic_fetch_max(unsigned int *dest, unsigned int value, int pe) { return shmemx_uint_atomic_fetch_max(dest, value, pe); }
inline unsigned long shmemx_atomic_fetch_max(unsigned long *dest, unsigned long value, int pe) { return shmemx_ulong_atomic_fetch_max(dest, value, pe); }
inline unsigned long long shmemx_atomic_fetch_max(unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ulonglong_atomic_fetch_max(dest, value, pe); }
inline float shmemx_atomic_fetch_max(shmem_ctx_t ctx, float *dest, float value, int pe) { return shmemx_ctx_float_atomic_fetch_max(ctx, dest, value, pe); }
inline double shmemx_atomic_fetch_max(shmem_ctx_t ctx, double *dest, double value, int pe) { return shmemx_ctx_double_atomic_fetch_max(ctx, dest, value, pe); }
inline int shmemx_atomic_fetch_max(shmem_ctx_t ctx, int *dest, int value, int pe) { return shmemx_ctx_int_atomic_fetch_max(ctx, dest, value, pe); }
inline long shmemx_atomic_fetch_max(shmem_ctx_t ctx, long *dest, long value, int pe) { return shmemx_ctx_long_atomic_fetch_max(ctx, dest, value, pe); }
inline long long shmemx_atomic_fetch_max(shmem_ctx_t ctx, long long *dest, long long value, int pe) { return shmemx_ctx_longlong_atomic_fetch_max(ctx, dest, value, pe); }
inline unsigned int shmemx_atomic_fetch_max(shmem_ctx_t ctx, unsigned int *dest, unsigned int value, int pe) { return shmemx_ctx_uint_atomic_fetch_max(ctx, dest, value, pe); }
inline unsigned long shmemx_atomic_fetch_max(shmem_ctx_t ctx, unsigned long *dest, unsigned long value, int pe) { return shmemx_ctx_ulong_atomic_fetch_max(ctx, dest, value, pe); }
inline unsigned long long shmemx_atomic_fetch_max(shmem_ctx_t ctx, unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ctx_ulonglong_atomic_fetch_max(ctx, dest, value, pe); }
inline void shmemx_atomic_add(float *dest, float value, int pe) { return shmemx_float_atomic_add(dest, value, pe); }
inline void shmemx_atomic_add(double *dest, double value, int pe) { return shmemx_double_atomic_add(dest, value, pe); }
inline void shmemx_atomic_add(shmem_ctx_t ctx, float *dest, float value, int pe) { return shmemx_ctx_float_atomic_add(ctx, dest, value, pe); }
inline void shmemx_atomic_add(shmem_ctx_t ctx, double *dest, double value, int pe) { return shmemx_ctx_double_atomic_add(ctx, dest, value, pe); }
inline float shmemx_atomic_fetch_add(float *dest, float value, int pe) { return shmemx_float_atomic_fetch_add(dest, value, pe); }
inline double shmemx_atomic_fetch_add(double *dest, double value, int pe) { return shmemx_double_atomic_fetch_add(dest, value, pe); }
inline float shmemx_atomic_fetch_add(shmem_ctx_t ctx, float *dest, float value, int pe) { return shmemx_ctx_float_atomic_fetch_add(ctx, dest, value, pe); }
inline double shmemx_atomic_fetch_add(shmem_ctx_t ctx, double *dest, double value, int pe) { return shmemx_ctx_double_atomic_fetch_add(ctx, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(float *fetch, float *dest, float value, int pe) { return shmemx_float_atomic_fetch_min_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(double *fetch, double *dest, double value, int pe) { return shmemx_double_atomic_fetch_min_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(int *fetch, int *dest, int value, int pe) { return shmemx_int_atomic_fetch_min_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(long *fetch, long *dest, long value, int pe) { return shmemx_long_atomic_fetch_min_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(long long *fetch, long long *dest, long long value, int pe) { return shmemx_longlong_atomic_fetch_min_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) { return shmemx_uint_atomic_fetch_min_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) { return shmemx_ulong_atomic_fetch_min_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ulonglong_atomic_fetch_min_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(shmem_ctx_t ctx, float *fetch, float *dest, float value, int pe) { return shmemx_ctx_float_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(shmem_ctx_t ctx, double *fetch, double *dest, double value, int pe) { return shmemx_ctx_double_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(shmem_ctx_t ctx, int *fetch, int *dest, int value, int pe) { return shmemx_ctx_int_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(shmem_ctx_t ctx, long *fetch, long *dest, long value, int pe) { return shmemx_ctx_long_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(shmem_ctx_t ctx, long long *fetch, long long *dest, long long value, int pe) { return shmemx_ctx_longlong_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) { return shmemx_ctx_uint_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) { return shmemx_ctx_ulong_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_min_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ctx_ulonglong_atomic_fetch_min_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(float *fetch, float *dest, float value, int pe) { return shmemx_float_atomic_fetch_max_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(double *fetch, double *dest, double value, int pe) { return shmemx_double_atomic_fetch_max_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(int *fetch, int *dest, int value, int pe) { return shmemx_int_atomic_fetch_max_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(long *fetch, long *dest, long value, int pe) { return shmemx_long_atomic_fetch_max_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(long long *fetch, long long *dest, long long value, int pe) { return shmemx_longlong_atomic_fetch_max_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) { return shmemx_uint_atomic_fetch_max_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) { return shmemx_ulong_atomic_fetch_max_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ulonglong_atomic_fetch_max_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(shmem_ctx_t ctx, float *fetch, float *dest, float value, int pe) { return shmemx_ctx_float_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(shmem_ctx_t ctx, double *fetch, double *dest, double value, int pe) { return shmemx_ctx_double_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(shmem_ctx_t ctx, int *fetch, int *dest, int value, int pe) { return shmemx_ctx_int_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(shmem_ctx_t ctx, long *fetch, long *dest, long value, int pe) { return shmemx_ctx_long_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(shmem_ctx_t ctx, long long *fetch, long long *dest, long long value, int pe) { return shmemx_ctx_longlong_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(shmem_ctx_t ctx, unsigned int *fetch, unsigned int *dest, unsigned int value, int pe) { return shmemx_ctx_uint_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(shmem_ctx_t ctx, unsigned long *fetch, unsigned long *dest, unsigned long value, int pe) { return shmemx_ctx_ulong_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_max_nbi(shmem_ctx_t ctx, unsigned long long *fetch, unsigned long long *dest, unsigned long long value, int pe) { return shmemx_ctx_ulonglong_atomic_fetch_max_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_add_nbi(float *fetch, float *dest, float value, int pe) { return shmemx_float_atomic_fetch_add_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_add_nbi(double *fetch, double *dest, double value, int pe) { return shmemx_double_atomic_fetch_add_nbi(fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_add_nbi(shmem_ctx_t ctx, float *fetch, float *dest, float value, int pe) { return shmemx_ctx_float_atomic_fetch_add_nbi(ctx, fetch, dest, value, pe); }
inline void shmemx_atomic_fetch_add_nbi(shmem_ctx_t ctx, double *fetch, double *dest, double value, int pe) { return shmemx_ctx_double_atomic_fetch_add_nbi(ctx, fetch, dest, value, pe); }

}
#elif !defined(__cplusplus) && defined(__STDC_VERSION__) && __STDC_VERSION__ >= 201112L

#define TWILL_TYPES_OF_SHMEMX_ATOMIC_MIN(pointer, prefix, verb) _Generic(*(pointer), \
    float: prefix##float##verb, \
    double: prefix##double##verb, \
    int: prefix##int##verb, \
    long: prefix##long##verb, \
    long long: prefix##longlong##verb, \
    unsigned int: prefix##uint##verb, \
    unsigned long: prefix##ulong##verb, \
    unsigned long long: prefix##ulonglong##verb)

#define TWILL_TYPES_OF_SHMEMX_ATOMIC_ADD(pointer, prefix, verb) _Generic(*(pointer), \
    float: prefix##float##verb, \
    double: prefix##double##verb)

#define shmemx_atomic_min(...) TWILL_GENERIC(TWILL_TYPES_OF_SHMEMX_ATOMIC_MIN, shmemx_, _atomic_min, TWILL_FIRST(__VA_ARGS__, 0), TWILL_SECOND(__VA_ARGS__, 0))(__VA_ARGS__)
#define shmemx_atomic_max(...) TWILL_GENERIC(TWILL_TYPES_OF_SHMEMX_ATOMIC_MIN, shmemx_, _atomic_max, TWILL_FIRST(__VA_ARGS__, 0), TWILL_SECOND(__VA_ARGS__, 0))(__VA_ARGS__)
#define shmemx_atomic_fetch_min(...) TWILL_GENERIC(TWILL_TYPES_OF_SHMEMX_ATOMIC_MIN, shmemx_, _atomic_fetch_min, TWILL_FIRST(__VA_ARGS__, 0), TWILL_SECOND(__VA_ARGS__, 0))(__VA_ARGS__)
#define shmemx_atomic_fetch_max(...) TWILL_GENERIC(TWILL_TYPES_OF_SHMEMX_ATOMIC_MIN, shmemx_, _atomic_fetch_max, TWILL_FIRST(__VA_ARGS__, 0), TWILL_SECOND(__VA_ARGS__, 0))(__VA_ARGS__)
#define shmemx_atomic_add(...) TWILL_GENERIC(TWILL_TYPES_OF_SHMEMX_ATOMIC_ADD, shmemx_, _atomic_add, TWILL_FIRST(__VA_ARGS__, 0), TWILL_SECOND(__VA_ARGS__, 0))(__VA_ARGS__)
#define shmemx_atomic_fetch_add(...) TWILL_GENERIC(TWILL_TYPES_OF_SHMEMX_ATOMIC_ADD, shmemx_, _atomic_fetch_add, TWILL_FIRST(__VA_ARGS__, 0), TWILL_SECOND(__VA_ARGS__, 0))(__VA_ARGS__)
#define shmemx_atomic_fetch_min_nbi(...) TWILL_GENERIC(TWILL_TYPES_OF_SHMEMX_ATOMIC_MIN, shmemx_, _atomic_fetch_min_nbi, TWILL_FIRST(__VA_ARGS__, 0), TWILL_SECOND(__VA_ARGS__, 0))(__VA_ARGS__)
#define shmemx_atomic_fetch_max_nbi(...) TWILL_GENERIC(TWILL_TYPES_OF_SHMEMX_ATOMIC_MIN, shmemx_, _atomic_fetch_max_nbi, TWILL_FIRST(__VA_ARGS__, 0), TWILL_SECOND(__VA_ARGS__, 0))(__VA_ARGS__)
#define shmemx_atomic_fetch_add_nbi(...) TWILL_GENERIC(TWILL_TYPES_OF_SHMEMX_ATOMIC_ADD, shmemx_, _atomic_fetch_add_nbi, TWILL_FIRST(__VA_ARGS__, 0), TWILL_SECOND(__VA_ARGS__, 0))(__VA_ARGS__)

#endif
#endif
