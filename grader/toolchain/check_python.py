"""Python's stand-in for a compiler: check_python.py [--uva] FILE...

Reports syntax errors in a compiler's format. With --uva it also warns of what UVa's Python 3.5 lacks.
"""

import ast
import contextlib
import sys
from typing import Iterator, Optional, Tuple

NEWER_SYNTAX = {
    "JoinedStr": "an f-string",
    "AnnAssign": "a variable annotation",
    "NamedExpr": "the := operator",
    "Match": "a match statement",
}
NEWER_NAMES = {
    "math": {"isqrt", "comb", "perm", "prod", "dist", "lcm", "cbrt"},
    "functools": {"cache", "cached_property"},
    "itertools": {"pairwise", "batched"},
    "dataclasses": {"dataclass"},
}
NEWER_METHODS = {"removeprefix", "removesuffix", "bit_count"}


def newer_feature(node: ast.AST) -> Optional[str]:
    if isinstance(node, ast.Attribute):
        owner = node.value.id if isinstance(node.value, ast.Name) else ""
        if node.attr in NEWER_METHODS or node.attr in NEWER_NAMES.get(owner, ()):
            return owner + "." + node.attr
    if isinstance(node, ast.ImportFrom):
        for alias in node.names:
            if alias.name in NEWER_NAMES.get(node.module or "", ()):
                return f"{node.module}.{alias.name}"
    return NEWER_SYNTAX.get(type(node).__name__)


def newer_features(source: bytes) -> Iterator[Tuple[int, str]]:
    found = {(getattr(node, "lineno", 1), newer_feature(node)) for node in ast.walk(ast.parse(source))}
    yield from sorted((line, feature) for line, feature in found if feature)
    try:
        ast.parse(source, feature_version=(3, 5))
    except SyntaxError as error:
        if not any(feature for _, feature in found):
            yield error.lineno or 1, "this syntax"


def warn_of_newer_features(name: str, source: bytes) -> None:
    # A source that compiles may still be too deep for a syntax tree, and a warning is not worth a rejection.
    with contextlib.suppress(RecursionError, MemoryError):
        for line, feature in newer_features(source):
            print(f"{name}:{line}: warning: {feature} is newer than UVa's Python 3.5")


def main() -> int:
    if "--uva" in sys.argv and hasattr(sys, "set_int_max_str_digits"):
        sys.set_int_max_str_digits(0)
    for name in (argument for argument in sys.argv[1:] if argument != "--uva"):
        with open(name, "rb") as file:
            source = file.read()
        try:
            compile(source, name, "exec")
        except (SyntaxError, ValueError, RecursionError, MemoryError) as error:
            line = getattr(error, "lineno", None) or 1
            print(f"{name}:{line}: error: {type(error).__name__}: {getattr(error, 'msg', error)}")
            return 1
        if "--uva" in sys.argv:
            warn_of_newer_features(name, source)
    return 0


if __name__ == "__main__":
    sys.exit(main())
