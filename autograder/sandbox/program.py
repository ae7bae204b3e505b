"""A student's program inside its process: runs the statements and keeps track of the answers."""

import dis
import errno
import marshal
import os
import re
import sys
import traceback
from collections.abc import Callable
from pathlib import Path
from types import FunctionType, ModuleType
from typing import Any

from autograder.sandbox.limits import Limits
from autograder.sandbox.notebook import NotDrawn, Printed, Shell, notebook_builtins

MAX_FRAMES = 4
MAX_NOTES = 50
_RETURNS = {code for name, code in dis.opmap.items() if name.startswith("RETURN_")}


def _is_stub(function: Any) -> bool:
    return (
        isinstance(function, FunctionType)
        and function.__code__.co_names == ("NotImplementedError",)
        and _RETURNS.isdisjoint(function.__code__.co_code[::2])
    )


class Program:
    def __init__(self, sources: dict[str, str], wanted: list[str], limits: Limits) -> None:
        self.sources, self.wanted, self.limits = sources, wanted, limits
        self.folder = os.getcwd()
        self.answers: dict[str, Callable[..., Any]] = {}
        self.notes: list[tuple[int, str]] = []
        self.failures: dict[int, str] = {}
        self._from_library: set[str] = set()
        self._running = 0

        self.printed = Printed(int(limits.output_kb * 1000))
        sys.stdout = sys.stderr = self.printed
        sys.argv = ["submission.py"]
        sys.path.insert(0, self.folder)
        self._our_main = sys.modules["__main__"]
        sys.modules["__main__"] = ModuleType("__main__")
        self.namespace = vars(sys.modules["__main__"])
        self.namespace["__file__"] = os.path.join(self.folder, sys.argv[0])
        shell = Shell(self.namespace, self._note)
        self.namespace["__builtins__"] = notebook_builtins(self.printed, shell)

    def load(self, statements: list[Any], announce: Callable[[int], None]) -> None:
        """Each statement is (index, kind, function, code)."""
        too_early = []
        for statement in statements:
            announce(statement[0])
            if isinstance(self._run(*statement), NameError):
                too_early.append(statement)
        # Cells get reordered, so what a definition or a constant needed may exist by now.
        for index, kind, function, code in too_early:
            if kind != "other" and function not in self.answers:
                announce(index)
                del self.failures[index]
                self._run(index, kind, function, code)

    def _note(self, text: str) -> None:
        if len(self.notes) < MAX_NOTES:
            self.notes.append((self._running, text))

    def _run(self, index: int, kind: str, function: str, code: bytes) -> BaseException | None:
        self._running, failure = index, None
        try:
            exec(marshal.loads(code), self.namespace)
        except NotDrawn:
            pass
        except BaseException as error:
            self.failures[index] = self._cause(error)
            failure = error.with_traceback(None)
        for name in self.wanted:
            if self.namespace.get(name) is not self.answers.get(name):
                self._settle(name, kind)
        return failure

    def _settle(self, name: str, kind: str) -> None:
        """The last real definition counts: not a stub, a scratch value, or a library's namesake."""
        value: Any = self.namespace.get(name)
        from_library = kind == "import" and not self._is_theirs(value)
        if name in self._from_library and _is_stub(value):
            self._from_library.remove(name)
            del self.answers[name]
        is_real = callable(value) and not _is_stub(value)
        had_own = name in self.answers and name not in self._from_library
        if is_real and not (from_library and had_own):
            if had_own:
                self._note(f"{name} is defined again, and the last definition counts")
            self.answers[name] = value
            (self._from_library.add if from_library else self._from_library.discard)(name)
        elif name in self.answers:
            self._note(f"this would replace your {name}, so the definition above counts")
            self.namespace[name] = self.answers[name]

    def _is_theirs(self, value: Any) -> bool:
        return isinstance(value, FunctionType) and value.__code__.co_filename.startswith(
            self.folder
        )

    def replace(self, name: str, function: Callable[..., Any]) -> None:
        """Wherever the answers look for `name`, they find `function`."""
        self.namespace[name] = function
        for answer in self.answers.values():
            if self._is_theirs(answer):
                answer.__globals__[name] = function

    def _cause(self, error: BaseException) -> str:
        if isinstance(error, MemoryError):
            return f"MemoryError: it {self.limits.exceeded('memory_mb')}"
        try:
            text = f"{type(error).__name__}: {error}".removesuffix(": ")
        except BaseException:
            text = type(error).__name__
        # Addresses and the folder's name differ from run to run; a message must not.
        text = re.sub(r" at 0x[0-9a-fA-F]+", "", text[:1000]).replace(self.folder + os.sep, "")
        if isinstance(error, SystemExit):
            return f"{text} (it called sys.exit)"
        if isinstance(error, EOFError):
            return f"{text} (nobody is there to answer input())"
        limit = {errno.EAGAIN: "processes", errno.EFBIG: "scratch_mb", errno.ENOMEM: "memory_mb"}
        if isinstance(error, OSError) and error.errno in limit:
            return f"{text}: it {self.limits.exceeded(limit[error.errno])}"
        if isinstance(error, PermissionError):
            return f"{text} (graded code has only its own folder, and no network)"
        return text

    def describe(self, error: BaseException) -> str:
        """A traceback with the student's frames and none of ours."""
        frames = []
        for frame, line in traceback.walk_tb(error.__traceback__):
            file, text = frame.f_code.co_filename, None
            if file in self.sources:
                text = self.sources[file]
            elif file.startswith(self.folder) and os.path.isfile(file):
                text = Path(file).read_text(encoding="utf-8", errors="replace")
                file = os.path.relpath(file, self.folder)
            if text is not None:
                code = "".join(text.split("\n")[(line or 1) - 1 : line]).strip()[:200]
                frames.append(f"  {file}, line {line}, in {frame.f_code.co_name}\n    {code}")
        return "\n".join([*list(dict.fromkeys(frames))[-MAX_FRAMES:], f"-> {self._cause(error)}"])
