"""Takes each clause out of some modules in turn, and prints those that no test misses.

    python -m tools.mutate bots/chat/parse/block.py ... -- tests/cases -k sheets

What follows `--` goes to pytest. `FILE:10-40` keeps to those lines. A clause is an operand of `and` or `or`, the test
of an `if`, or an alternative or a lookaround of a module's pattern. The tests run once to learn in which of them each
clause decides something. Every mutant then runs in a fork, against those tests. No file is changed.

It fails if a mutant survives that `survivors.toml` gives no reason for.
"""

import ast
import gc
import importlib
import os
import re
import signal
import sys
import time
import tomllib
from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import partial
from itertools import pairwise
from pathlib import Path
from types import CodeType, FunctionType, ModuleType
from typing import Any

import pytest

PATIENCE = 10
"""Seconds of work on one test, after which a mutant counts as caught in an endless loop."""
ONLOOKERS = 5
"""So many tests are run although the clause decides nothing in them, since its value or its side effect may matter."""
UNEXPLAINED = "UNEXPLAINED"
_TOKEN = re.compile(r"\\.|\[\^?\]?(?:\\.|[^\]\\])*\]|\((?:\?(?:<?[=!]|P<\w+>|:))?|.", re.DOTALL)

Test = Callable[[], object]
Call = tuple[str, tuple[Any, ...]]


@dataclass(frozen=True)
class Mutant:
    path: str
    line: int
    within: str
    """The function that it is in, or the name of its pattern."""
    text: str
    key: str
    """Its switch. Those of one pattern share it."""
    instead: bool | re.Pattern[str]
    """What takes the place of the clause, or of the whole pattern."""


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


def _outcome(pattern: re.Pattern[str], method: str, args: tuple[Any, ...]) -> object:
    found = getattr(pattern, method)(*args)
    if method == "finditer":
        return [each.regs for each in found]
    return getattr(found, "regs", found)


class _Watched:
    """A pattern that keeps the calls made of it."""

    def __init__(self, pattern: re.Pattern[str], calls: set[Call]) -> None:
        self._pattern, self._calls = pattern, calls

    def __getattr__(self, method: str) -> Any:
        def call(*args: Any, **more: Any) -> Any:
            self._calls.add(("finditer", args[1:2]) if method == "sub" else (method, args))
            return own(*args, **more)

        return call if callable(own := getattr(self._pattern, method)) else own


class _Wiring(ast.NodeTransformer):
    """Gives each clause a switch, and has the module note each clause and each pattern that it comes to."""

    def __init__(self, module: ModuleType) -> None:
        self._globals, self._path = vars(module), os.path.relpath(str(module.__file__))
        self.mutants: list[Mutant] = []
        self._within = "module"
        self._constants: dict[ast.AST, list[bool]] = defaultdict(list)
        tree = ast.parse(Path(self._path).read_text("utf-8"))
        for node in ast.walk(tree):
            for clause, constant in _clauses(node):
                self._constants[clause].append(constant)
        self.code = compile(ast.fix_missing_locations(self.visit(tree)), str(module.__file__), "exec")

    def visit(self, node: Any) -> Any:
        constants = self._constants.get(node, [])
        text = ast.unparse(node) if constants else ""
        outer, self._within = self._within, node.name if isinstance(node, ast.FunctionDef) else self._within
        wired: Any = self.generic_visit(node)
        self._within = outer
        if isinstance(node, ast.Name) and isinstance(pattern := self._globals.get(node.id), re.Pattern):
            key = pattern.pattern
            if isinstance(node.ctx, ast.Load):
                return self._through("_pattern_", key, node)
            for start, end in _stretches(pattern.pattern):
                less = f"less {pattern.pattern[start:end]} at {start}"
                shorter = re.compile(pattern.pattern[:start] + pattern.pattern[end:], pattern.flags)
                self.mutants.append(Mutant(self._path, node.lineno, node.id, less, key, shorter))
        for constant in constants:
            key = f"{self._path}:{len(self.mutants)}"
            self.mutants.append(Mutant(self._path, node.lineno, outer, f"{text} → {constant}", key, constant))
            is_cut = ast.Compare(ast.Constant(key), [ast.In()], [ast.Name("_cut_", ast.Load())])
            wired = ast.IfExp(is_cut, ast.Constant(constant), self._through("_clause_", key, wired))
            ast.copy_location(wired, node)
        return wired

    @staticmethod
    def _through(function: str, key: str, node: ast.expr) -> ast.expr:
        return ast.copy_location(ast.Call(ast.Name(function, ast.Load()), [ast.Constant(key), node], []), node)


