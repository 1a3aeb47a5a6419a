"""Takes each clause out of some modules in turn, and prints those that no test misses.

    python -m tools.mutate bots/chat/parse/block.py ... -- tests/cases -k sheets

What follows `--` goes to pytest. `FILE:10-40` keeps to those lines. A clause is an operand of `and` or `or`, the test
of an `if`, or an alternative or a lookaround of a module's pattern. The tests run once to learn which lines each
reaches. Every mutant then runs in a fork, against the tests that reach its line. No file is changed.
"""

import ast
import gc
import importlib
import os
import re
import signal
import sys
import time
from collections import defaultdict
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any

import pytest

PATIENCE = 60
"""Seconds, after which a mutant counts as caught in an endless loop."""
_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|P<\w+>|:))?|.", re.DOTALL)


@dataclass(frozen=True)
class Mutant:
    path: str
    line: int
    text: str
    lines: frozenset[int]
    """Those that a test must reach to notice it."""
    apply: Callable[[], None]


def _clauses(node: ast.AST) -> Iterator[tuple[ast.expr, bool]]:
    """Each condition in a node, and the constant that takes it out."""
    if isinstance(node, ast.BoolOp):
        yield from ((each, isinstance(node.op, ast.And)) for each in node.values)
    elif isinstance(node, ast.If | ast.IfExp):
        yield from ((node.test, value) for value in ((False, True) if node.orelse else (False,)))
    elif isinstance(node, ast.comprehension):
        yield from ((each, True) for each in node.ifs)


def _codes(code: CodeType) -> Iterator[CodeType]:
    for each in code.co_consts:
        if isinstance(each, CodeType):
            yield from (each, *_codes(each))


def _without_clause(path: str, tree: ast.Module, clause: ast.expr, functions: list[FunctionType], value: bool) -> None:
    """The clause stays behind the constant, never to be run, so that every closure keeps its variables."""

    class Cut(ast.NodeTransformer):
        def visit(self, node: ast.AST) -> Any:
            if node is not clause:
                return self.generic_visit(node)
            return ast.copy_location(ast.BoolOp(ast.Or() if value else ast.And(), [ast.Constant(value), clause]), node)

    module = compile(ast.fix_missing_locations(Cut().visit(tree)), path, "exec")
    codes = {(each.co_qualname, each.co_firstlineno): each for each in _codes(module)}
    for each in functions:
        with suppress(KeyError, ValueError):  # Two lambdas on one line.
            each.__code__ = codes[each.__code__.co_qualname, each.__code__.co_firstlineno]


def _stretches(pattern: str) -> Iterator[tuple[int, int]]:
    """Of each lookaround, and of each alternative with one of its bars."""
    groups = [("", [0])]
    for token in _TOKEN.finditer(f"{pattern})"):
        if token[0].startswith("("):
            groups.append((token[0], [token.end()]))
        elif token[0] == "|":
            groups[-1][1].append(token.end())
        elif token[0] == ")":
            opening, starts = groups.pop()
            if opening.endswith(("=", "!")):
                yield starts[0] - len(opening), token.end()
            if starts[1:]:
                yield from (*pairwise(starts), (starts[-1] - 1, token.start()))


def _without_stretch(old: re.Pattern[str], start: int, end: int) -> None:
    new = re.compile(old.pattern[:start] + old.pattern[end:], old.flags)
    for module in list(sys.modules.values()):
        vars(module).update({name: new for name, value in vars(module).items() if value is old})


