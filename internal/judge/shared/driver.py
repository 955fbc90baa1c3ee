"""Runs a program on many inputs, each in a fork of one started interpreter.

The arguments are the program's path and the name of the contest's input file, or "".
A third, "calls", does without the forks.
batch.go describes what is read and written.

The driver imports only what is built in or loaded already, and never uses sys.stdin or
sys.stdout, so that a fork finds them as a new process would.
"""

import _thread
import builtins
import gc
import io
import os
import sys
import time

TYPE_CHECKING = False
if TYPE_CHECKING:
    from types import CodeType, ModuleType
    from typing import NoReturn

MAX_OUTPUT = 64 << 10
MAX_OPEN = 256

# Importing one of these before the fork is the same as importing it after.
PRELOADED = {
    "array", "bisect", "collections", "copy", "dataclasses", "datetime", "decimal",
    "fractions", "functools", "heapq", "io", "itertools", "json", "marshal", "math",
    "operator", "os", "queue", "re", "string", "sys", "threading", "typing",
}  # fmt: skip

# These leave work for the interpreter's shutdown, which the driver cannot see.
ACT_AT_EXIT = {"atexit", "ctypes"}


def read_all(descriptor: int) -> bytes:
    return os.pread(descriptor, os.fstat(descriptor).st_size, 0)


def read_file(path: str) -> bytes:
    with open(path, "rb") as file:
        return file.read()


def read_inputs() -> "list[bytes]":
    stream = io.BytesIO(read_all(0))
    return [stream.read(int(size)) for size in iter(stream.readline, b"")]


def create(path: str, flags: int, content: bytes) -> int:
    descriptor = os.open(path, flags | os.O_RDWR, 0o700)
    os.pwrite(descriptor, content, 0)
    return descriptor


def preload(source: bytes) -> None:
    """Imports the modules with which the program starts, since every run would."""
    for line in source.decode().splitlines():
        words = line.partition("#")[0].replace(",", " ").split()
        if not words:
            continue
        if words[0] not in ("import", "from"):
            return
        for name in words[1:] if words[0] == "import" else words[1:2]:
            if name not in PRELOADED:
                return
            __import__(name)


def new_main(path: str) -> "ModuleType":
    """Makes the interpreter look as if it had been started on the program."""
    module = type(sys)("__main__")
    vars(module).update(
        __file__=path, __cached__=None, __builtins__=builtins, __annotations__={}
    )
    sys.modules["__main__"] = module
    sys.argv = [path]
    sys.path[0] = os.path.dirname(path)
    return module


def is_inert(value: object) -> bool:
    """Reports whether an object's finalizer can neither print nor run the program."""
    kind = type(value)
    if kind in (io.BytesIO, io.StringIO, io.BufferedReader):
        return True
    if isinstance(value, io.IOBase) and kind in (io.TextIOWrapper, io.FileIO):
        return value.closed or not value.writable()
    code = getattr(value, "gi_code", None)
    return code is not None and code.co_name == "<genexpr>"


def needs_shutdown() -> bool:
    """Reports whether a new process would still have something to do at its end."""
    if _thread._count() > 0 or not ACT_AT_EXIT.isdisjoint(sys.modules):
        return True
    if sys.stdout is not sys.__stdout__ or sys.stderr is not sys.__stderr__:
        return True
    objects = gc.get_objects()
    finalized = {kind for kind in set(map(type, objects)) if hasattr(kind, "__del__")}
    return not all(is_inert(value) for value in objects if type(value) in finalized)


def run(code: "CodeType", module: "ModuleType") -> "NoReturn":
    """Ends with status 0 if the program ends well and needs no shutdown.

    A shutdown would take several times as long as all the rest.
    """
    status = 1
    try:
        try:
            exec(code, vars(module))
        except SystemExit as end:
            if end.code is not None and (type(end.code) is not int or end.code != 0):
                raise
        if not needs_shutdown():
            sys.stdout.flush()
            sys.stderr.flush()
            status = 0
    finally:
        os._exit(status)


def run_in_fork(code: "CodeType", module: "ModuleType", text: bytes) -> bytes:
    """Returns the record of one run. Its streams are files, as a new process's are."""
    stdin = create(".", os.O_TMPFILE, text)
    stdout = create(".", os.O_TMPFILE, b"")
    child = os.fork()
    if child == 0:
        os.dup2(stdin, 0)
        os.dup2(stdout, 1)
        os.close(stdin)
        os.close(stdout)
        run(code, module)
    _, status, usage = os.wait4(child, 0)
    output = os.pread(stdout, MAX_OUTPUT + 1, 0)
    os.close(stdin)
    os.close(stdout)
    if status != 0 or len(output) > MAX_OUTPUT:
        return b"failed\n"
    microseconds = (usage.ru_utime + usage.ru_stime) * 1e6
    return b"%d %d\n%b" % (microseconds, len(output), output)


def run_here(code: "CodeType", module: "ModuleType", text: bytes) -> bytes:
    """Is run_in_fork for a function's caller, which loads the source anew each time."""
    records = os.dup(1)
    stdin = create(".", os.O_TMPFILE, text)
    stdout = create(".", os.O_TMPFILE, b"")
    os.dup2(stdin, 0)
    os.dup2(stdout, 1)
    start = time.process_time()
    try:
        exec(code, vars(module))
        output = os.pread(stdout, MAX_OUTPUT + 1, 0)
    except SystemExit:
        output = b""
    microseconds = (time.process_time() - start) * 1e6
    sys.stdout.flush()
    os.dup2(records, 1)
    os.closerange(records, MAX_OPEN)
    if not 0 < len(output) <= MAX_OUTPUT:
        return b"failed\n"
    return b"%d %d\n%b" % (microseconds, len(output), output)


def main(path: str, contest_file: str, mode: str = "fork") -> "NoReturn":
    os.unlink(sys.argv[0])
    clean = os.listdir()
    code = compile(read_file(path), path, "exec")
    module = new_main(path)
    # A function's caller is the program, and the member's source lies beside it.
    for entry in os.scandir(os.path.dirname(path)):
        if entry.name.endswith(".py"):
            preload(read_file(entry.path))
    inputs = read_inputs()
    # From here on, gc.get_objects lists only what the program has made.
    gc.freeze()
    run_one = run_here if mode == "calls" else run_in_fork
    for text in inputs:
        if contest_file:
            os.close(create(contest_file, os.O_CREAT, text))
        record = run_one(code, module, text)
        if contest_file:
            os.unlink(contest_file)
        if os.listdir() != clean:
            break
        os.write(1, record)
    os._exit(0)


if __name__ == "__main__":
    main(*sys.argv[1:])
