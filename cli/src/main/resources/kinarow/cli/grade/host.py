"""Runs a LeetCode 794 solution on the boards that arrive on standard input.

An error is reported as one line that starts with "!", or with "!!" if it concerns no board. A note starts with "#".
With a third argument it imitates Python 2, or prints only "!!" if the file cannot be of that language.
"""

import ast
import inspect
import os
import re
import sys
import traceback

MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json typing".split()
PYTHON_3_SYNTAX = "JoinedStr NamedExpr Nonlocal YieldFrom AsyncFunctionDef Match MatMult".split()
PYTHON_2_NAME = re.compile(r"'(iter(?:items|keys|values)|has_key|izip\w*|imap|ifilter\w*|cmp|unicode|unichr|basestring|long|maxint|dict_(?:keys|values|items))'")


def describe(error, name):
    text = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == name]
    return f"{text} ({name}:{lines[-1]})" if lines else text


class Divisor:
    """Stands for the right side of a division, so that whole numbers divide as in Python 2."""

    def __init__(self, number):
        self.number = number

    def __rtruediv__(self, other):
        return other // self.number if isinstance(other, int) and isinstance(self.number, int) else other / self.number


def has_python_3_syntax(tree):
    return any(
        type(node).__name__ in PYTHON_3_SYNTAX
        or any(getattr(node, part, None) for part in ("annotation", "returns", "kwonlyargs"))
        or any(isinstance(element, ast.Starred) for element in getattr(node, "elts", []))
        for node in ast.walk(tree)
    )


def has_python_2_template(tree):
    return any(
        isinstance(node, ast.ClassDef) and node.name == "Solution" and [getattr(base, "id", "") for base in node.bases] == ["object"]
        for node in ast.walk(tree)
    )


def run_as_python_2(tree, scope):
    for function in (filter, map, range, zip):
        scope[function.__name__] = lambda *arguments, function=function: list(function(*arguments))
    nodes = list(ast.walk(tree))
    if not any(isinstance(node, ast.alias) and node.name == "division" for node in nodes):
        scope["kinarow_divisor"] = Divisor
        for node in nodes:
            if isinstance(getattr(node, "op", None), ast.Div):
                side = "right" if isinstance(node, ast.BinOp) else "value"
                setattr(node, side, ast.Call(ast.Name("kinarow_divisor", ast.Load()), [getattr(node, side)], []))
        ast.fix_missing_locations(tree)


def load(tree, name, as_python_2):
    """Returns a function from a board to the solution's answer, or None if the source has none."""
    scope = {"__name__": "solution"}
    exec("".join(f"from {module} import *\n" for module in MODULES) + "from builtins import *", scope)
    exec("import " + ", ".join(MODULES), scope)
    scope.update(__name__="solution", xrange=range)
    if as_python_2:
        run_as_python_2(tree, scope)
    exec(compile(tree, name, "exec"), scope)
    if hasattr(scope.get("Solution"), "validTicTacToe"):
        return lambda board: scope["Solution"]().validTicTacToe(board)
    function = scope.get("validTicTacToe")
    if callable(function) and list(inspect.signature(function).parameters)[:1] == ["self"]:
        return lambda board: function(None, board)
    return function


def answers(boards, source, name, as_python_2):
    try:
        tree = ast.parse(source, name)
        may_be_python_2 = not has_python_3_syntax(tree)
        if as_python_2 and not (may_be_python_2 and has_python_2_template(tree)):
            yield "!!"
            return
        elif as_python_2:
            yield "#it fails as Python 3, so this is its grade with Python 2's integer division, and lists from map, filter, zip and range"
        solution = load(tree, name, as_python_2)
    except SyntaxError as error:
        code = (source.splitlines() + [""] * (error.lineno or 1))[(error.lineno or 1) - 1]
        cause = "this is Python 2's print statement; remove it, or write print(...)" if "call to 'print'" in error.msg else error.msg
        yield f"!!the solution does not compile\t{name}:{error.lineno}: {type(error).__name__}: {cause}\t    {code.strip()[:160]}"
        return
    except BaseException as error:
        yield "!!the solution failed while loading: " + describe(error, name)
        return
    if solution is None:
        yield "!!expected a class Solution with a method validTicTacToe, or a function of that name"
        return
    for board in boards:
        try:
            answer = solution(board.rstrip("\n").replace(".", " ").split("/"))
        except SystemExit:
            raise
        except BaseException as error:
            if may_be_python_2 and isinstance(error, (AttributeError, NameError, TypeError)) and PYTHON_2_NAME.search(str(error)):
                yield "!!it seems to need more of Python 2 than grade supplies: " + describe(error, name)
                return
            yield "!raised " + describe(error, name)
            continue
        if answer not in (True, False):
            yield "!returned " + " ".join(repr(answer).split())[:60] + ", but expected True or False"
        else:
            yield str(bool(answer))


def main():
    # The solution keeps the standard streams, which lead nowhere; the host talks through copies of them.
    boards = os.fdopen(os.dup(0), encoding="utf-8")
    out = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace", buffering=1)
    nowhere = os.open(os.devnull, os.O_RDWR)
    for stream in (0, 1, 2):
        os.dup2(nowhere, stream)
    with open(sys.argv[1], encoding="utf-8") as source:
        for answer in answers(boards, source.read(), sys.argv[2], len(sys.argv) > 3):
            print(answer, file=out)


main()
