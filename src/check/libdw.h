/* libdw, loaded at its first use so that a job that needs no report does not pay for it. Thread-safe. */
#pragma once

#include "base/compiler.h"

#include <elfutils/libdwfl.h>
#include <stdbool.h>
#include <stdint.h>

// clang-format off
#define TW_LIBDW_FUNCTIONS(X) \
    X(dwarf_aggregate_size) X(dwarf_attr_integrate) X(dwarf_child) X(dwarf_diename) X(dwarf_filesrc) \
    X(dwarf_formaddr) X(dwarf_formref_die) X(dwarf_formudata) X(dwarf_getlocation) \
    X(dwarf_getlocation_attr) X(dwarf_getsrc_die) X(dwarf_getsrcfiles) X(dwarf_haspc) X(dwarf_lineno) \
    X(dwarf_linesrc) X(dwarf_peel_type) X(dwarf_siblingof) X(dwarf_tag) X(dwfl_addrmodule) X(dwfl_begin) \
    X(dwfl_build_id_find_debuginfo) X(dwfl_linux_proc_find_elf) X(dwfl_linux_proc_maps_report) \
    X(dwfl_module_addrinfo) X(dwfl_module_getsym_info) X(dwfl_module_getsymtab) X(dwfl_module_nextcu) \
    X(dwfl_report_begin_add) X(dwfl_report_end)
// clang-format on

struct tw_libdw {
#define TW_DECLARE(function) __typeof__(function) *function;
    TW_LIBDW_FUNCTIONS(TW_DECLARE)
#undef TW_DECLARE
};
extern struct tw_libdw tw_libdw TW_HIDDEN; /* for queries only */

/* Runs the query on the module that holds an address, unless there is no such module or no libdw. One query
 * runs at a time, on a thread of its own, since libdw needs hundreds of kilobytes of stack. */
typedef void tw_libdw_query(Dwfl_Module *module, void *argument);
void tw_libdw_run(uintptr_t address, tw_libdw_query *query, void *argument);
