"""Arithmetic from a mod. Python's parser reads it, and only the forms listed here are given a meaning."""

import ast
import keyword
import re
import unicodedata
import warnings
from collections.abc import Callable, Collection, Mapping
from dataclasses import dataclass, field
from functools import lru_cache, reduce

import numpy as np
from rapidfuzz import fuzz, process

from game.venture.functions import FUNCTIONS, LARGEST, Numbers, tame

LONGEST = 300  # characters; with no loops, that bounds the cost too
DEEPEST = 50
DAY = "day"
CHANGE = "change"

_TYPED = str.maketrans({"×": "*", "÷": "/", "−": "-", "–": "-", "≥": ">=", "≤": "<=", "≠": "!=", "^": "**"})
_FORMS = "Use numbers, names, + - * / % **, comparisons, and, or, not, `a if c else b` and functions."
_OPERATORS: dict[type[ast.AST], Callable[..., Numbers]] = {
    ast.Add: np.add,
    ast.Sub: np.subtract,
    ast.Mult: np.multiply,
    ast.Div: lambda a, b: np.where(b == 0, 0.0, a / b),
    ast.Mod: lambda a, b: np.where(b == 0, 0.0, a % b),
    ast.Pow: lambda a, b: tame(np.power(a, b)),
    ast.USub: np.negative,
    ast.UAdd: np.positive,
    ast.Not: lambda a: (a == 0) * 1.0,
    ast.And: lambda a, b: np.logical_and(a, b) * 1.0,
    ast.Or: lambda a, b: np.logical_or(a, b) * 1.0,
    ast.Lt: lambda a, b: (a < b) * 1.0,
    ast.LtE: lambda a, b: (a <= b) * 1.0,
    ast.Gt: lambda a, b: (a > b) * 1.0,
    ast.GtE: lambda a, b: (a >= b) * 1.0,
    ast.Eq: lambda a, b: (a == b) * 1.0,
    ast.NotEq: lambda a, b: (a != b) * 1.0,
}


@dataclass(frozen=True)
class Scope:
    values: Mapping[str, Numbers]
    morning: Mapping[str, Numbers]  # what `change` is measured from
    rng: np.random.Generator
    episodes: int


_Term = Callable[[Scope], Numbers]


def evaluate(text: str, scope: Scope) -> Numbers:
    with np.errstate(all="ignore"):
        return tame(_read(text)[0](scope))


def names_in(text: str) -> frozenset[str]:
    return frozenset(_read(text)[1].names)


def check(text: str, names: Collection[str], random: bool = True, changes: Collection[str] = ()) -> None:
    """Raises ValueError with the cure. `changes` are the variables that `change` may be asked about."""
    reader = _read(text)[1]
    faults = [
        f'There is no "{name}" here. {suggest(name, [*names, DAY])}'
        for name in reader.names
        if name not in names and name != DAY
    ]
    if not faults and any(name not in changes for name in reader.changes):
        faults.append("`change` takes a variable, and only in `daily`, `reward`, `goal` and `ruin`.")
    if reader.draws and not random:
        faults.append(f"This has to be certain, so it cannot use `{reader.draws[0]}`.")
    if faults:
        raise ValueError(" ".join(faults))


def identifier(text: str) -> str:
    """A name as expressions know it. Raises ValueError."""
    name = re.sub("[ -]", "_", _plain(text))
    if not name.isidentifier() or len(name) > 40:
        raise ValueError("A name is up to 40 letters, digits and _, and does not begin with a digit.")
    if keyword.iskeyword(name) or name in (*FUNCTIONS, DAY, CHANGE, "true", "false"):
        raise ValueError(f'"{name}" already means something in an expression. Choose another name.')
    return name


def suggest(name: str, known: Collection[str]) -> str:
    match = process.extractOne(name, list(known), scorer=fuzz.ratio, score_cutoff=60)
    return f'Did you mean "{match[0]}"?' if match else f"Choose from: {', '.join(known)}."


