"""Runs a LeetCode 794 solution on the boards that arrive on standard input.

An error is reported as one line that starts with "!", or with "!!" if it concerns no board.
"""

import inspect
import os
import sys
import traceback

MODULES = "string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys json typing".split()


def describe(error, name):
    text = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    lines = [frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == name]
    return f"{text} ({name}:{lines[-1]})" if lines else text


def load(source, name):
    """Returns a function from a board to the solution's answer, or None if the source has none."""
    scope = {"__name__": "solution"}
    exec("".join(f"from {module} import *\n" for module in MODULES) + "from builtins import *", scope)
    exec("import " + ", ".join(MODULES), scope)
    scope.update(__name__="solution", xrange=range)
    exec(compile(source, name, "exec"), scope)
    if hasattr(scope.get("Solution"), "validTicTacToe"):
        return lambda board: scope["Solution"]().validTicTacToe(board)
    function = scope.get("validTicTacToe")
    if callable(function) and list(inspect.signature(function).parameters)[:1] == ["self"]:
        return lambda board: function(None, board)
    return function


def answers(boards, source, name):
    try:
        solution = load(source, name)
    except SyntaxError as error:
        code = (source.splitlines() + [""] * (error.lineno or 1))[(error.lineno or 1) - 1]
        yield f"!!the solution does not compile\t{name}:{error.lineno}: {type(error).__name__}: {error.msg}\t    {code.strip()[:160]}"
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
        for answer in answers(boards, source.read(), sys.argv[2]):
            print(answer, file=out)


main()
