#!/usr/bin/env python3
"""Writes the API from types.txt, routines.txt and extensions.txt.

generate.py FILE...   where each FILE is named shmem.h, pshmem.h, shmemx_typed.h, or entries0.c to entries7.c
"""
import itertools
import re
import string
import sys
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Callable, Iterable, Iterator

HERE = Path(__file__).parent
ENTRY_FILES = 8  # as one file, the entry points take longer to compile than the rest of the library
NOTICE = "/* Written by src/api/generate.py. Do not edit. */\n/* clang-format off */\n"


@dataclass(frozen=True)
class Type:
    name: str
    c_type: str
    code: str
    sets: frozenset[str]

    def size(self) -> str:
        if self.c_type != "void":
            return f"sizeof({self.c_type})"
        return "1" if self.name == "mem" else str(int(self.name or 64) // 8)


# A routine with no type in its name works on 64-bit words, if on any.
UNTYPED = Type("", "void", "TW_UINT64", frozenset())


@dataclass(frozen=True)
class Function:
    section: str
    tags: frozenset[str]
    type: Type
    with_context: bool
    result: str
    name: str
    generic_name: str
    parameters: tuple[str, ...]
    body: str

    def signature(self, name: str, parameters: Iterable[str] = ()) -> str:
        return f"{self.result}{name}({', '.join(parameters or self.parameters) or 'void'})"

    def arguments(self) -> list[str]:
        return [re.split(r"[ *]", parameter)[-1] for parameter in self.parameters]

    def is_selectable(self) -> bool:
        return "generic" in self.tags and ("basic" in self.type.sets or self.type is UNTYPED)


def table_lines(name: str) -> list[str]:
    return [line for line in (HERE / name).read_text().splitlines() if line and line[0] != "#"]


def read_types() -> list[Type]:
    rows = ([cell.strip() for cell in line.split("|")] for line in table_lines("types.txt"))
    return [Type(name, c_type, code, frozenset(sets.split())) for name, c_type, code, sets in rows]


def expand(section: str, row: str, body: str, all_types: list[Type]) -> Iterator[Function]:
    """Every function that one row of routines.txt stands for."""
    tag_text, prototype = row.split("| ")
    tags = frozenset(tag_text.split())
    ops = next((tag[3:].split(",") for tag in tags if tag.startswith("op=")), [""])
    suffixes = ["", "_nbi"] if "nbi" in tags else [""]
    contexts = [False, True] if "ctx" in tags else [False]
    types = [each for each in all_types if each.sets & tags] or [UNTYPED]
    for op, suffix, with_context, element in itertools.product(ops, suffixes, contexts, types):
        def fill(text: str) -> str:
            typed = re.sub(r"(?<!<)\bT\b", element.c_type, text)
            return typed.replace("<op>", op).replace("<OP>", op.upper())

        match = re.fullmatch(r"(.*?[ *])([\w<>]+)\((.*)\)", fill(prototype))
        assert match, prototype
        result, pattern, listed = match.groups()
        before, after = ("", element.name) if element.c_type == "void" else (element.name + "_", "")
        name = pattern.replace("<T>", before).replace("<N>", after) + suffix
        parameters = [] if listed == "void" else listed.split(", ")
        if with_context:
            name = name.replace("_", "_ctx_", 1)
            parameters.insert(0, "shmem_ctx_t ctx")
        yield Function(section, tags, element, with_context, result, name,
                       re.sub("<.>", "", pattern) + suffix, tuple(parameters), fill(body.strip()))


def read_functions(table: str = "routines.txt") -> list[Function]:
    types, lines = read_types(), iter(table_lines(table))
    functions: list[Function] = []
    section = ""
    for line in lines:
        if line.startswith("== "):
            section = line[3:]
        else:
            functions += expand(section, line, next(lines), types)
    return functions


def prototypes(functions: list[Function], prefix: str) -> str:
    lines = ['#ifdef __cplusplus\nextern "C" {\n#endif']
    for section, members in itertools.groupby(functions, lambda function: function.section):
        lines.append(f"\n/* {section} */")
        for function in members:
            noreturn = " TWILL_NORETURN" if "noreturn" in function.tags else ""
            lines.append(f"TWILL_EXPORT{noreturn} {function.signature(prefix + function.name)};")
    return "\n".join(lines + ["\n#ifdef __cplusplus\n}\n#endif"])


def overloads(function: Function, declared: set[str]) -> Iterator[str]:
    """The C++ forms: under the generic name, and for volatile and std::complex arguments. Those with the
    signature of a declared C function, such as shmem_swap for long, are left out."""
    def forward(name: str, parameters: Iterable[str], arguments: Iterable[str]) -> str:
        call = f"{function.name}({', '.join(arguments)})"
        return f"inline {function.signature(name, parameters)} {{ return {call}; }}"

    parameters, arguments = list(function.parameters), function.arguments()
    names = [function.generic_name] if function.is_selectable() else []
    names = [name for name in names if name != function.name]
    if "volatile" in function.tags:
        arguments[0] = f"const_cast<{parameters[0].removesuffix(arguments[0])}>({arguments[0]})"
        parameters[0] = "volatile " + parameters[0]
        names.append(function.name)
    yield from (forward(name, parameters, arguments) for name in names
                if function.signature(name, parameters) not in declared)
    if "complex" in function.type.sets:
        c_type = function.type.c_type
        cxx_type = f"twill_complex<{'float' if function.type.name == 'complexf' else 'double'}>"
        arguments = [f"twill_complex_cast<{parameter.split(' *')[0]}>({argument})" if c_type in parameter
                     else argument for parameter, argument in zip(parameters, arguments)]
        parameters = [parameter.replace(c_type, cxx_type) for parameter in parameters]
        for name in names + [function.name]:
            yield "template <template <class> class twill_complex> " + forward(name, parameters, arguments)


def generics(functions: list[Function]) -> str:
    """The C11 macros. Those that take the same types share one selector."""
    selectors: dict[str, str] = {}
    macros = []
    first, second = "TWILL_FIRST(__VA_ARGS__, 0)", "TWILL_SECOND(__VA_ARGS__, 0)"
    selectable = (each for each in functions if each.is_selectable() and not each.with_context)
    for name, group in itertools.groupby(selectable, lambda function: function.generic_name):
        members = list(group)
        sample, prefix = members[0], name.partition("_")[0]
        verb = name.removeprefix(prefix)
        if sample.type is UNTYPED:
            choice = f"_Generic({first}, shmem_ctx_t: shmem_ctx{verb}, default: {name})"
            macros.append(f"#define {name}(...) {choice}(__VA_ARGS__)")
            continue
        cases = "".join(f", \\\n    {each.type.c_type}: prefix##{each.type.name}##verb" for each in members)
        select = selectors.setdefault(cases, "TWILL_TYPES_OF_" + name.removeprefix("shmem_").upper())
        if "volatile" in sample.tags:
            choice = f"{select}(ivar, shmem_, {verb})"
            macros.append(f"#define {name}(ivar, ...) {choice}(TWILL_PLAIN(ivar), __VA_ARGS__)")
        elif "ctx" in sample.tags:
            choice = f"TWILL_GENERIC({select}, {prefix}_, {verb}, {first}, {second})"
            macros.append(f"#define {name}(...) {choice}(__VA_ARGS__)")
        else:
            data = second if sample.parameters[0].startswith("shmem_team_t") else first
            macros.append(f"#define {name}(...) {select}({data}, shmem_, {verb})(__VA_ARGS__)")
    for function in functions:
        if "volatile" in function.tags:
            pointer, *others = function.arguments()
            call = f"{function.name}({', '.join([f'TWILL_PLAIN({pointer})', *others])})"
            macros.append(f"#define {function.name}({', '.join(function.arguments())}) {call}")
    return "".join(f"#define {select}(pointer, prefix, verb) _Generic(*(pointer){cases})\n\n"
                   for cases, select in selectors.items()) + "\n".join(macros)


def header(template: str, functions: list[Function]) -> str:
    declared = {function.signature(function.name) for function in functions}
    return string.Template((HERE / template).read_text()).substitute(
        prototypes=prototypes(functions, ""), generics=generics(functions),
        overloads="\n".join(line for function in functions for line in overloads(function, declared)))


def pshmem_h(functions: list[Function]) -> str:
    return "\n".join([
        "/* The profiling interface: each function of shmem.h under a second name, which a tool can call. */",
        '#ifndef TWILL_PSHMEM_H\n#define TWILL_PSHMEM_H\n\n#include "shmem.h"\n',
        prototypes(functions, "p"),
        "\n/* A tool must be able to define these, so they give up accepting volatile pointers. */",
        *(f"#undef {function.name}" for function in functions if "volatile" in function.tags),
        "\n#endif\n"])


def entries_c(part: int) -> str:
    functions = read_functions() + read_functions("extensions.txt")
    lines = ['#include "api/entries.h"\n']
    share = len(functions) // ENTRY_FILES + 1
    for function in functions[part * share:(part + 1) * share]:
        name, body = function.name, function.body
        if "ctx" in function.tags and not function.with_context:
            body = re.sub(r"\bctx\b", "SHMEM_CTX_DEFAULT", body)
        blocking = "false" if name.endswith("_nbi") else "true"
        profiled = not name.startswith("shmemx_")
        lines += [function.signature("p" + name if profiled else name),
                  f'{{ TW_ENTRY("{name}", {function.type.code}, {function.type.size()}, {blocking}); '
                  f'{"" if function.result == "void " else "return "}{body}; }}',
                  f"TW_WEAK_TWIN({name});" if profiled else ""]
    return "\n".join(lines) + "\n"


WRITERS: dict[str, Callable[[], str]] = {
    "shmem.h": lambda: header("shmem.h.in", read_functions()),
    "pshmem.h": lambda: pshmem_h(read_functions()),
    "shmemx_typed.h": lambda: header("shmemx_typed.h.in", read_functions("extensions.txt")),
    **{f"entries{part}.c": partial(entries_c, part) for part in range(ENTRY_FILES)}}

if __name__ == "__main__":
    paths = [Path(argument) for argument in sys.argv[1:]]
    if not paths or any(path.name not in WRITERS for path in paths):
        sys.exit(__doc__)
    for path in paths:
        path.write_text(NOTICE + WRITERS[path.name]())