def _plain(text: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", text.translate(_TYPED)).lower().split())


@lru_cache(maxsize=4096)
def _read(text: str) -> tuple[_Term, "_Reader"]:
    if len(text) > LONGEST:
        raise ValueError(f"The expression is over the limit of {LONGEST} characters. Split it.")
    if "#" in text:  # the parser would drop the rest in silence
        raise ValueError(f'"{text}" has a comment inside its quotes. Move it outside.')
    try:
        with warnings.catch_warnings(action="ignore"):
            tree = ast.parse(_plain(text), mode="eval")
    except (SyntaxError, ValueError, RecursionError, MemoryError):
        cure = "To compare, write ==." if re.search("(?<![<>=!])=(?!=)", text) else _FORMS
        raise ValueError(f'"{text}" is not an expression. {cure}') from None
    reader = _Reader()
    return reader.term(tree.body, 0), reader


@dataclass
class _Reader:
    names: dict[str, None] = field(default_factory=dict)  # in order
    changes: list[str] = field(default_factory=list)
    draws: list[str] = field(default_factory=list)

    def term(self, node: ast.expr, depth: int) -> _Term:
        if depth > DEEPEST:
            raise ValueError("The expression is nested too deeply. Split it.")

        def apply(call: Callable[..., Numbers], *nodes: ast.expr) -> _Term:
            terms = [self.term(each, depth + 1) for each in nodes]
            return lambda scope: call(*(term(scope) for term in terms))

        match node:
            case ast.Constant(value=int() | float() as value):
                if abs(value) > LARGEST:
                    raise ValueError(f"A number is over the limit of {LARGEST:,.0f}.")
                number = np.array(float(value))
                return lambda _: number
            case ast.Name(id="true" | "false"):
                return self.term(ast.Constant(int(node.id == "true")), depth)
            case ast.Name(id=name):
                self.names[name] = None
                return lambda scope: scope.values[name]
            case ast.BinOp(op=op) if type(op) in _OPERATORS:
                return apply(_OPERATORS[type(op)], node.left, node.right)
            case ast.UnaryOp(op=sign) if type(sign) in _OPERATORS:
                return apply(_OPERATORS[type(sign)], node.operand)
            case ast.BoolOp(op=join):
                return apply(lambda *each: reduce(_OPERATORS[type(join)], each), *node.values)
            case ast.Compare(ops=ops) if all(type(each) in _OPERATORS for each in ops):
                return apply(lambda *each: _chain(ops, each), node.left, *node.comparators)
            case ast.IfExp():
                return apply(_either, node.test, node.body, node.orelse)
            case ast.Call(func=ast.Name(id="change"), args=[ast.Name(id=name)], keywords=[]):
                self.names[name] = None
                self.changes.append(name)
                return lambda scope: scope.values[name] - scope.morning[name]
            case ast.Call(func=ast.Name(id=name), keywords=[]):
                return self._call(name, [self.term(each, depth + 1) for each in node.args])
            case ast.Tuple():
                raise ValueError("A comma is out of place. Write a thousand as 1000 and a half as 0.5.")
        raise ValueError(f'"{ast.unparse(node)}" cannot be used. {_FORMS}')

    def _call(self, name: str, terms: list[_Term]) -> _Term:
        if name == CHANGE:
            raise ValueError("Write it as change(variable).")
        if name not in FUNCTIONS:
            raise ValueError(f'There is no function "{name}". {suggest(name, [*FUNCTIONS, CHANGE])}')
        function = FUNCTIONS[name]
        if len(terms) not in function.arguments:
            raise ValueError(f"Write it as {function.usage}.")
        if not function.random:
            return lambda scope: function.call(*(term(scope) for term in terms))
        self.draws.append(name)
        return lambda scope: function.call(scope.rng, scope.episodes, *(term(scope) for term in terms))


def _either(test: Numbers, then: Numbers, otherwise: Numbers) -> Numbers:
    return np.where(test != 0, then, otherwise)


def _chain(ops: list[ast.cmpop], sides: tuple[Numbers, ...]) -> Numbers:
    links = (_OPERATORS[type(op)](a, b) for op, a, b in zip(ops, sides, sides[1:], strict=False))
    return reduce(np.multiply, links)
