"""What the Python hosts share: each loads a user's file as one platform does, and answers each line with a line.

The arguments are a copy of the file, its name, and whatever the host needs. The first line says that the file has
loaded. A line that is no answer starts with "!" for an error on that question, "?" for a value that is no answer, "!!"
for an error that ends it all, "!?" for what was looked for where there is no validator, or "#" for a note. A line "~"
says that the file has drawn a random number.
"""

import ast
import gc
import inspect
import io
import os
import pickle
import random
import sys
import traceback

COPY, NAME, *ARGUMENTS = sys.argv[1:]
FOLDER = os.path.dirname(os.path.abspath(NAME))
sys.argv = [NAME]

# The file keeps the standard streams, which lead nowhere; the host talks through copies of them.
QUESTIONS = os.fdopen(os.dup(0), encoding="utf-8")
OUT = os.fdopen(os.dup(1), "w", encoding="utf-8", errors="replace", buffering=1)
for stream in (0, 1, 2):
    os.dup2(os.open(os.devnull, os.O_RDWR), stream)


class NotGraded(BaseException):
    """The file cannot be graded, through no fault of its answers."""


def say(line):
    print(line, file=OUT)


def place(frames):
    lines = [frame.lineno for frame in frames if frame.filename == NAME]
    return f" ({NAME}:{lines[-1]})" if lines else ""


def describe(error):
    text = " ".join(f"{type(error).__name__}: {error}".split())[:300]
    return text + place(traceback.extract_tb(error.__traceback__))


def shown(value):
    return " ".join(repr(value).split())[:100]


def binds(tree, wanted):
    """Whether the source defines, assigns or imports a name. Running a file that does not may start a whole game."""
    return any(wanted in (getattr(node, part, None) for part in ("name", "asname", "id")) for node in ast.walk(tree))


def takes(function, count):
    """Whether it can be called with so many arguments, as far as its signature tells."""
    try:
        inspect.signature(function).bind(*range(count))
    except TypeError:
        return False
    except ValueError:
        pass
    return True


def is_own_module(name):
    path = os.path.join(FOLDER, (name or "?").partition(".")[0])
    return os.path.isfile(path + ".py") or os.path.isdir(path)


def require_nothing_missing(error):
    if isinstance(error, ModuleNotFoundError) and not is_own_module(error.name):
        raise NotGraded(f"it imports {error.name}, which is neither installed nor in the file's folder")


class NoInput(io.StringIO):
    """Stands for standard input while a file loads. It raises nothing, since a game's loop would catch that."""

    def readline(self, *_):
        say(
            f"!!the file starts its own game, or asks for other input, when it is loaded{place(traceback.extract_stack())};"
            ' put that under if __name__ == "__main__"'
        )
        os._exit(0)

    read = readline


def run(code, scope):
    """Runs the file's top level."""
    real_input, sys.stdin = sys.stdin, NoInput()
    try:
        exec(code, scope)
    finally:
        sys.stdin = real_input


class RandomWatch:
    """Says once that the file has drawn a random number, from Python's generators or NumPy's."""

    def __init__(self):
        self.is_said = False
        self.looks = 0
        self.generators = []
        for owner in (random, random.Random, random.SystemRandom):
            for name in ("random", "getrandbits"):
                setattr(owner, name, self.watched(getattr(owner, name)))

    def watched(self, draw):
        def watched_draw(*arguments):
            if not self.is_said and not is_importing():
                self.say()
            return draw(*arguments)

        return watched_draw

    def look_at_numpy(self):
        """Its generators cannot be wrapped, so this looks at their states."""
        module = sys.modules.get("numpy.random")
        if self.is_said or not hasattr(module, "BitGenerator"):
            return
        # Until it is drawn from, NumPy's own generator stands at the end of its block of 624 numbers.
        if module.get_state()[2] < 623 or any(state != pickle.dumps(each.state) for each, state in self.generators):
            self.say()
        self.looks += 1
        # A search of all objects is slow, so it is done ever less often.
        if self.looks & (self.looks - 1) == 0:
            found = [each for each in gc.get_objects() if issubclass(type(each), module.BitGenerator)]
            self.generators = [(each, pickle.dumps(each.state)) for each in found]

    def say(self):
        self.is_said = True
        say("~")


def is_importing():
    """A package may draw numbers as it loads, which says nothing about the file that imports it."""
    return any("importlib" in frame.f_code.co_filename for frame, _ in traceback.walk_stack(sys._getframe()))


def load(host, source):
    try:
        return host(ast.parse(source, NAME), *ARGUMENTS)
    except NotGraded:
        raise
    except BaseException as error:
        if isinstance(error, SyntaxError) and error.filename == NAME:
            code = (source.splitlines() + [""] * (error.lineno or 1))[(error.lineno or 1) - 1].strip()[:160]
            is_print = "call to 'print'" in error.msg
            cause = "this is Python 2's print statement; remove it, or write print(...)" if is_print else error.msg
            raise NotGraded(f"the solution does not compile\t{NAME}:{error.lineno}: {type(error).__name__}: {cause}\t    {code}")
        require_nothing_missing(error)
        raise NotGraded("the solution failed while loading: " + describe(error))


def answer(ask, question):
    try:
        return ask(question)
    except NotGraded:
        raise
    except BaseException as error:
        require_nothing_missing(error)
        return "!raised " + describe(error)


def serve(host, watch=None):
    """The host takes the file's tree and the arguments, and returns a function from a question to a line."""
    with open(COPY, encoding="utf-8") as file:
        source = file.read()
    try:
        ask = load(host, source)
        say("loaded")
        if watch:
            watch.look_at_numpy()
        for question in QUESTIONS:
            line = answer(ask, question.strip())
            if watch:
                watch.look_at_numpy()
            say(line)
    except NotGraded as reason:
        say(f"!!{reason}")
