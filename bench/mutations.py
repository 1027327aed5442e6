"""Small changes of a formatted C++ source: those of mutants.py, and more."""

import re
from collections.abc import Iterator

from mutants import SWAPS

MORE_SWAPS = {"||": ["&&"], "--": ["++"], "!": [""], "min": ["max"], "true": ["false"], "false": ["true"]}
# Strings, comments, directives, shifts and the brackets of templates are tokens that nothing changes.
KEPT = r'"(?:\\.|[^"])*"|//.*|#.*|<<|>>|->|(?<=\w)<|(?<=\S)>'
CHARACTER = r"'(?:\\.|[^'])'"
TOKEN = re.compile(rf"{CHARACTER}|{KEPT}|long long|[A-Za-z_]\w*|\d+|[-+<>=!]=|&&|\|\||\+\+|--|\S")


def replacements(token: str) -> list[str]:
    if token.isdigit():
        return [str(int(token) + 1), str(int(token) - 1)]
    if re.fullmatch(CHARACTER, token):
        return [f"char({token} + 1)", f"char({token} - 1)"]
    return (SWAPS | MORE_SWAPS).get(token, [])


def mutants(source: str) -> Iterator[tuple[str, str]]:
    """Each change in words, with the changed source."""
    for token in TOKEN.finditer(source):
        line = source.count("\n", 0, token.start()) + 1
        for new in replacements(token[0]):
            yield f"line {line}: {token[0]} to {new}", source[: token.start()] + new + source[token.end() :]
