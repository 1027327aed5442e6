"""Reads a Python script, and prints one that does the same and reports its branches and comparisons."""

import ast
import marshal
import os
import sys

PLACES_OF_COMPARISON = 3
PROBES = ("reach", "first_operand", "next_operand")


def probe(name: str, place: int, *values: ast.expr) -> ast.expr:
    return ast.Call(ast.Name("_prejudge_" + name, ast.Load()), [ast.Constant(place), *values], [])


class Instrumenter(ast.NodeTransformer):
    def __init__(self) -> None:
        self.places = 0

    def take_place(self) -> int:
        self.places += PLACES_OF_COMPARISON
        return self.places

    def visit_Compare(self, node: ast.Compare) -> ast.AST:
        self.generic_visit(node)
        place = self.take_place()
        node.left = probe("first_operand", place, node.left)
        node.comparators = [probe("next_operand", place, operand) for operand in node.comparators]
        return node

    def visit_block(self, node: "ast.If | ast.For | ast.While | ast.FunctionDef") -> ast.AST:
        self.generic_visit(node)
        for block in (node.body, getattr(node, "orelse", [])):
            if block:
                block.insert(0, ast.Expr(probe("reach", self.take_place())))
        return node

    visit_If = visit_For = visit_While = visit_FunctionDef = visit_block


def load_probes(source: bytes) -> "list[ast.stmt]":
    """In a namespace of their own, as a script may well have a variable `len`. Compiled here, and not in each run."""
    with open(os.path.join(os.path.dirname(__file__), "python_probes.py"), "rb") as file:
        code = marshal.dumps(compile(file.read(), "probes", "exec"))
    lines = ["_prejudge = {}", "exec(__import__('marshal').loads(%r), _prejudge)" % code]
    lines += ["_prejudge_%s = _prejudge[%r]" % (name, name) for name in PROBES]
    if b"random" in source:
        lines.append("__import__('random').seed(0)")  # So that a search can be replayed.
    return ast.parse("\n".join(lines)).body


def main() -> None:
    source = sys.stdin.buffer.read()
    tree = Instrumenter().visit(ast.parse(source))
    futures = [each for each in tree.body if isinstance(each, ast.ImportFrom) and each.module == "__future__"]
    tree.body = futures + load_probes(source) + [each for each in tree.body if each not in futures]
    sys.stdout.buffer.write(ast.unparse(ast.fix_missing_locations(tree)).encode())


main()
