"""Calls a solution of LeetCode 794 as LeetCode does. The argument is the version of Python to stand in for: 2 or 3."""

import array
import ast
import inspect
import re
import sys

from kinarow_host import FOLDER, NAME, NotGraded, binds, describe, run, say, serve, shown

MODULES = """string re datetime collections heapq bisect copy math random statistics itertools functools operator io sys
    json typing""".split()
ONLY_ON_LEETCODE = "SortedList SortedDict SortedSet SortedKeyList sortedcontainers ListNode TreeNode".split()
PYTHON_3_SYNTAX = "JoinedStr NamedExpr Nonlocal YieldFrom AsyncFunctionDef Match MatMult".split()
PYTHON_2_NAME = re.compile(
    r"'(iter(?:items|keys|values)|has_key|izip\w*|imap|ifilter\w*|cmp|unicode|unichr|basestring|long|maxint"
    r"|dict_(?:keys|values|items))'"
)


class Array(array.array):
    """LeetCode imports array. This serves both as that module and as its class."""

    array = array.array


class Divisor:
    """Stands for the right side of a division, so that whole numbers divide as in Python 2."""

    def __init__(self, number):
        self.number = number

    def __rtruediv__(self, other):
        are_whole = isinstance(other, int) and isinstance(self.number, int)
        return other // self.number if are_whole else other / self.number


def has_python_3_syntax(tree):
    return any(
        type(node).__name__ in PYTHON_3_SYNTAX
        or any(getattr(node, part, None) for part in ("annotation", "returns", "kwonlyargs"))
        or any(isinstance(element, ast.Starred) for element in getattr(node, "elts", []))
        for node in ast.walk(tree)
    )


def has_python_2_template(tree):
    return any(
        isinstance(node, ast.ClassDef)
        and node.name == "Solution"
        and [getattr(base, "id", "") for base in node.bases] == ["object"]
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


def require_supplied(error):
    for missing in ONLY_ON_LEETCODE:
        if f"'{missing}'" in str(error):
            raise NotGraded(f"it uses {missing}, which LeetCode supplies but grade does not")


def load_solution(tree, as_python_2):
    scope = {"__name__": "solution"}
    exec("".join(f"from {module} import *\n" for module in MODULES) + "from builtins import *", scope)
    exec("import " + ", ".join(MODULES), scope)
    scope.update(__name__="solution", xrange=range, array=Array)
    if as_python_2:
        run_as_python_2(tree, scope)
    sys.path.append(FOLDER)
    try:
        run(compile(tree, NAME, "exec"), scope)
    except NameError as error:
        require_supplied(error)
        raise
    if hasattr(scope.get("Solution"), "validTicTacToe"):
        return lambda board: scope["Solution"]().validTicTacToe(board)
    function = scope.get("validTicTacToe")
    if callable(function) and list(inspect.signature(function).parameters)[:1] == ["self"]:
        return lambda board: function(None, board)
    return function


def looks_like_bot(tree):
    firsts = [node.args.args[0].arg for node in ast.walk(tree) if isinstance(node, ast.FunctionDef) and node.args.args]
    return binds(tree, "minimax") or any(first.startswith("obs") for first in firsts)


def validator(tree, version):
    may_be_python_2 = not has_python_3_syntax(tree)
    if version == "2" and not (may_be_python_2 and has_python_2_template(tree)):
        raise NotGraded("")
    solution = load_solution(tree, version == "2") if binds(tree, "validTicTacToe") else None
    if solution is None and looks_like_bot(tree):
        raise NotGraded("this looks like a bot, and has no validTicTacToe; grade it with --bot")
    if solution is None:
        say("!?a class Solution with a method validTicTacToe, or a function of that name")
        raise NotGraded("")

    def ask(board):
        try:
            answer = solution(board.replace(".", " ").split("/"))
        except (AttributeError, NameError, TypeError) as error:
            if may_be_python_2 and PYTHON_2_NAME.search(str(error)):
                raise NotGraded("it seems to need more of Python 2 than grade supplies: " + describe(error))
            if isinstance(error, NameError):
                require_supplied(error)
            raise
        if answer not in (True, False):
            return f"!returned {shown(answer)}, but expected True or False"
        return str(bool(answer))

    return ask


serve(validator)
