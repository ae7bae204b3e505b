"""Runs the visible examples of the exercises on a student's own file. They give no marks.

This file is copied into the student's repository, so it imports nothing of the grader.

    python visible_checks.py FILE
"""

import ast
import json
import re
import sys
import traceback
from pathlib import Path
from typing import Any

import numpy as np
from IPython.core.interactiveshell import InteractiveShell


def code_cells(path: Path) -> list[str]:
    text = path.read_text(encoding="utf-8-sig")
    if path.suffix.lower() == ".py":
        return re.split(r"^# %%.*", text, flags=re.MULTILINE)
    cells = json.loads(text)["cells"]
    return ["".join(cell["source"]) for cell in cells if cell["cell_type"] == "code"]


def load(path: Path) -> dict[str, Any]:
    """As in grading, a statement that fails costs only itself."""
    shell = InteractiveShell.instance()
    shell.user_ns["__file__"] = str(path)
    sys.path.insert(0, str(path.parent))
    for number, cell in enumerate(code_cells(path), start=1):
        try:
            statements = ast.parse(shell.transform_cell(cell), f"cell {number}").body
        except SyntaxError as error:
            print(f"Left out cell {number}: {error}")
            continue
        for statement in statements:
            if ast.unparse(statement).startswith("with example("):
                continue  # They are run below, even if the student has deleted them here.
            try:
                exec(compile(ast.Module([statement], []), f"cell {number}", "exec"), shell.user_ns)
            except (Exception, SystemExit) as error:
                print(f"Left out cell {number}, line {statement.lineno}: {error!r}")
    return shell.user_ns


def verdict(functions: list[str], example: str, answers: dict[str, Any]) -> str:
    if absent := [name for name in functions if name not in answers]:
        return f"not started (no function named {absent[0]})"
    try:
        exec(example, {**answers, "np": np})
    except NotImplementedError:
        return "not started"
    except (Exception, SystemExit) as error:
        return f"FAILED\n{''.join(traceback.format_exception_only(error))}"
    return "ok"


def main(path: Path) -> int:
    examples = json.loads(Path(__file__).with_name("examples.json").read_bytes())
    try:
        answers = load(path)
    except (OSError, ValueError, KeyError) as error:
        print(f"{path} cannot be read: {error}")
        return 1
    passed = 0
    for number, exercise in examples.items():
        found = verdict(exercise["functions"], exercise["example"], answers)
        print(f"{number}: {found}")
        passed += found == "ok"
    print(f"{passed} of {len(examples)} examples pass. The marks come from other, hidden tests.")
    return int(passed < len(examples))


if __name__ == "__main__":
    sys.exit(main(Path(sys.argv[1]).resolve()))
