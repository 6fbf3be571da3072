/* For a build without libdw. */
#include "check/debuginfo.h"

void tw_debuginfo_code(uintptr_t address, struct tw_code_info *info)
{
    (void)address;
    *info = (struct tw_code_info){ 0 };
}

struct tw_variable *tw_debuginfo_variables(size_t *count)
{
    *count = 0;
    return NULL;
}

bool tw_debuginfo_name(uintptr_t start, size_t offset, bool element, char *name, size_t capacity)
{
    (void)start, (void)offset, (void)element, (void)name, (void)capacity;
    return false;
}
