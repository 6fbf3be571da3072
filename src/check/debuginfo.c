#include "check/debuginfo.h"

#include "check/libdw.h"

#include <dwarf.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/auxv.h>

#define FOR_EACH_CHILD(child, parent)                                                           \
    for (Dwarf_Die child, *more_ = tw_libdw.dwarf_child(parent, &child) ? NULL : &child; more_; \
         more_ = tw_libdw.dwarf_siblingof(&child, &child) ? NULL : &child)

static bool number_of(Dwarf_Die *die, unsigned name, Dwarf_Word *number)
{
    return tw_libdw.dwarf_formudata(tw_libdw.dwarf_attr_integrate(die, name, &(Dwarf_Attribute){ 0 }),
                                    number) == 0;
}

/* Without typedefs and qualifiers. */
static bool type_of(Dwarf_Die *die, Dwarf_Die *type)
{
    return tw_libdw.dwarf_formref_die(tw_libdw.dwarf_attr_integrate(die, DW_AT_type, &(Dwarf_Attribute){ 0 }),
                                      type) &&
           tw_libdw.dwarf_peel_type(type, type) == 0;
}

struct code_query {
    uintptr_t address;
    struct tw_code_info *info;
    Dwarf_Die *unit;
    Dwarf_Addr bias;
};

/* Names the function of the last line. If that was inlined, it starts a line for its caller. */
static void add_function(struct code_query *query, Dwarf_Die *function)
{
    struct tw_code_info *info = query->info;
    struct tw_source_line *last = &info->lines[info->count - 1];
    const char *name = tw_libdw.dwarf_diename(function);
    last->function = name ? name : last->function;
    /* gcc describes a function that it has split as one that calls itself from its first line. */
    Dwarf_Word first_line;
    if (info->count > 1 && name && last[-1].function && strcmp(name, last[-1].function) == 0 &&
        number_of(function, DW_AT_decl_line, &first_line) && first_line == (Dwarf_Word)last->number)
        info->count--;
    if (tw_libdw.dwarf_tag(function) != DW_TAG_inlined_subroutine)
        return;
    Dwarf_Files *files;
    Dwarf_Word file, number;
    struct tw_source_line caller = { 0 };
    if (number_of(function, DW_AT_call_file, &file) && number_of(function, DW_AT_call_line, &number) &&
        tw_libdw.dwarf_getsrcfiles(query->unit, &files, NULL) == 0)
        caller =
            (struct tw_source_line){ NULL, tw_libdw.dwarf_filesrc(files, file, NULL, NULL), (int)number };
    info->count += info->count < TW_INLINED_CALLS;
    info->lines[info->count - 1] = caller;
}

/* Adds the functions that hold the address, innermost first. Every entry is searched, because a lambda's or
 * an OpenMP region's lies inside that of a function whose code is elsewhere. */
static bool add_functions(struct code_query *query, Dwarf_Die *parent)
{
    FOR_EACH_CHILD (child, parent) {
        int tag = tw_libdw.dwarf_tag(&child);
        bool found = add_functions(query, &child);
        if ((tag == DW_TAG_subprogram || tag == DW_TAG_inlined_subroutine) &&
            tw_libdw.dwarf_haspc(&child, query->address - query->bias) > 0) {
            add_function(query, &child);
            return true;
        }
        if (found)
            return true;
    }
    return false;
}

static void find_code(Dwfl_Module *module, void *argument)
{
    struct code_query *query = argument;
    struct tw_code_info *info = query->info;
    GElf_Off offset;
    const char *symbol =
        tw_libdw.dwfl_module_addrinfo(module, query->address, &offset, &(GElf_Sym){ 0 }, NULL, NULL, NULL);
    info->starts_function = symbol && offset == 0;
    info->count = 1;
    /* libdw's own search needs .debug_aranges, which clang leaves out. */
    do
        query->unit = tw_libdw.dwfl_module_nextcu(module, query->unit, &query->bias);
    while (query->unit && tw_libdw.dwarf_haspc(query->unit, query->address - query->bias) <= 0);
    if (query->unit) {
        Dwarf_Line *line = tw_libdw.dwarf_getsrc_die(query->unit, query->address - query->bias);
        if (tw_libdw.dwarf_lineno(line, &info->lines[0].number) == 0)
            info->lines[0].file = tw_libdw.dwarf_linesrc(line, NULL, NULL);
        add_functions(query, query->unit);
    }
    if (!info->lines[info->count - 1].function)
        info->lines[info->count - 1].function = symbol;
}

void tw_debuginfo_code(uintptr_t address, struct tw_code_info *info)
{
    *info = (struct tw_code_info){ 0 };
    tw_libdw_run(address, find_code, &(struct code_query){ .address = address, .info = info });
}

/* Its static data is mapped from a memfd, so libdw does not take that for a part of it. */
static uintptr_t in_executable(void) { return getauxval(AT_ENTRY); }

struct variables {
    struct tw_variable *all;
    size_t count;
};

