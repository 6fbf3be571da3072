#include "check/module.h"

#include "base/hash.h"

#include <link.h>
#include <string.h>

struct search {
    uintptr_t address; /* or 0, to search by id */
    uint32_t id;
    struct tw_module *found;
};

static bool holds(const struct dl_phdr_info *object, uintptr_t address)
{
    for (const ElfW(Phdr) *part = object->dlpi_phdr; part < object->dlpi_phdr + object->dlpi_phnum; part++)
        if (part->p_type == PT_LOAD && address - object->dlpi_addr - part->p_vaddr < part->p_memsz)
            return true;
    return false;
}

static int match(struct dl_phdr_info *object, size_t size, void *argument)
{
    (void)size;
    const struct search *search = argument;
    if (search->address && !holds(object, search->address))
        return false;
    const char *slash = strrchr(object->dlpi_name, '/'), *name = slash ? slash + 1 : object->dlpi_name;
    uint32_t id = (uint32_t)tw_hash_bytes(0, name, strlen(name));
    if (!search->address && id != search->id)
        return false;
    *search->found = (struct tw_module){ id, name, object->dlpi_addr };
    return true;
}

bool tw_module_at(uintptr_t address, struct tw_module *module)
{
    return address && dl_iterate_phdr(match, &(struct search){ .address = address, .found = module });
}

bool tw_module_by_id(uint32_t id, struct tw_module *module)
{
    return dl_iterate_phdr(match, &(struct search){ .id = id, .found = module });
}

struct tw_module tw_own_module(void)
{
    struct tw_module own = { .name = "" };
    tw_module_at((uintptr_t)tw_own_module, &own);
    return own;
}
