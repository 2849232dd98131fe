"""Calls a ConnectX agent as Kaggle does. The arguments are the game's width, height and k, and who starts.

A question is a board. Kaggle loads an agent anew for each game, so it is loaded anew for each board, unless the word
"next" before it says that the game goes on.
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


class Seat:
    """An agent in one game."""

    def __init__(self, code):
        forget_own_modules()
        _, self.agent = load_callables(code)[-1]
        self.seconds_left = SECONDS_MORE_A_GAME

    def move(self, observation, configuration):
        observation.remainingOverageTime = self.seconds_left
        start = time.monotonic()
        try:
            column = self.agent(*[observation, configuration][: argument_count(self.agent)])
        except ModuleNotFoundError as error:
            if not is_own_module(error.name):
                raise
            return f"!imported {error.name} during a move, but Kaggle has its folder on sys.path only while it loads"
        over = time.monotonic() - start - SECONDS_A_MOVE
        if over > 0:
            self.seconds_left -= over
            say(
                f"#a move took longer than the {SECONDS_A_MOVE} s that Kaggle allows;"
                f" an agent loses once it has used {SECONDS_MORE_A_GAME} s more in a game"
            )
        if self.seconds_left < 0:
            return f"!used up the {SECONDS_MORE_A_GAME} s more that Kaggle allows in a game"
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
    seat = None

    def ask(question):
        nonlocal seat
        goes_on, _, text = question.rpartition(" ")
        board = [0 if cell == "." else 1 if cell == first else 2 for cell in text.replace("/", "")]
        step = len(board) - board.count(0)
        observation = Struct(board=board, mark=1 + step % 2, step=step)
        configuration = Struct(rows=int(height), columns=int(width), inarow=int(k), episodeSteps=1000)
        configuration.update(actTimeout=SECONDS_A_MOVE, timeout=SECONDS_A_MOVE, agentTimeout=60, runTimeout=1200)
        configuration.update(__raw_path__=NAME)
        if not goes_on:
            seat = Seat(code)
        return seat.move(observation, configuration)

    empty = "." * (int(width) * int(height))
    require_agent(load_callables(code), ask, [empty, empty[1:] + first])
    return ask


serve(connectx, RandomWatch())
