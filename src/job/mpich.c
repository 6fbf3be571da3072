#include "job/mpich.h"

#include <dlfcn.h>
#include <stdlib.h>

/* Part of MPICH's ABI, and of no other MPI library's. */
static void *find_mpich(void) { return dlsym(RTLD_DEFAULT, "MPIR_Dup_fn"); }

/* For the two queries that MPI allows at any time. */
static bool ask(const char *query)
{
    int (*function)(int *) = (int (*)(int *))dlsym(RTLD_DEFAULT, query), answer = 0;
    return find_mpich() && function && function(&answer) == 0 && answer;
}

bool tw_mpich_is_loaded(void) { return find_mpich(); }
bool tw_mpich_was_initialized(void) { return ask("PMPI_Initialized"); }
bool tw_mpich_was_finalized(void) { return ask("PMPI_Finalized"); }

bool tw_mpich_may_come(void)
{
    void *program = dlopen(NULL, RTLD_LAZY);
    bool is_linked = program && dlsym(program, "pshmem_init");
    if (program)
        dlclose(program);
    return find_mpich() || !is_linked;
}

bool tw_mpich_would_run_alone(void)
{
    Dl_info file;
    if (!find_mpich() || getenv("PMI_FD") || getenv("PMI_PORT") || getenv("I_MPI_PMI_LIBRARY") ||
        !dladdr(find_mpich(), &file))
        return false;
    void *library = dlopen(file.dli_fname, RTLD_LAZY | RTLD_NOLOAD);
    if (!library)
        return false;
    bool has_pmix = dlsym(library, "PMIx_Init"); /* searches the library and those that it needs */
    dlclose(library);
    return !has_pmix;
}