class Trial:
    """The mutants of some modules, which are wired for it, and the tests that could notice each."""

    def __init__(self, targets: Iterable[str]) -> None:
        self.mutants: list[Mutant] = []
        self._noted: set[tuple[str, bool]] = set()
        self._calls: dict[str, set[Call]] = defaultdict(set)
        self._tests: dict[tuple[str, bool], list[Test]] = defaultdict(list)
        self._callers: dict[str, dict[Call, list[Test]]] = defaultdict(lambda: defaultdict(list))
        self._patterns: dict[str, re.Pattern[str]] = {}
        self.cut: dict[str, bool | re.Pattern[str]] = {}
        spans = defaultdict[ModuleType, list[range]](list)
        for path, _, span in (each.partition(":") for each in targets):
            first, _, last = (span or f"1-{sys.maxsize}").partition("-")
            module = importlib.import_module(path.removesuffix(".py").replace("/", "."))
            spans[module].append(range(int(first), int(last or first) + 1))
        gc.unfreeze()  # Or the search would miss what the tests' set-up has frozen.
        functions = [each for each in gc.get_objects() if type(each) is FunctionType]
        for module, lines in spans.items():
            wiring = _Wiring(module)
            vars(module).update(_cut_=self.cut, _clause_=self._clause, _pattern_=self._pattern)
            codes = {(each.co_qualname, each.co_firstlineno): each for each in _codes(wiring.code)}
            for each in functions:
                if each.__code__.co_filename == module.__file__:
                    with suppress(KeyError, ValueError):  # Two lambdas on one line.
                        each.__code__ = codes[each.__code__.co_qualname, each.__code__.co_firstlineno]
            self.mutants += (each for each in wiring.mutants if any(each.line in span for span in lines))
        self.mutants.sort(key=lambda each: (each.path, each.line))
        names = {module.__name__ for module in spans}
        cached = (each for each in gc.get_objects() if type(each).__name__ == "_lru_cache_wrapper")
        self._caches = [each for each in cached if each.__module__ in names and each.cache_info().maxsize]

    def _clause(self, key: str, value: object) -> object:
        self._noted.add((key, bool(value)))
        return value

    def _pattern(self, key: str, pattern: re.Pattern[str]) -> object:
        self._patterns[key] = pattern
        return self.cut.get(key, pattern) if self.cut else _Watched(pattern, self._calls[key])

    def forget(self) -> None:
        for each in self._caches:
            each.cache_clear()

    def survey(self, tests: Iterable[Test]) -> None:
        """Run each test once. The quickest will be tried first."""
        seen = []
        for test in tests:
            self.forget()
            self._noted, self._calls, start = set(), defaultdict(set), time.process_time()
            test()
            seen.append((time.process_time() - start, test, self._noted, self._calls))
        self._noted = set()
        for _, test, noted, calls in sorted(seen, key=lambda each: each[0]):
            for each in noted:
                self._tests[each].append(test)
            for key, made in calls.items():
                for call in made:
                    self._callers[key][call].append(test)
        self.forget()
        gc.freeze()

    def tests_for(self, mutant: Mutant) -> list[Test]:
        if isinstance(new := mutant.instead, bool):
            return [*self._tests[mutant.key, not new], *self._tests[mutant.key, new][:ONLOOKERS]]
        calls, old = self._callers[mutant.key], self._patterns.get(mutant.key, new)
        differing = (call for call in calls if _outcome(old, *call) != _outcome(new, *call))
        return list(dict.fromkeys(test for call in differing for test in calls[call]))

    def survives(self, mutant: Mutant, tests: Iterable[Test]) -> bool:
        if not (child := os.fork()):
            try:
                os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
                self.cut[mutant.key] = mutant.instead
                for test in tests:
                    signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
                    test()
                os._exit(0)
            finally:
                os._exit(1)
        return os.waitpid(child, 0)[1] == 0


def _reason_for(mutant: Mutant) -> str:
    named = f"{mutant.path.removeprefix('bots/chat/')} {mutant.within}: {mutant.text}"
    kinds = tomllib.loads(Path(__file__).with_name("survivors.toml").read_text("utf-8"))
    return next((kind for kind, each in kinds.items() if named.startswith(tuple(each["clauses"]))), UNEXPLAINED)


class Mutating:
    """A pytest plugin that takes the place of its loop."""

    def __init__(self, targets: list[str]) -> None:
        self._targets, self._process, self._failed = targets, os.getpid(), False

    def pytest_runtest_logreport(self, report: pytest.TestReport) -> None:
        self._failed |= report.failed

    @pytest.hookimpl(tryfirst=True)
    def pytest_runtest_makereport(self, call: pytest.CallInfo[None]) -> None:
        """A fork ends at its first failure, before the slow work of describing it."""
        if call.excinfo and os.getpid() != self._process and not call.excinfo.errisinstance(pytest.skip.Exception):
            os._exit(1)

    def pytest_runtestloop(self, session: pytest.Session) -> bool:
        trial = Trial(self._targets)
        run = session.ihook.pytest_runtest_protocol
        trial.survey(partial(run, item=each, nextitem=session) for each in session.items)  # Session fixtures stay.
        if self._failed:
            return True
        survivors = Counter[str]()
        print(flush=True)
        for mutant in trial.mutants:
            if trial.survives(mutant, tests := trial.tests_for(mutant)):
                survivors[reason := _reason_for(mutant)] += 1
                where = f"{mutant.path}:{mutant.line} {mutant.within}"
                print(f"{reason}: {where}: {mutant.text} ({len(tests)} tests)", flush=True)
        print(f"{survivors.total()} of {len(trial.mutants)} mutants survive: {dict(survivors)}")
        session.testsfailed += survivors[UNEXPLAINED]
        return True


if __name__ == "__main__":
    cut = sys.argv.index("--")
    options = ["-qx", "-s", "-p", "no:cacheprovider", *sys.argv[cut + 1 :]]
    sys.exit(pytest.main(options, plugins=[Mutating(sys.argv[1:cut])]))
