/* The C++ overloads of shmemx.h. */
#include "harness/case.h"

#include <memory>
#include <shmemx.h>
#include <stdexcept>
#include <string>

// Unlike C, C++ warns of the options that a CASE leaves out.
#pragma GCC diagnostic ignored "-Wmissing-field-initializers"

static long word;
static size_t plain_calls;

static void fetch_from_all()
{
    for (int pe = 0; pe < n_pes; pe++)
        shmem_g(&word, pe);
}

static void plain_function(size_t) { plain_calls++; }

CASE(forall_takes_any_callable)
{
    size_t sum = 0;
    const auto add = [&](size_t index) {
        fetch_from_all();
        sum += index;
    };
    struct {
        std::unique_ptr<size_t> calls{ new size_t(0) };
        size_t operator()(size_t) { return ++*calls; }
    } counter;
    CHECK_EQ(shmemx_forall(10, add), 0);
    shmemx_forall(3, counter);
    shmemx_forall(4, plain_function);
    CHECK(sum == 45 && *counter.calls == 3 && plain_calls == 4);
}

static void throw_from(size_t first)
{
    size_t started = 0, ended = 0, started_by_then = 0;
    std::string caught;
    try {
        shmemx_forall(SIZE_MAX, [&](size_t index) {
            started++;
            fetch_from_all();
            ended++;
            started_by_then = index == first ? started : started_by_then;
            if (index >= first)
                throw std::runtime_error(std::to_string(index));
        });
    } catch (const std::runtime_error &error) {
        caught = error.what();
    }
    CHECK(caught == std::to_string(first) && started == ended && started == started_by_then);
}

CASE(exception_leaves_once_the_running_iterations_have_ended)
{
    throw_from(5);
    throw_from(100); // on one host, in the header's own loop
}

CASE(iteration_keeps_its_own_exception_across_a_switch)
{
    shmemx_forall(20, [](size_t index) {
        try {
            try {
                throw index;
            } catch (...) {
                fetch_from_all();
                throw;
            }
        } catch (const size_t &thrown) {
            fetch_from_all();
            CHECK_EQ(thrown, index);
        }
    });
    CHECK(!std::current_exception());
}

CASE(atomics_are_overloaded)
{
    static double real;
    static unsigned number;
    shmemx_atomic_add(&real, 1.5, next_pe);
    shmemx_atomic_max(SHMEM_CTX_DEFAULT, &number, 7, next_pe);
    shmem_barrier_all();
    CHECK(real == 1.5 && shmemx_atomic_fetch_min(&number, 3, my_pe) == 7);
}
