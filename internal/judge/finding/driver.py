# Runs the program that its argument names. After a crash it prints the values of
# the names on the line, as JSON.
import ast, faulthandler, json, os, reprlib, sys, threading, types

path = sys.argv[1]
sys.path[0] = os.path.dirname(path)
# For a function, the program is its caller.
own = os.path.join(sys.path[0], "main.py")


def read(name):
    with open(name, "rb") as file:
        return file.read()


def names_on(line):
    nodes = [n for n in ast.walk(ast.parse(read(own))) if isinstance(n, ast.Name) and n.lineno == line]
    return dict.fromkeys(n.id for n in sorted(nodes, key=lambda n: n.col_offset))


def describe(name, value):
    described = {"name": name, "text": reprlib.repr(value)}
    if isinstance(value, (list, tuple, str, bytes, dict, set)) or type(value).__name__ == "deque":
        described["length"] = len(value)
    return described


def report(trace):
    last = None
    while trace:
        if trace.tb_frame.f_code.co_filename == own:
            last = trace
        trace = trace.tb_next
    if not last:
        return
    scope = {**last.tb_frame.f_globals, **last.tb_frame.f_locals}
    values = []
    for name in names_on(last.tb_lineno):
        if name in scope and not callable(scope[name]) and not isinstance(scope[name], types.ModuleType):
            try:
                values.append(describe(name, scope[name]))
            except Exception:  # such as a number with too many digits to print
                pass
    os.write(2, ("\nmoobot values: " + json.dumps(values) + "\n").encode())


def after_crash(kind, error, trace):
    sys.__excepthook__(kind, error, trace)
    sys.stderr.flush()
    sys.setrecursionlimit(max(sys.getrecursionlimit(), 1000))
    report(trace)


faulthandler.enable()
sys.excepthook = after_crash
threading.excepthook = lambda crash: after_crash(crash.exc_type, crash.exc_value, crash.exc_traceback)
sys.argv = [path]
program = types.ModuleType("__main__")
program.__file__ = path
driver, sys.modules["__main__"] = sys.modules["__main__"], program
exec(compile(read(path), path, "exec"), program.__dict__)
