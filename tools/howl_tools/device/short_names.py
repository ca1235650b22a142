"""Gives the firmware's private names and arguments a few short spellings, which modules share.

MicroPython keeps every distinct name that it has ever loaded, in tables that double in size, even
after the module has gone. Lines stay where they were, so a traceback still leads to the source.
"""

import ast
import builtins
import io
import itertools
import string
import tokenize
from collections.abc import Iterator


def shortened(sources: dict[str, str]) -> dict[str, str]:
    """`sources` must be the whole program: a name that two modules agree on keeps its spelling."""
    nodes = {name: list(ast.walk(ast.parse(text, name))) for name, text in sources.items()}
    kept = {"self", *dir(builtins)}
    extended = {base for own in nodes.values() for base in set(_bases(own)) - _classes(own)}
    for own in nodes.values():
        kept.update(_seen_from_outside(own))
        if _classes(own) & extended:
            kept.update(_attributes(own))  # a subclass's own must not come to share a spelling
    return {name: _respelt(sources[name], set(_own_names(nodes[name])) - kept) for name in sources}


def _is_private(name: str) -> bool:
    return name.startswith("_") and not name.startswith("__")


def _own_names(nodes: list[ast.AST]) -> Iterator[str]:
    """Every private name that is given a value here, and every argument."""
    yield from (node.arg for node in nodes if isinstance(node, ast.arg))
    for node in nodes:
        match node:
            case ast.FunctionDef(name=name) | ast.ClassDef(name=name) if _is_private(name):
                yield name
            case ast.Name(id=name, ctx=ast.Store()) | ast.Attribute(attr=name, ctx=ast.Store()):
                yield from filter(_is_private, [name])


def _seen_from_outside(nodes: list[ast.AST]) -> Iterator[str]:
    """The names by which this module reaches into others, or may be reached."""
    docstrings = {node.value for node in nodes if isinstance(node, ast.Expr)}
    for node in nodes:
        match node:
            case ast.Attribute(value=ast.Name(id="self"), attr=name) if _is_private(name):
                pass
            case ast.Attribute(attr=name) | ast.keyword(arg=str(name)):
                yield name
            case ast.FunctionDef(name=name) if not _is_private(name):
                yield name
            case ast.alias(name=path) | ast.ImportFrom(module=str(path)):
                yield from path.split(".")
            case ast.Constant(value=str(text)) if node not in docstrings:
                yield from text.split()  # for getattr and namedtuple


def _classes(nodes: list[ast.AST]) -> set[str]:
    return {node.name for node in nodes if isinstance(node, ast.ClassDef)}


def _bases(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.ClassDef):
            yield from (ast.unparse(base).rpartition(".")[2] for base in node.bases)


def _attributes(nodes: list[ast.AST]) -> Iterator[str]:
    for node in nodes:
        if isinstance(node, ast.Attribute):
            yield node.attr
        elif isinstance(node, ast.ClassDef):
            yield from filter(_is_private, _own_names([*node.body, *_targets(node.body)]))


def _targets(statements: list[ast.stmt]) -> Iterator[ast.AST]:
    for statement in statements:
        if isinstance(statement, ast.Assign | ast.AnnAssign):
            yield from ast.walk(statement)


def _respelt(source: str, names: set[str]) -> str:
    tokens = tokenize.generate_tokens(io.StringIO(source).readline)
    words = [token for token in tokens if token.type == tokenize.NAME]
    taken = {word.string for word in words}
    # Capitals stay capitals, since those are what the build may fold into constants.
    spare = {upper: _spellings(upper, taken) for upper in (False, True)}
    short = {name: next(spare[name.isupper()]) for name in sorted(names)}
    lines = source.split("\n")
    for word in reversed(words):
        if word.string in short:
            row, line = word.start[0] - 1, lines[word.start[0] - 1]
            lines[row] = line[: word.start[1]] + short[word.string] + line[word.end[1] :]
    return "\n".join(lines)


def _spellings(upper: bool, taken: set[str]) -> Iterator[str]:
    letters = string.ascii_uppercase if upper else string.ascii_lowercase
    for length in itertools.count(1):
        for chosen in itertools.product(letters, repeat=length):
            if (spelling := "_" + "".join(chosen)) not in taken:
                yield spelling
