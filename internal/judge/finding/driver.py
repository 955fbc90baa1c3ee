# Runs the program that its argument names. After a crash it prints the values of
# the names on the line, as JSON.
import ast
import contextlib
import faulthandler
import json
import os
import reprlib
import sys
import threading
from collections import deque
from types import ModuleType, TracebackType

path = sys.argv[1]
sys.path[0] = os.path.dirname(path)
# For a function, the program is its caller.
own = os.path.join(sys.path[0], "main.py")


def read(name: str) -> bytes:
    with open(name, "rb") as file:
        return file.read()


def names_on(line: int) -> "dict[str, None]":
    names = (n for n in ast.walk(ast.parse(read(own))) if isinstance(n, ast.Name))
    nodes = [n for n in names if n.lineno == line]
    return dict.fromkeys(n.id for n in sorted(nodes, key=lambda n: n.col_offset))


def describe(name: str, value: object) -> "dict[str, object]":
    described: dict[str, object] = {"name": name, "text": reprlib.repr(value)}
    if isinstance(value, (list, tuple, str, bytes, dict, set, deque)):
        described["length"] = len(value)
    return described


def report(trace: "TracebackType | None") -> None:
    last = None
    while trace:
        if trace.tb_frame.f_code.co_filename == own:
            last = trace
        trace = trace.tb_next
    if not last:
        return
    scope = {**last.tb_frame.f_globals, **last.tb_frame.f_locals}
    values = []
    for name in filter(scope.__contains__, names_on(last.tb_lineno)):
        if not callable(scope[name]) and not isinstance(scope[name], ModuleType):
            # A number may have too many digits to print.
            with contextlib.suppress(Exception):
                values.append(describe(name, scope[name]))
    os.write(2, ("\nmoobot values: " + json.dumps(values) + "\n").encode())


def after_crash(
    kind: "type[BaseException]", error: BaseException, trace: "TracebackType | None"
) -> None:
    sys.__excepthook__(kind, error, trace)
    sys.stderr.flush()
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    report(trace)


def after_thread_crash(crash: "threading.ExceptHookArgs") -> None:
    error = crash.exc_value or crash.exc_type()
    after_crash(crash.exc_type, error, crash.exc_traceback)


faulthandler.enable()
sys.excepthook = after_crash
threading.excepthook = after_thread_crash
sys.argv = [path]
program = ModuleType("__main__")
program.__file__ = path
driver, sys.modules["__main__"] = sys.modules["__main__"], program
exec(compile(read(path), path, "exec"), program.__dict__)