static void list_variables(Dwfl_Module *module, void *argument)
{
    struct variables *variables = argument;
    int symbols = tw_libdw.dwfl_module_getsymtab(module);
    variables->all = calloc((size_t)TW_MAX(symbols, 1), sizeof *variables->all);
    for (int i = 0; i < symbols && variables->all; i++) {
        GElf_Sym symbol;
        GElf_Addr start;
        GElf_Word section;
        const char *name = tw_libdw.dwfl_module_getsym_info(module, i, &symbol, &start, &section, NULL, NULL);
        if (name && GELF_ST_TYPE(symbol.st_info) == STT_OBJECT && symbol.st_size && section != SHN_UNDEF &&
            section != SHN_ABS && section != (GElf_Word)-1)
            variables->all[variables->count++] =
                (struct tw_variable){ start, start + symbol.st_size, name,
                                      GELF_ST_BIND(symbol.st_info) == STB_LOCAL };
    }
}

struct tw_variable *tw_debuginfo_variables(size_t *count)
{
    struct variables variables = { 0 };
    tw_libdw_run(in_executable(), list_variables, &variables);
    *count = variables.count;
    return variables.all;
}

static bool is_located_at(Dwarf_Die *variable, Dwarf_Addr wanted)
{
    Dwarf_Attribute location, indexed;
    Dwarf_Op *steps;
    size_t count;
    if (tw_libdw.dwarf_getlocation(tw_libdw.dwarf_attr_integrate(variable, DW_AT_location, &location), &steps,
                                   &count) != 0 ||
        count != 1)
        return false;
    Dwarf_Addr address = steps->number;
    return (steps->atom == DW_OP_addr || (tw_libdw.dwarf_getlocation_attr(&location, steps, &indexed) == 0 &&
                                          tw_libdw.dwarf_formaddr(&indexed, &address) == 0)) &&
           address == wanted;
}

static bool find_variable(Dwarf_Die *parent, Dwarf_Addr address, Dwarf_Die *variable)
{
    FOR_EACH_CHILD (child, parent) {
        if (tw_libdw.dwarf_tag(&child) == DW_TAG_variable && is_located_at(&child, address)) {
            *variable = child;
            return true;
        }
        if (find_variable(&child, address, variable))
            return true;
    }
    return false;
}

/* These two print the part of an object that holds an offset, and then make that part the object. */
static bool enter_array(FILE *name, Dwarf_Die *type, Dwarf_Word *offset)
{
    Dwarf_Word stride;
    if (tw_libdw.dwarf_aggregate_size(type, &stride) != 0)
        return false;
    FOR_EACH_CHILD (dimension, type) {
        Dwarf_Word count = 0, last;
        if (!number_of(&dimension, DW_AT_count, &count) && number_of(&dimension, DW_AT_upper_bound, &last))
            count = last + 1;
        if (!count || !(stride /= count))
            return false;
        fprintf(name, "[%" PRIu64 "]", *offset / stride);
        *offset %= stride;
    }
    Dwarf_Die array = *type;
    return type_of(&array, type);
}

static bool enter_structure(FILE *name, Dwarf_Die *type, Dwarf_Word *offset)
{
    FOR_EACH_CHILD (member, type) {
        Dwarf_Die member_type;
        Dwarf_Word start, bytes;
        if (!number_of(&member, DW_AT_data_member_location, &start) || !type_of(&member, &member_type) ||
            tw_libdw.dwarf_aggregate_size(&member_type, &bytes) != 0 || *offset - start >= bytes)
            continue;
        if (tw_libdw.dwarf_diename(&member))
            fprintf(name, ".%s", tw_libdw.dwarf_diename(&member));
        *type = member_type;
        *offset -= start;
        return true;
    }
    return false;
}

static void print_element(FILE *name, Dwarf_Die *variable, Dwarf_Word offset)
{
    Dwarf_Die type;
    for (bool more = type_of(variable, &type); more;) {
        int tag = tw_libdw.dwarf_tag(&type);
        more = tag == DW_TAG_array_type ? enter_array(name, &type, &offset)
                                        : (tag == DW_TAG_structure_type || tag == DW_TAG_class_type) &&
                                              enter_structure(name, &type, &offset);
    }
    if (offset)
        fprintf(name, " + %" PRIu64 " bytes", offset);
}

struct name_query {
    uintptr_t start;
    size_t offset;
    bool element;
    char *name;
    size_t capacity;
};

static void find_name(Dwfl_Module *module, void *argument)
{
    /* The search reads all the debug information, and a report often names one array many times. */
    static struct {
        uintptr_t start;
        bool found;
        Dwarf_Die variable;
    } last;
    const struct name_query *query = argument;
    Dwarf_Addr bias;
    if (last.start != query->start) {
        last.start = query->start;
        last.found = false;
        for (Dwarf_Die *unit = NULL;
             !last.found && (unit = tw_libdw.dwfl_module_nextcu(module, unit, &bias));)
            last.found = find_variable(unit, query->start - bias, &last.variable);
    }
    const char *variable = last.found ? tw_libdw.dwarf_diename(&last.variable) : NULL;
    FILE *name = variable ? fmemopen(query->name, query->capacity, "w") : NULL;
    if (!name)
        return;
    fputs(variable, name);
    if (query->element)
        print_element(name, &last.variable, query->offset);
    fclose(name);
    query->name[query->capacity - 1] = '\0';
}

bool tw_debuginfo_name(uintptr_t start, size_t offset, bool element, char *name, size_t capacity)
{
    *name = '\0';
    tw_libdw_run(in_executable(), find_name, &(struct name_query){ start, offset, element, name, capacity });
    return *name;
}
