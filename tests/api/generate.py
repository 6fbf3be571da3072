#!/usr/bin/env python3
"""Writes the tables of routine.h. Usage: generate.py TYPED.c GENERIC.c OVERLOADED.cpp"""
import runpy
import sys
from pathlib import Path

api = runpy.run_path(str(Path(__file__).parents[2] / "src/api/generate.py"))
typed = [function for function in api["read_functions"]() if function.type.name]

FIELDS = {"ivar": "dest", "ivars": "dest", "cmp_values": "source", "fetch": "result", "nreduce": "nelems",
          "cmp_value": "value"}


def stand_in(element):
    """A C type with the element's size."""
    if element.c_type != "void":
        return element.c_type
    return {"mem": "int8_t", "128": "__int128"}.get(element.name, f"int{element.name}_t")


def element_code(element):
    c_type, name = stand_in(element), element.name
    is_complex = "complex" in name
    value = "real + imaginary * I" if is_complex else "real"
    is_signed = "true" if is_complex else f"({c_type})-1 < 1"
    return f"""static void store_{name}(void *array, size_t i, long real, long imaginary)
{{ (void)imaginary; (({c_type} *)array)[i] = ({c_type})({value}); }}
static bool equal_{name}(const void *left, const void *right, size_t i)
{{ return ((const {c_type} *)left)[i] == ((const {c_type} *)right)[i]; }}
const struct element element_{name} =
    {{ sizeof({c_type}), {is_signed}, {int(is_complex)}, store_{name}, equal_{name} }};"""


def invocation(function, name):
    c_type, names = function.type.c_type, function.arguments()
    arguments = []
    for parameter, argument in zip(function.parameters, names):
        field = "call->" + FIELDS.get(argument, argument)
        if field in ("call->value", "call->cond"):
            field = f"*({c_type} *){field}"
        elif "*" in parameter:
            field = f"({parameter.removesuffix(argument)}){field}"
        arguments.append(field)
    call = f"{name}({', '.join(arguments)})"
    if function.result == "void ":
        return call
    if "cmp" in names or "team" in names:
        return f"call->returned = (size_t){call}"
    return f"*({c_type} *)call->result = {call}"


def table(title, functions, name_of):
    elements = sorted({function.type.name for function in functions})
    lines = ['#include "api/routine.h"']
    lines += [f"extern const struct element element_{name};" for name in elements]
    rows = []
    for function in functions:
        lines.append(f"static void call_{function.name}(struct call *call)"
                     f" {{ {invocation(function, name_of(function))}; }}")
        verb = function.generic_name.removeprefix("shmem_").removesuffix("_nbi")
        rows.append(f'{{ "{function.name}", "{verb}", &element_{function.type.name}, '
                    f'{int(function.with_context)}, {int("team" in function.arguments())}, '
                    f"call_{function.name} }},")
    return lines + [f"const struct routine {title}_routines[] = {{", *rows, "{ 0, 0, 0, 0, 0, 0 } };"]


selectable = [function for function in typed if function.is_selectable()]
files = [
    table("typed", typed, lambda function: f"({function.name})")
    + ["#include <complex.h>"] + [element_code(element) for element in api["read_types"]()],
    table("generic", selectable, lambda function: function.generic_name),
    table("overloaded", selectable, lambda function: function.generic_name)]
for path, lines in zip(sys.argv[1:], files):
    Path(path).write_text("\n".join(lines) + "\n")
