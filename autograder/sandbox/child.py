"""The main loop of a student's process. Nothing that it says is trusted."""

import os
import random
import warnings
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import numpy.random

from autograder.plain import Remark, as_result, pack, unpack, unpack_writable
from autograder.sandbox import frames
from autograder.sandbox.calling import TooLarge, answer
from autograder.sandbox.limits import MB, Limits
from autograder.sandbox.program import MAX_NOTES, Program


class Child:
    def __init__(self, incoming: int, outgoing: int) -> None:
        self.incoming = open(incoming, "rb")  # noqa: SIM115
        self.outgoing = open(outgoing, "wb")  # noqa: SIM115
        self.pid = os.getpid()

    def send(self, tag: bytes, body: bytes = b"") -> None:
        if os.getpid() != self.pid:  # A fork of theirs has come back into our loop.
            os._exit(0)
        self.outgoing.write(frames.frame(tag, body))
        self.outgoing.flush()

    def serve(self) -> None:
        self.send(frames.READY)
        program = self._load(**unpack(frames.read_frame(self.incoming)[1]))
        max_bytes = int(program.limits.result_mb * MB)
        while True:
            tag, body = frames.read_frame(self.incoming)
            if tag == frames.BEGIN:
                program.printed.text = ""
            elif tag == frames.GET_PRINTED:
                self.send(frames.PRINTED, program.printed.text.encode(errors="replace"))
            else:
                self._reply(program, body, max_bytes)

    def _reply(self, program: Program, request: bytes, max_bytes: int) -> None:
        try:
            reply = answer(request, program.answers, program.describe, max_bytes)
            if len(reply) > max_bytes:
                raise TooLarge
            self.send(frames.REPLY, reply)
        except MemoryError:
            self.send(frames.LIMIT, b"memory_mb")
        except TooLarge:
            self.send(frames.LIMIT, b"result_mb")

    def _load(
        self,
        statements: list[Any],
        sources: dict[str, str],
        files: dict[str, bytes],
        wanted: list[str],
        supplied: list[str],
        limits: list[float],
    ) -> Program:
        for name, content in files.items():
            Path(name).parent.mkdir(parents=True, exist_ok=True)
            Path(name).write_bytes(content)
        warnings.simplefilter("ignore")
        random.seed(0)
        np.random.seed(0)
        program = Program(sources, wanted, Limits(*limits))
        program.load(statements, lambda index: self.send(frames.RUNNING, index.to_bytes(4)))
        for number, name in enumerate(supplied):
            program.replace(name, self._remote(number))
        failures = list(program.failures.items())[:MAX_NOTES]
        self.send(frames.LOADED, pack([list(program.answers), program.notes, failures]))
        return program

    def _remote(self, number: int) -> Callable[..., Any]:
        """An earlier exercise's right answer, worked out in another process."""

        def call(*args: Any, **kwargs: Any) -> Any:
            self.send(frames.USE, number.to_bytes(2) + pack([args, kwargs]))
            (value,) = unpack_writable(frames.read_frame(self.incoming)[1])
            if isinstance(value, Remark):
                raise ValueError("the earlier exercise's function does not take these arguments")
            return as_result(value)

        return call


def run(incoming: int, outgoing: int) -> None:
    """Never returns: nothing that the student registered may run at exit."""
    try:
        Child(incoming, outgoing).serve()
    finally:
        os._exit(1)
