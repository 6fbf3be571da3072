#include "linkage.h"

#include "support.h"

#include <elf.h>
#include <fcntl.h>
#include <stdbool.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

/* Twill's link names, such as libsma.so, leave libtwill's own name in the executable. */
static const char *const other_libraries[] = { "liboshmem.so", "libsma.so", "liboshmpi.so", "libshmem.so" };

enum { MOST_DYNAMIC_ENTRIES = 1024 };

static bool read_at(int file, uint64_t offset, void *to, size_t bytes)
{
    return pread(file, to, bytes, (off_t)offset) == (ssize_t)bytes;
}

/* The first segment of a type that, if it is loadable, holds the address. */
static bool find_segment(int file, const Elf64_Ehdr *header, uint32_t type, uint64_t address,
                         Elf64_Phdr *segment)
{
    for (size_t i = 0; i < header->e_phnum; i++) {
        if (!read_at(file, header->e_phoff + i * sizeof *segment, segment, sizeof *segment))
            return false;
        if (segment->p_type == type && (type != PT_LOAD || address - segment->p_vaddr < segment->p_filesz))
            return true;
    }
    return false;
}

static bool is_other_library(const char *name)
{
    for (size_t i = 0; i < TW_COUNT(other_libraries); i++)
        if (strncmp(name, other_libraries[i], strlen(other_libraries[i])) == 0)
            return true;
    return false;
}

static bool find_other_library(int file, char *name, size_t capacity)
{
    static Elf64_Dyn entries[MOST_DYNAMIC_ENTRIES];
    Elf64_Ehdr header;
    Elf64_Phdr segment;
    if (!read_at(file, 0, &header, sizeof header) || memcmp(header.e_ident, ELFMAG, SELFMAG) != 0 ||
        header.e_ident[EI_CLASS] != ELFCLASS64 || !find_segment(file, &header, PT_DYNAMIC, 0, &segment))
        return false;
    size_t count = TW_MIN(segment.p_filesz / sizeof *entries, TW_COUNT(entries));
    if (!read_at(file, segment.p_offset, entries, count * sizeof *entries))
        return false;

    uint64_t strings = 0;
    for (size_t i = 0; i < count; i++)
        if (entries[i].d_tag == DT_STRTAB)
            strings = entries[i].d_un.d_ptr;
    if (!find_segment(file, &header, PT_LOAD, strings, &segment))
        return false;
    strings += segment.p_offset - segment.p_vaddr;
    for (size_t i = 0; i < count; i++) {
        memset(name, 0, capacity);
        if (entries[i].d_tag == DT_NEEDED &&
            pread(file, name, capacity - 1, (off_t)(strings + entries[i].d_un.d_val)) > 0 &&
            is_other_library(name))
            return true;
    }
    return false;
}

void tw_linkage_check(const char *path)
{
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return;
    char name[64];
    if (find_other_library(file, name, sizeof name))
        dprintf(STDERR_FILENO,
                "oshrun: warning: %s is linked with %s, which is another OpenSHMEM library. "
                "Rebuild it with Twill's oshcc.\n",
                path, name);
    close(file);
}
