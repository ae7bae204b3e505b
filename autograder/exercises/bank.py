"""The exercises on disk. Paths carry the numbers, so there is no manifest."""

import hashlib
import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from autograder.errors import UsageError
from autograder.exercises.importing import read_text, with_imports

PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the book's exercises inside the package; a checkout keeps them beside it.
BOOK = PACKAGE / "bank" if (PACKAGE / "bank").is_dir() else PACKAGE.parent / "solutions"
NOT_ANSWERS = ("examples", "figure")

_FILE_NAME = re.compile(r"ex_([a-z][a-z0-9]*|[1-9]\d*)_(\d+)\.py")
_RANGE = re.compile(r"(\w+)\.(\d+)(?:-(?:\1\.)?(\d+))?")


@dataclass(frozen=True)
class Exercise:
    """One exercise. Its outline is scanned, not imported, so that a large bank lists at once."""

    chapter: str
    number: int
    path: Path
    root: Path

    @property
    def id(self) -> str:
        return f"{self.chapter}.{self.number}"

    @property
    def order(self) -> tuple[bool, str, int]:
        """The book's chapters come first, then an instructor's named ones."""
        return not self.chapter.isdigit(), self.chapter.zfill(3), self.number

    @property
    def laws_path(self) -> Path:
        return self.path.with_name(f"test_{self.path.name}")

    @property
    def symbols_path(self) -> Path:
        return self.path.with_name(self.path.name.replace("ex_", "symbols_", 1))

    @cached_property
    def source(self) -> str:
        return read_text(self.path)

    @cached_property
    def title(self) -> str:
        found = re.search(r"^r?(?:\"\"\"|''')\s*(\S.*)", self.source, re.MULTILINE)
        if not found:
            raise UsageError(f"{self.path}: it must start with a docstring: a title, then the task")
        return found[1].rstrip("\"'. ")

    @cached_property
    def functions(self) -> tuple[str, ...]:
        names = re.findall(r"^def ([A-Za-z]\w*)\(", self.source, re.MULTILINE)
        return tuple(name for name in names if name not in NOT_ANSWERS)

    @cached_property
    def points(self) -> int:
        found = re.findall(r"^@law\(points=(\d+)\)", read_text(self.laws_path), re.MULTILINE)
        return sum(map(int, found))

    @cached_property
    def files(self) -> dict[str, str]:
        """Every source in the bank that a verdict depends on, by path from the bank's root."""
        return self._by_name(with_imports(self.path, self.laws_path))

    @cached_property
    def symbol_files(self) -> dict[str, str]:
        """Likewise for the checking of derivations; empty if it declares no symbols."""
        return self._by_name(with_imports(self.symbols_path) if self.symbols_path.exists() else {})

    def _by_name(self, texts: dict[Path, str]) -> dict[str, str]:
        return {path.relative_to(self.root).as_posix(): text for path, text in texts.items()}

    @cached_property
    def digest(self) -> str:
        return hashlib.sha256(repr(self.files).encode()).hexdigest()


class Bank:
    """The book's exercises, and those in an instructor's own folders."""

    def __init__(self, folders: Iterable[Path] | None = None) -> None:
        self.roots = list(dict.fromkeys([BOOK, *(Path(f).resolve() for f in folders or ())]))
        found: dict[str, Exercise] = {}
        for root in self.roots:
            if not root.is_dir():
                raise UsageError(f"{root}: no such folder of exercises")
            for path in [*root.glob("ex_*.py"), *root.glob("*/ex_*.py")]:
                name = _FILE_NAME.fullmatch(path.name)
                if not name:
                    raise UsageError(f"{path}: name it like ex_4_27.py or ex_hw_01.py")
                exercise = Exercise(name[1], int(name[2]), path, root)
                if exercise.id in found:
                    other = found[exercise.id].path
                    raise UsageError(f"{path}: exercise {exercise.id} exists already, in {other}")
                found[exercise.id] = exercise
        self.exercises = sorted(found.values(), key=lambda exercise: exercise.order)

    @cached_property
    def owners(self) -> dict[str, Exercise]:
        """The exercise that asks for each function."""
        return {name: exercise for exercise in self.exercises for name in exercise.functions}

    def select(self, which: str | None) -> list[Exercise]:
        """The exercises named by `ch04` or `4.4,4.7-4.9`, in book order; all of them for None."""
        if which is None:
            return self.exercises
        parts = re.sub(r"\s*[-–]\s*", "-", which.lower()).replace(",", " ").split()
        chosen = {exercise for part in parts or [""] for exercise in self._match(part)}
        return [exercise for exercise in self.exercises if exercise in chosen]

    def _match(self, part: str) -> list[Exercise]:
        if span := _RANGE.fullmatch(part):
            first, last = int(span[2]), int(span[3] or span[2])
            chapter = {e.number: e for e in self.exercises if e.chapter == span[1]}
            if first in chapter and last in chapter and first <= last:
                return [e for number, e in chapter.items() if first <= number <= last]
        else:
            name = re.sub(r"^(?:ch)?0*(?=\d+$)", "", part)
            if matches := [e for e in self.exercises if name in (e.chapter, "all")]:
                return matches
        raise UsageError(
            f"unknown exercise {part!r}: write ch04 or 4.4,4.7-4.9 ('prml list' shows them all)"
        )
