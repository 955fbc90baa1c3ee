# Calls the function that moobot_build.py has compiled. A docstring here would keep a
# shared runtime from loading the imports below.
import json
import marshal
import os
import sys

LEETCODE_RECURSION_LIMIT = 550_000


def plain(value: object) -> object:
    """Turns what JSON does not know into what it does: a deque, a set, an array."""
    if hasattr(value, "tolist"):
        return value.tolist()
    if hasattr(value, "__iter__"):
        return list(value)
    if hasattr(value, "__float__"):
        return float(value)
    return repr(value)


def call(args: "list[object]") -> object:
    with open(os.path.join(os.path.dirname(__file__), "main.code"), "rb") as file:
        prelude, code, owner, function, in_place = marshal.loads(file.read())
    # As on the sites, the source is a module and not the main program.
    module = sys.modules["solution"] = type(sys)("solution")
    if owner:
        sys.setrecursionlimit(LEETCODE_RECURSION_LIMIT)
    exec(prelude, vars(module))
    exec(code, vars(module))
    returned = getattr(getattr(module, owner)() if owner else module, function)(*args)
    return args[0] if in_place and returned is None else returned


def main() -> None:
    args = json.loads(sys.stdin.buffer.read())
    results = os.dup(1)
    os.dup2(2, 1)
    try:
        text = json.dumps(call(args), ensure_ascii=False, default=plain)
    except (Exception, SystemExit) as error:
        trace = error.__traceback__
        while trace and trace.tb_frame.f_globals is globals():
            trace = trace.tb_next
        sys.stdout.flush()
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        sys.exit(1)
    with open(results, "wb") as file:
        file.write(text.encode(errors="replace") + b"\n")


if __name__ == "__main__":
    main()
