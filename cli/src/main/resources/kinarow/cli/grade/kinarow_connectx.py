"""Calls a ConnectX agent as Kaggle does. The arguments are the game's width, height and k, and who starts.

A question is a board. Kaggle loads an agent anew for each game, and no two boards are of one game, so it is loaded anew
for each.
"""

import inspect
import os
import sys
import time

from kinarow_host import FOLDER, NAME, NotGraded, RandomWatch, answer, is_own_module, run, say, serve, shown, takes

SECONDS_A_MOVE = 2
SECONDS_MORE_A_GAME = 60


class Struct(dict):
    """Read by key or by attribute, also after it has been copied."""

    __setattr__ = dict.__setitem__

    def __getattr__(self, key):
        if key not in self:
            raise AttributeError(key)
        return self[key]


def forget_own_modules():
    """They may remember a game as well as the agent's file can."""
    for name, module in list(sys.modules.items()):
        start = os.path.join(FOLDER, name.partition(".")[0])
        path = str(getattr(module, "__dict__", {}).get("__file__"))
        if path == start + ".py" or (path.startswith(start + os.sep) and path.endswith(".py")):
            del sys.modules[name]


def load_callables(code):
    """The last is the agent. Its folder is on the path while it loads, and no longer."""
    scope = {}
    sys.path.append(FOLDER)
    try:
        run(code, scope)
    finally:
        sys.path.reverse()
        sys.path.remove(FOLDER)
        sys.path.reverse()
    return [(name, value) for name, value in scope.items() if callable(value)]


def argument_count(agent):
    return min(2, agent.__code__.co_argcount) if hasattr(agent, "__code__") else 2


def move(agent, observation, configuration):
    start = time.monotonic()
    try:
        column = agent(*[observation, configuration][: argument_count(agent)])
    except ModuleNotFoundError as error:
        if not is_own_module(error.name):
            raise
        return f"!imported {error.name} during a move, but Kaggle has the file's folder on sys.path only while it loads"
    if time.monotonic() - start > SECONDS_A_MOVE:
        say(
            f"#a move took longer than the {SECONDS_A_MOVE} s that Kaggle allows;"
            f" there an agent loses once it has used {SECONDS_MORE_A_GAME} s more in a game"
        )
    if column is None:
        return "0"  # Kaggle fills in this default.
    if isinstance(column, int) and not isinstance(column, bool) and column >= 0:
        return str(int(column))
    return f"?returned {shown(column)} ({type(column).__name__}), but Kaggle takes only a plain int from 0"


def require_agent(callables, ask, openings):
    if not callables:
        raise NotGraded("expected a ConnectX agent, but the file has no function")
    name, agent = callables[-1]
    chosen = f"Kaggle takes a file's last callable for its agent, and here that is {name}"
    if inspect.isclass(agent):
        raise NotGraded(f"{chosen}, which is a class; end the file with a function (observation, configuration)")
    if not takes(agent, argument_count(agent)):
        raise NotGraded(f"{chosen}, which cannot be called with (observation, configuration)")
    # A helper that stands last may take two arguments too. Only a call shows that it is no agent.
    first_parameter = "".join(agent.__code__.co_varnames[:1]) if hasattr(agent, "__code__") else ""
    if len(callables) > 1 and not first_parameter.startswith("obs"):
        replies = [answer(ask, board) for board in openings]
        if all(reply.startswith("!") for reply in replies):
            raise NotGraded(f"{chosen}, which makes the first move for neither side: it {replies[0][1:]}")
        say(f"#{chosen}")


def connectx(tree, width, height, k, first):
    code = compile(tree, NAME, "exec")

    def ask(text):
        board = [0 if cell == "." else 1 if cell == first else 2 for cell in text.replace("/", "")]
        step = len(board) - board.count(0)
        observation = Struct(board=board, mark=1 + step % 2, step=step, remainingOverageTime=SECONDS_MORE_A_GAME)
        configuration = Struct(rows=int(height), columns=int(width), inarow=int(k), episodeSteps=1000)
        configuration.update(actTimeout=SECONDS_A_MOVE, timeout=SECONDS_A_MOVE, agentTimeout=60, runTimeout=1200)
        configuration.update(__raw_path__=NAME)
        forget_own_modules()
        return move(load_callables(code)[-1][1], observation, configuration)

    empty = "." * (int(width) * int(height))
    require_agent(load_callables(code), ask, [empty, empty[1:] + first])
    return ask


serve(connectx, RandomWatch())
