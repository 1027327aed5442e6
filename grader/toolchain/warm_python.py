"""Python's warm server: warm_python.py LIBRARY SCRIPT ARGUMENT...

It compiles the script and loads the libraries that it imports. Each run is a copy of this process, which goes
on as `python SCRIPT ARGUMENT...` would.
"""

import sys

FRESH_MODULES = set(sys.modules)

import _ast  # noqa: E402
import _thread  # noqa: E402
import atexit  # noqa: E402
import builtins  # noqa: E402
import ctypes  # noqa: E402
import gc  # noqa: E402
import os  # noqa: E402

FRESH_CALLBACKS = atexit._ncallbacks()
# A copy would lack the threads that these libraries start as they load.
THREAD_COUNTS = ("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "MKL_NUM_THREADS")
SEEDED_MODULES = ("random", "numpy.random")
Module = type(sys)


def imported_names(tree: object) -> "list[str]":
    names = []
    nodes = [tree]
    for node in nodes:
        if isinstance(node, _ast.Import):
            names += [alias.name for alias in node.names]
        elif isinstance(node, _ast.ImportFrom) and node.module and not node.level:
            names.append(node.module)
        for field in ("body", "orelse", "handlers", "finalbody"):
            nodes += getattr(node, field, ())
    return names


def load_libraries(source: bytes, script: str) -> None:
    """The script's own modules are part of it, and so run in each copy."""
    own = {name.split(".")[0] for name in os.listdir(os.path.dirname(script))}
    unset = [variable for variable in THREAD_COUNTS if variable not in os.environ]
    os.environ.update(dict.fromkeys(unset, "1"))
    for name in imported_names(compile(source, script, "exec", _ast.PyCF_ONLY_AST)):
        try:
            if name.split(".")[0] not in own:
                __import__(name)
        except Exception:
            pass  # Each run meets the same error, if it gets there.
    for variable in unset:
        del os.environ[variable]


def install_main_module(script: str) -> None:
    main = Module("__main__")
    loader = type(sys.modules["__main__"].__loader__)("__main__", script)  # type: ignore[call-arg,misc]
    vars(main).update(__annotations__={}, __builtins__=builtins, __cached__=None, __file__=script, __loader__=loader)
    sys.modules["__main__"] = main


def report(error: BaseException) -> int:
    """Returns the exit status."""
    if not isinstance(error, SystemExit):
        traceback = error.__traceback__.tb_next if error.__traceback__ else None
        sys.excepthook(type(error), error.with_traceback(traceback), traceback)
        return 1
    if error.code is None or isinstance(error.code, int):
        return (error.code or 0) & 255
    print(error.code, file=sys.stderr)
    return 1


def flush_streams() -> bool:
    flushed = True
    for stream in (getattr(sys, "stdout", None), getattr(sys, "stderr", None)):
        try:
            if stream is not None and not getattr(stream, "closed", False):
                stream.flush()
        except Exception:
            flushed = False
    return flushed


def finish(status: int) -> None:
    """Does the part of Python's shutdown that a script can see. The rest takes longer than a small run."""
    unflushed_status = 120
    if _thread._count() > 0 and "threading" in sys.modules:
        sys.modules["threading"]._shutdown()
    if atexit._ncallbacks() > FRESH_CALLBACKS:
        atexit._run_exitfuncs()
    flushed = flush_streams()
    # Files of the script's own are flushed as its variables go.
    sys.stdout, sys.stderr = sys.__stdout__, sys.__stderr__
    del sys.modules["__main__"]
    while len(sys.modules) >= module_count:
        sys.modules.popitem()
    gc.collect()
    flush_streams()
    os._exit(status if flushed else unflushed_status)


library = ctypes.PyDLL(sys.argv[1])
library.prejudge_arguments.restype = ctypes.c_void_p
arguments_address = library.prejudge_arguments()
serve_by_forking = library.prejudge_serve_by_forking
del os.environ["LD_BIND_NOW"]
sys.argv = sys.argv[2:]
script_path = os.path.abspath(sys.argv[0])
sys.path[0] = os.path.dirname(script_path)
# The script is to find none of ours, and no run is to pay for seeding a module that it does not use.
for loaded in set(sys.modules) - FRESH_MODULES.difference(SEEDED_MODULES):
    del sys.modules[loaded]

with open(script_path, "rb") as file:
    script_source = file.read()
script_code = compile(script_source, script_path, "exec")
server_module = sys.modules["__main__"]
install_main_module(script_path)
load_libraries(script_source, script_path)
seeders = [sys.modules[name].seed for name in SEEDED_MODULES if name in sys.modules]
module_count = len(sys.modules)
flush_streams()
# The collector would otherwise touch, and so copy, every page of the server's.
gc.collect()
gc.freeze()

arguments_size = serve_by_forking()
for seed in seeders:
    seed()
if arguments_size:
    sys.argv[1:] = map(os.fsdecode, ctypes.string_at(arguments_address, arguments_size - 1).split(b"\0"))
try:
    exec(script_code, vars(sys.modules["__main__"]))
    exit_status = 0
except BaseException as uncaught:
    exit_status = report(uncaught)
finish(exit_status)
