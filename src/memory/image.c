#include "memory/image.h"

#include "base/hash.h"

#include <dlfcn.h>
#include <link.h>
#include <string.h>
#include <unistd.h>

static void add_segment(struct tw_image *image, uintptr_t start, uintptr_t end, bool writable, bool identical)
{
    struct tw_segment *last = image->count ? &image->segments[image->count - 1] : NULL;
    if (start >= end)
        return;
    if (last && last->writable == writable && last->identical == identical &&
        start <= (uintptr_t)last->base + last->bytes)
        last->bytes = end - (uintptr_t)last->base;
    else if (image->count < TW_COUNT(image->segments))
        image->segments[image->count++] =
            (struct tw_segment){ (char *)start, end - start, writable, identical };
}

static void find_segments(const struct dl_phdr_info *object, struct tw_image *image)
{
    uintptr_t page = (uintptr_t)sysconf(_SC_PAGESIZE), relro_start = 0, relro_end = 0;
    const ElfW(Phdr) *first = object->dlpi_phdr, *stop = first + object->dlpi_phnum;
    for (const ElfW(Phdr) *header = first; header < stop; header++) {
        if (header->p_type == PT_GNU_RELRO) {
            relro_start = (object->dlpi_addr + header->p_vaddr) / page * page;
            relro_end = (object->dlpi_addr + header->p_vaddr + header->p_memsz) / page * page;
        }
    }
    for (const ElfW(Phdr) *header = first; header < stop; header++) {
        if (header->p_type != PT_LOAD)
            continue;
        uintptr_t start = (object->dlpi_addr + header->p_vaddr) / page * page;
        uintptr_t end = TW_ROUND_UP(object->dlpi_addr + header->p_vaddr + header->p_memsz, page);
        bool writable = header->p_flags & PF_W;
        if (header->p_filesz)
            image->bss = (const char *)(object->dlpi_addr + header->p_vaddr + header->p_filesz);
        /* Constants that hold pointers were relocated, so they differ between PEs. */
        if (writable && relro_start < end && start < relro_end) {
            add_segment(image, start, relro_start, true, false);
            add_segment(image, TW_MAX(start, relro_start), TW_MIN(end, relro_end), false, false);
            start = relro_end;
        }
        add_segment(image, start, end, writable, !writable);
    }
}

static void put_main_data_first(struct tw_image *image)
{
    for (unsigned i = 1; i < image->count; i++) {
        struct tw_segment first = image->segments[0], other = image->segments[i];
        if (other.writable && (!first.writable || other.bytes > first.bytes)) {
            image->segments[0] = other;
            image->segments[i] = first;
        }
    }
}

/* The layout and the notes, among which the linker puts the build id. */
__attribute__((no_sanitize("address"))) static uint64_t digest_of(const struct dl_phdr_info *object)
{
    uint64_t digest = 0;
    for (const ElfW(Phdr) *header = object->dlpi_phdr; header < object->dlpi_phdr + object->dlpi_phnum;
         header++) {
        digest = tw_hash(tw_hash(digest, header->p_vaddr), header->p_memsz);
        for (size_t i = 0; header->p_type == PT_NOTE && i < header->p_filesz; i++)
            digest = tw_hash(digest, ((const unsigned char *)(object->dlpi_addr + header->p_vaddr))[i]);
    }
    return digest;
}

static const ElfW(Dyn) * dynamic_section(const struct dl_phdr_info *object)
{
    for (const ElfW(Phdr) *header = object->dlpi_phdr; header < object->dlpi_phdr + object->dlpi_phnum;
         header++)
        if (header->p_type == PT_DYNAMIC)
            return (const ElfW(Dyn) *)(object->dlpi_addr + header->p_vaddr);
    return NULL;
}

static bool uses_atfork(const struct dl_phdr_info *object)
{
    /* glibc's pthread_atfork is a stub, linked into the caller, which calls the second. */
    static const char *const names[] = { "pthread_atfork", "__register_atfork" };
    uintptr_t strings = 0, bytes = 0;
    for (const ElfW(Dyn) *entry = dynamic_section(object); entry && entry->d_tag != DT_NULL; entry++) {
        if (entry->d_tag == DT_STRTAB) /* the loader relocates it on most machines */
            strings = entry->d_un.d_ptr + (entry->d_un.d_ptr < object->dlpi_addr ? object->dlpi_addr : 0);
        else if (entry->d_tag == DT_STRSZ)
            bytes = entry->d_un.d_val;
    }
    for (size_t i = 0; strings && i < TW_COUNT(names); i++)
        if (memmem((const void *)strings, bytes, names[i], strlen(names[i]) + 1))
            return true;
    return false;
}

static bool holds_this_library(const struct dl_phdr_info *object)
{
    static char own_variable;
    for (const ElfW(Phdr) *header = object->dlpi_phdr; header < object->dlpi_phdr + object->dlpi_phnum;
         header++)
        if (header->p_type == PT_LOAD &&
            (uintptr_t)&own_variable - object->dlpi_addr - header->p_vaddr < header->p_memsz)
            return true;
    return false;
}

static int visit(struct dl_phdr_info *object, size_t size, void *context)
{
    (void)size;
    struct tw_image *image = context;
    if (image->count == 0) { /* the executable comes first */
        find_segments(object, image);
        put_main_data_first(image);
        image->program_digest = digest_of(object);
        image->uses_atfork = uses_atfork(object);
    } else if (holds_this_library(object)) {
        image->library_digest = digest_of(object);
    }
    return 0;
}

void tw_image_read(struct tw_image *image)
{
    memset(image, 0, sizeof *image);
    dl_iterate_phdr(visit, image);
}

/* Even with RTLD_GLOBAL, a library joins the executable's scope only after its constructors have run. */
bool tw_image_opened_twill(const struct tw_image *image)
{
    return image->library_digest && !dlsym(dlopen(NULL, RTLD_LAZY), "pshmem_init") && dlerror();
}
