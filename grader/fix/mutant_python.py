"""Runs a Python solution with an edit: mutant_python.py ARGUMENT

The first line of ARGUMENT names a script beside this file. Each further one is BEGIN,END,TEXT, and puts TEXT in place
of those bytes. With no edit, it writes a trace to stderr, as grader/fix/trace.h describes it, with lines for statements.
"""

import builtins
import os
import sys

FIRST_PERIOD = 1 << 14
MOST_NOTES = 1200
notes = 0


class Tracer:
    def __init__(self, script: str) -> None:
        self.script = script
        self.seen: set[int] = set()
        self.passed = 0
        self.period_end = FIRST_PERIOD

    def on_call(self, frame, event, argument):  # type: ignore[no-untyped-def]
        return self.on_line if frame.f_code.co_filename == self.script else None

    def on_line(self, frame, event, argument):  # type: ignore[no-untyped-def]
        if event != "line":
            return None
        self.passed += 1
        if self.passed == self.period_end:
            self.period_end *= 2
            self.seen.clear()
            os.write(2, b"@trace;\n")
        if frame.f_lineno not in self.seen:
            self.seen.add(frame.f_lineno)
            os.write(2, b"@trace%d\n" % frame.f_lineno)
        return None


def note(place: int, evaluate) -> bool:  # type: ignore[no-untyped-def]
    """See grader/edits/guards.h."""
    global notes
    notes += 1
    if notes > MOST_NOTES:
        return True
    try:
        value = evaluate() + 0.0
        os.write(2, b"@note%d %.17g\n" % (place, value))
    except Exception:
        os.write(2, b"@note%d none\n" % place)
    return True


def run(script: str, splices: "list[str]") -> None:
    with open(script, "rb") as file:
        source = file.read()
    for splice in reversed(splices):
        begin, end, text = os.fsencode(splice).split(b",", 2)
        source = source[: int(begin)] + text + source[int(end) :]
    code = compile(source, script, "exec")
    main = type(sys)("__main__")
    vars(main).update(__builtins__=builtins, __file__=script, prejudge_note=note)
    sys.modules["__main__"] = main
    sys.argv = [script]
    if not splices:
        tracer = Tracer(script)
        if "threading" in sys.modules or b"threading" in source:
            __import__("threading").settrace(tracer.on_call)
        sys.settrace(tracer.on_call)
    exec(code, vars(main))


name, *edits = sys.argv[1].split("\n")
run(os.path.join(os.path.dirname(os.path.abspath(__file__)), name), edits)