def _mutants(module: ModuleType, functions: list[FunctionType]) -> Iterator[Mutant]:
    path = str(module.__file__)
    tree = ast.parse(Path(path).read_text("utf-8"))
    own = [each for each in functions if each.__code__.co_filename == path]
    for node in ast.walk(tree):
        for clause, value in _clauses(node):
            lines = frozenset(range(clause.lineno, (clause.end_lineno or 0) + 1))
            apply = partial(_without_clause, path, tree, clause, own, value)
            yield Mutant(path, clause.lineno, f"{ast.unparse(clause)} → {value}", lines, apply)
    for node in tree.body:
        name = getattr(node.targets[0], "id", "") if isinstance(node, ast.Assign) else ""
        if isinstance(pattern := vars(module).get(name), re.Pattern):
            lines = frozenset(each.lineno for each in ast.walk(tree) if isinstance(each, ast.Name) and each.id == name)
            for start, end in _stretches(pattern.pattern):
                apply = partial(_without_stretch, pattern, start, end)
                yield Mutant(path, node.lineno, f"{name} less {pattern.pattern[start:end]} at {start}", lines, apply)


class Mutating:
    """A pytest plugin that takes the place of its loop."""

    def __init__(self, targets: list[str]) -> None:
        self._ranges: dict[str, list[range]] = defaultdict(list)
        self._modules: dict[str, ModuleType] = {}
        for path, _, span in (each.partition(":") for each in targets):
            module = importlib.import_module(path.removesuffix(".py").replace("/", "."))
            first, _, last = (span or f"1-{sys.maxsize}").partition("-")
            self._modules[str(module.__file__)] = module
            self._ranges[str(module.__file__)].append(range(int(first), int(last or first) + 1))
        self._reached: set[tuple[str, int]] = set()
        self._failed = False

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._failed |= report.failed

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        """A fork ends at its first failure, before the slow work of describing it."""
        if call.excinfo and signal.alarm(0) and not call.excinfo.errisinstance(pytest.skip.Exception):
            os._exit(1)

    def _trace(self, frame: FrameType, event: str, arg: object) -> Any:
        if frame.f_code.co_filename not in self._modules:
            return None
        self._reached.add((frame.f_code.co_filename, frame.f_lineno))
        return self._trace

    def _forget(self) -> None:
        for module in self._modules.values():
            for each in vars(module).values():
                if getattr(each, "__module__", None) == module.__name__ and hasattr(each, "cache_clear"):
                    each.cache_clear()

    def _survives(self, mutant: Mutant, tests: list[pytest.Item]) -> bool:
        if not (child := os.fork()):
            try:
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                signal.signal(signal.SIGALRM, signal.SIG_DFL)
                signal.alarm(PATIENCE)
                mutant.apply()
                self._forget()
                for test in tests:
                    test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
                os._exit(0)
            finally:
                os._exit(1)
        return os.waitpid(child, 0)[1] == 0

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        reach, cost = dict[pytest.Item, set[tuple[str, int]]](), dict[pytest.Item, float]()
        for test in session.items:
            self._forget()
            reach[test] = self._reached = set()
            start = time.process_time()
            sys.settrace(self._trace)
            test.ihook.pytest_runtest_protocol(item=test, nextitem=None)
            sys.settrace(None)
            cost[test] = time.process_time() - start
        if self._failed:
            return True
        functions = [each for each in gc.get_objects() if type(each) is FunctionType]
        found = (each for module in self._modules.values() for each in _mutants(module, functions))
        mutants = [each for each in found if any(each.line in span for span in self._ranges[each.path])]
        survivors = 0
        gc.freeze()
        print(flush=True)
        for mutant in sorted(mutants, key=lambda each: (each.path, each.line)):
            lines = {(mutant.path, line) for line in mutant.lines}
            tests = sorted((test for test in reach if lines & reach[test]), key=cost.__getitem__)
            if self._survives(mutant, tests):
                survivors += 1
                print(f"{os.path.relpath(mutant.path)}:{mutant.line}: {mutant.text} ({len(tests)} tests)", flush=True)
        print(f"{survivors} of {len(mutants)} mutants survive")
        return True


if __name__ == "__main__":
    cut = sys.argv.index("--")
    options = ["-qx", "-s", "-p", "no:cacheprovider", *sys.argv[cut + 1 :]]
    sys.exit(pytest.main(options, plugins=[Mutating(sys.argv[1:cut])]))
