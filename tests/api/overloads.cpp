// What only C++ programs do.
#include "harness/case.h"

#include <complex>

// Unlike C, C++ warns of the options that a CASE leaves out.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

template <class Real> static void check_std_complex()
{
    static std::complex<Real> source, dest;
    source = { 1, 2 };
    CHECK_EQ(shmem_sum_reduce(SHMEM_TEAM_WORLD, &dest, &source, 1), 0);
    CHECK(dest == source * Real(n_pes));
    shmem_sync(SHMEM_TEAM_WORLD);
    CHECK_EQ(shmem_sum_exscan(SHMEM_TEAM_WORLD, &dest, &source, 1), 0);
    CHECK(dest == source * Real(my_pe));
}

CASE(generic_names_take_std_complex)
{
    check_std_complex<float>();
    check_std_complex<double>();
}

CASE(typed_names_take_std_complex)
{
    static std::complex<double> source(0, 1), dest[2], work[SHMEM_REDUCE_MIN_WRKDATA_SIZE];
    static long sync[SHMEM_REDUCE_SYNC_SIZE];
    CHECK_EQ(shmem_complexd_sum_reduce(SHMEM_TEAM_WORLD, &dest[0], &source, 1), 0);
    shmem_complexd_sum_to_all(&dest[1], &source, 1, 0, 0, n_pes, work, sync);
    shmem_sync(0, 0, n_pes, sync);
    CHECK(dest[0] == std::complex<double>(0, n_pes) && dest[1] == dest[0]);
}

CASE(volatile_words_need_no_cast)
{
    static volatile long flag, lock;
    static volatile uint64_t signal;
    shmem_p(const_cast<long *>(&flag), 1, next_pe);
    shmem_signal_add(SHMEM_CTX_DEFAULT, const_cast<uint64_t *>(&signal), 2, next_pe);
    shmem_wait_until(&flag, SHMEM_CMP_EQ, 1);
    shmem_long_wait_until(&flag, SHMEM_CMP_EQ, 1);
    CHECK_EQ(shmem_signal_wait_until(&signal, SHMEM_CMP_NE, 0), 2);
    shmem_set_lock(&lock);
    CHECK(shmem_test(&flag, SHMEM_CMP_EQ, 1));
    shmem_clear_lock(&lock);
}
