"""Changes of one operator, constant or type in a formatted source of C or C++."""

import re
from collections.abc import Iterator

SWAPS = {
    "+": ["-"],
    "-": ["+"],
    "*": ["+"],
    "/": ["*"],
    "%": ["/"],
    "<": ["<=", ">"],
    "<=": ["<"],
    ">": [">=", "<"],
    ">=": [">"],
    "==": ["!="],
    "!=": ["=="],
    "&&": ["||"],
    "-=": ["+="],
    "++": ["--"],
    "long long": ["int", "unsigned", "short"],
    "long": ["int", "short"],
    "double": ["float"],
    "max": ["min"],
    "+=": ["=", "-="],
}
# Strings, comments, directives, shifts and the brackets of templates are tokens that nothing changes.
KEPT = r'"(?:\\.|[^"])*"|/\*.*?\*/|//.*|#.*|<<|>>|->|(?<=\w)<|(?<=\S)>'
CHARACTER = r"'(?:\\.|[^'])'"
TOKEN = re.compile(rf"{CHARACTER}|{KEPT}|long long|[A-Za-z_]\w*|\d+|[-+<>=!]=|&&|\+\+|\S")


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each change in words, with the changed source."""
    for token in TOKEN.finditer(source):
        old = token.group()
        for new in [str(int(old) + 1), str(int(old) - 1)] if old.isdigit() else SWAPS.get(old, []):
            line = source.count("\n", 0, token.start()) + 1
            yield f"line {line}: {old} to {new}", source[: token.start()] + new + source[token.end() :]
