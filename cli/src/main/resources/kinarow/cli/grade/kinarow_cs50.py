"""Calls the functions of CS50 AI's tictactoe.py. The argument is the function that the file must have.

A question is a function's name and a board, or "has" and a function's name.
"""

import operator
import sys
import types

from kinarow_host import FOLDER, NAME, NotGraded, RandomWatch, binds, run, serve, shown, takes

OTHERWISE = {
    "minimax": "for a ConnectX agent give --game connect4; any other bot needs an adapter, as in docs/bots.md",
    "winner": "any other win check needs an adapter, run as '-- COMMAND'",
}


def minimax(function, board):
    move = function(board)
    if isinstance(move, (tuple, list)) and any(isinstance(part, (tuple, list)) for part in move):
        raise NotGraded(f"minimax returned {shown(move)}, as if with a value; it must return only (row, column)")
    try:
        row, column = map(operator.index, move)
    except (TypeError, ValueError):
        return f"?returned {shown(move)}, but expected (row, column)"
    return f"({row}, {column})" if min(row, column) >= 0 else f"?returned {shown(move)}, which is off the board"


def winner(function, board):
    answer = function(board)
    if answer is None:
        return "none"
    return answer if answer in ("X", "O") else f"!returned {shown(answer)} for X, O or None"


CALLS = {call.__name__: call for call in (minimax, winner)}


def course_file(tree, needed):
    module = sys.modules["tictactoe"] = types.ModuleType("tictactoe")
    module.__file__ = NAME
    sys.path.insert(0, FOLDER)
    if binds(tree, needed):
        run(compile(tree, NAME, "exec"), module.__dict__)

    def has(name):
        return takes(getattr(module, name, None), 1)

    if not has(needed):
        raise NotGraded(f"expected CS50's {needed}(board); {OTHERWISE[needed]}")

    def ask(question):
        name, text = question.split()
        if name == "has":
            return str(has(text))
        board = [[None if cell == "." else cell for cell in row] for row in text.split("/")]
        return CALLS[name](getattr(module, name), board)

    return ask


serve(course_file, RandomWatch())
