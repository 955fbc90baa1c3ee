"""Compiles main.py for moobot_call.py. The argument is "class:function:result"."""

import ast
import builtins
import importlib
import marshal
import sys
import traceback
from types import CodeType
from typing import Iterable, Iterator, List, Set

SOURCE = "/program/main.py"

# LeetCode imports these, and all that is in them. The earlier wins a name.
IMPLIED = [
    "collections", "typing", "functools", "itertools", "heapq", "bisect", "math",
    "operator", "string", "copy", "re", "sys", "io", "datetime", "json", "random",
    "statistics",
]  # fmt: skip

READERS = {"input", "stdin", "open"}
DEFINITIONS = (ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom)


def names(statement: ast.AST, context: type) -> Set[str]:
    found = (node for node in ast.walk(statement) if isinstance(node, ast.Name))
    return {node.id for node in found if isinstance(node.ctx, context)}


def global_names(code: CodeType) -> Iterator[str]:
    """Yields the names of globals, and with them those of attributes."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from global_names(constant)


def compile_body(body: Iterable[ast.stmt]) -> CodeType:
    module = ast.Module(list(body), [])
    return compile(module, SOURCE, "exec", dont_inherit=True)


def calls(statement: ast.stmt) -> Set[str]:
    """Returns the names and attributes that are part of any call."""
    made = (node for node in ast.walk(statement) if isinstance(node, ast.Call))
    parts = [part for call in made for part in ast.walk(call)]
    attributes = {part.attr for part in parts if isinstance(part, ast.Attribute)}
    return attributes | {part.id for part in parts if isinstance(part, ast.Name)}


def without_trials(body: List[ast.stmt], target: str) -> Iterator[ast.stmt]:
    """Leaves out the statements that try the function out, or read input for that."""
    definitions = [s for s in body if isinstance(s, DEFINITIONS) and not is_future(s)]
    needed = {target, *global_names(compile_body(definitions))}
    unset: Set[str] = set()
    for statement in body:
        stored = names(statement, ast.Store)
        called = calls(statement)
        reads = called & READERS or unset & (names(statement, ast.Load) - stored)
        tries = target in called and not stored & needed
        defines = isinstance(statement, DEFINITIONS) or target in stored
        if defines or not (reads or tries):
            unset -= stored
            yield statement
        else:
            unset |= stored


def is_future(statement: ast.stmt) -> bool:
    return isinstance(statement, ast.ImportFrom) and statement.module == "__future__"


def implied_imports(used: Set[str]) -> Iterator[str]:
    """Yields only the imports that are of use, since each costs every run some time."""
    used = {name for name in used if name[0] != "_" and not hasattr(builtins, name)}
    for module in IMPLIED:
        if module in used:
            yield f"import {module}\n"
        offered = vars(importlib.import_module(module))
        wanted = used.intersection(offered.get("__all__", offered)).difference(IMPLIED)
        if wanted:
            yield f"from {module} import {', '.join(sorted(wanted))}\n"
        used -= wanted


def main(target: str) -> None:
    owner, function, result = target.split(":")
    with open("main.py", "rb") as file:
        source = file.read()
    try:
        compile(source, "main.py", "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        sys.exit("".join(traceback.format_exception_only(type(error), error)))
    code = compile_body(without_trials(ast.parse(source).body, owner or function))
    imports = "".join(implied_imports(set(global_names(code)))) if owner else ""
    # A shared runtime loads what the program's files start by importing.
    with open("moobot_implied.py", "w") as implied:
        implied.write(imports)
    with open("main.code", "wb") as file:
        prelude = compile(imports, "<implied>", "exec")
        marshal.dump((prelude, code, owner, function, result == "first"), file)


if __name__ == "__main__":
    main(sys.argv[1])
