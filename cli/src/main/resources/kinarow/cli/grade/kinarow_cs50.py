"""Calls the functions of CS50 AI's tictactoe.py. The argument is the function that the file must have.

The question "defined" asks which functions it has. Any other is a function's name and a board. If a Python literal
follows, the answer is compared with that by ==, as the course compares it.
"""

import ast
import functools
import operator
import sys
import traceback
import types

from kinarow_host import FOLDER, NAME, NotGraded, RandomWatch, binds, describe, run, serve, shown, takes

FUNCTIONS = "initial_state player actions result winner terminal utility minimax".split()
ONLY_IN_ASSIGNMENT = ("actions", "result")
CELLS = [(row, column) for row in range(3) for column in range(3)]
OFF_BOARD = [(3, 0), (0, 3), (-1, 0), (0, -1)]
RIGHT = "right"

module = sys.modules["tictactoe"] = types.ModuleType("tictactoe")
literal = functools.lru_cache(None)(ast.literal_eval)


def is_defined(name):
    return callable(getattr(module, name, None))


def is_assignment():
    return any(map(is_defined, ONLY_IN_ASSIGNMENT))


def equals(answer, expected):
    """An array compares cell by cell, which is no yes."""
    try:
        return bool(answer == expected)
    except ValueError:
        return False


def compare(answer, text):
    return RIGHT if equals(answer, literal(text)) else f"?returned {shown(answer)}, but should return {text}"


def move(board):
    answer = module.minimax(board)
    has_value = isinstance(answer, (tuple, list)) and any(isinstance(part, (tuple, list)) for part in answer)
    if has_value and not is_assignment():
        raise NotGraded(f"minimax returned {shown(answer)}, as if with a value; it must return only (row, column)")
    try:
        row, column = map(operator.index, answer)
    except (TypeError, ValueError):
        return f"?returned {shown(answer)}, but expected (row, column)"
    if min(row, column) < 0:
        return f"?returned {shown(answer)}, which is off the board"
    return f"({row}, {column})" if isinstance(answer, tuple) else f"[{row}, {column}]"


def winner(board):
    answer = module.winner(board)
    if answer is None:
        return "none"
    return next((player for player in "XO" if equals(answer, player)), f"!returned {shown(answer)} for X, O or None")


def has_shared_rows():
    """Whether a game starts on a board such as [[EMPTY] * 3] * 3, whose rows are one list."""
    try:
        return len(set(map(id, module.initial_state()))) == 1
    except Exception:
        return False


def result(board, stone):
    """Shared rows are harmless to some ways of copying a board, so they are tried and not refused."""
    answer = try_actions(board, stone)
    if answer != RIGHT or any(map(any, board)) or not has_shared_rows():
        return answer
    answer = try_actions([board[0]] * 3, stone)
    return answer if answer == RIGHT else answer + "; the rows of initial_state() are all the same list"


def try_actions(board, stone):
    """Tries every cell, and some that are off the board. The first that goes wrong is the answer."""
    for action in CELLS + OFF_BOARD:
        row, column = action
        is_free = action in CELLS and board[row][column] is None
        given = [board[0][:]] * 3 if board[0] is board[1] else [cells[:] for cells in board]
        try:
            answer = module.result(given, action)
        except Exception as error:
            if not is_free:
                continue
            if isinstance(error, (NotImplementedError, ModuleNotFoundError)):
                raise
            return f"!raised {describe(error)} for the free cell {action}"
        if not is_free:
            why = "is taken" if action in CELLS else "is off the board"
            return f"?returned {shown(answer)} for {action}, which {why}, but should raise an exception"
        if given != board:
            return f"?changed the board that it was given for {action}, but should leave that as it was"
        expected = [cells[:] for cells in board]
        expected[row][column] = stone
        if not equals(answer, expected):
            return f"?returned {shown(answer)} for {action}, but should return {expected}"
    return RIGHT


def call(name, text, expected=None):
    board = [[None if cell == "." else cell for cell in row] for row in text.split("/")]
    if expected is None:
        return move(board) if name == "minimax" else winner(board)
    if name == "initial_state":
        return compare(module.initial_state(), expected)
    if name == "result":
        return result(board, literal(expected))
    return compare(getattr(module, name)(board), expected)


def ask(question):
    if question == "defined":
        return " ".join(filter(is_defined, FUNCTIONS))
    words = question.split(" ", 2)
    try:
        return call(*words)
    except NotImplementedError as error:
        *_, (innermost, _) = traceback.walk_tb(error.__traceback__)
        if innermost.f_code.co_name != words[0]:
            raise
        return "!still raises NotImplementedError"


def course_file(tree, needed):
    module.__file__ = NAME
    sys.path.insert(0, FOLDER)
    may_lack_it = needed == "minimax"
    functions = {node.name for node in tree.body if isinstance(node, ast.FunctionDef)}
    if binds(tree, needed) or (may_lack_it and functions.intersection(ONLY_IN_ASSIGNMENT)):
        run(compile(tree, NAME, "exec"), module.__dict__)
    if not takes(getattr(module, needed, None), 1) and not (may_lack_it and is_assignment()):
        agent = "for a ConnectX agent give --game connect4; " if may_lack_it else ""
        raise NotGraded(f"expected CS50's {needed}(board); {agent}other code needs an adapter, as in docs/adapters.md")
    return ask


serve(course_file, RandomWatch())
