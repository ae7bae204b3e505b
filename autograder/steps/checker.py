"""Following a derivation from top to bottom: its definitions, its steps and its slips."""

import bisect
import re
from dataclasses import replace

from autograder.steps import consequences, cues, goals, limits
from autograder.steps.compare import Comparer
from autograder.steps.consequences import Slip
from autograder.steps.definitions import Name, as_name, define
from autograder.steps.equations import Equation, find_equations
from autograder.steps.formulas import Formula, number
from autograder.steps.judge import Finding, Judge
from autograder.steps.limits import Budget, Exhausted, Unread
from autograder.steps.model import World, compile_symbols
from autograder.steps.readings import Reading, read
from autograder.steps.report import Report, Step
from autograder.steps.symbols import Symbols
from autograder.steps.tokens import Tokens, show
from autograder.steps.vocabulary import Known, Meaning

_SHOWN_CHARACTERS = 160
_REMEMBERED_SLIPS = 3


class Checker:
    def __init__(self, markdown: str, symbols: Symbols) -> None:
        self.is_cut = len(markdown) > limits.MAX_CHARACTERS
        self.markdown = markdown[: limits.MAX_CHARACTERS]
        self.line_starts = [0, *(match.end() for match in re.finditer("\n", self.markdown))]
        self.model = compile_symbols(symbols)
        self.goal_worlds = goals.goal_worlds(self.model)
        self.vocabulary = self.model.vocabulary.copy()
        self.budget = Budget()
        self.comparer = Comparer(self.model, self.budget)
        self.judge = Judge(
            self.comparer, self.model.conventions, cues.mentions_index_cases(self.markdown)
        )
        self.readings: dict[Tokens, list[Reading]] = {}
        self.slips: list[Slip] = []
        self.assumed: int | None = None  # The line of a condition that later steps may rest on.
        self.aside: int | None = None  # That of a value such as a = 0, which governs one display.

    def report(self) -> Report:
        findings: list[tuple[Equation, Finding, int]] = []
        previous: Equation | None = None
        for equation in find_equations(self.markdown):
            if previous and previous.is_step and previous.math is not equation.math:
                self.aside = self.aside if previous.chain == equation.chain else None
            previous = equation
            finding = self.within_budget(equation)
            if equation.is_step:
                findings.append((equation, finding, len(self.vocabulary.spellings)))
        # "where u = ..." comes after the steps that use u.
        settled = [
            (equation, self.reconsider(equation, finding, known))
            for equation, finding, known in findings
        ]
        steps = [self.step(equation.sign.offset, finding) for equation, finding in settled]
        if self.is_cut:
            detail = f"Only the first {limits.MAX_CHARACTERS} characters are read."
            steps.append(self.step(len(self.markdown), Finding("unread", detail)))
        return Report(steps, self.arrives(settled))

    def line(self, offset: int) -> int:
        return bisect.bisect_right(self.line_starts, offset)

    def step(self, offset: int, finding: Finding) -> Step:
        line = self.line(offset)
        start = max(self.line_starts[line - 1], offset - _SHOWN_CHARACTERS // 2)
        if offset - self.line_starts[line - 1] < _SHOWN_CHARACTERS * 3 // 4:
            start = self.line_starts[line - 1]
        source = self.markdown[start : start + _SHOWN_CHARACTERS].partition("\n")[0].strip()
        return Step(line, finding.verdict, _printable(finding.detail[:1000]), _printable(source))

    def read(self, side: Tokens) -> list[Reading]:
        if side not in self.readings:
            self.readings[side] = read(side, self.vocabulary, self.budget)
        return self.readings[side]

    def within_budget(self, equation: Equation) -> Finding:
        self.budget.begin_step()
        try:
            self.budget.spend(20)
            return self.examine(equation)
        except Unread as problem:
            return Finding("unread", _sentence(str(problem)))
        except Exhausted:
            if name := as_name(equation.left) if equation.opens else None:
                self.judge.unsure.update(meaning.spelling.symbol for meaning in self.meanings(name))
            return Finding("unread", "It would take too long to check.")

    def examine(self, equation: Equation) -> Finding:
        try:
            lefts, rights = self.read(equation.left), self.read(equation.right)
            finding = self.judge.judge(equation, lefts, rights)
        except Unread as problem:
            finding = Finding("unread", _sentence(str(problem)))
        if finding.verdict == "holds":
            name = as_name(equation.left)
            if finding.detail and equation.opens and name and self.is_loose(name):
                # It is the exercise's symbol only at a special point.
                self.introduce(name, equation.right, equation, finding, False)
            return finding
        if otherwise := self.holds_if_cut_otherwise(equation):
            return otherwise
        if self.fixes_a_size(equation) and finding.is_condition:
            self.assumed = self.line(equation.sign.offset)
        if definition := self.take_as_definition(equation, finding):
            return definition
        if not equation.is_step:
            if finding.formulas and not self.is_index_range(equation):
                self.aside = self.line(equation.sign.offset)
            return finding
        if finding.is_condition and not self.is_index_range(equation):
            is_value = any(as_name(side) for side in (equation.left, equation.right))
            if is_value:
                self.aside = self.line(equation.sign.offset)
            else:
                self.assumed = self.line(equation.sign.offset)
        return self.blame(equation, finding) if finding.verdict == "fails" else finding

    def is_index_range(self, equation: Equation) -> bool:
        return show(equation.left) in self.vocabulary.ranges

    def fixes_a_size(self, equation: Equation) -> bool:
        return any(show(equation.left) == size.name for size in self.vocabulary.sizes)

    def confirm(self, left: Tokens, right: Tokens) -> Finding | None:
        try:
            return self.judge.confirm(self.read(left), self.read(right))
        except Unread:
            return None

    def holds_if_cut_otherwise(self, equation: Equation) -> Finding | None:
        found = (self.confirm(left, right) for left, right in equation.alternatives)
        return next(filter(None, found), None)

    def reconsider(self, equation: Equation, finding: Finding, known: int) -> Finding:
        later = self.vocabulary.spellings[: len(self.vocabulary.spellings) - known]
        if finding.verdict == "holds" or all(spelling.symbol.slip for spelling in later):
            return finding
        if finding.verdict == "unread" and finding.is_definition:
            return finding
        self.budget.begin_step()
        try:
            second = self.confirm(equation.left, equation.right)
        except Exhausted:
            return finding
        return second if second and second.verdict == "holds" else finding

    # Definitions

    def meanings(self, name: Name) -> tuple[Meaning, ...]:
        first, *rest = self.vocabulary.recognise(name.tokens)
        if not isinstance(first, Known) or rest:
            return ()
        return tuple(meaning for meaning in first.meanings if not meaning.components)

    def is_new(self, name: Name) -> bool:
        """Not a known symbol, nor a known function or factor with a bracket after it."""
        first = self.vocabulary.recognise(name.tokens)[0]
        if isinstance(first, Known):
            is_probability = first.text == "p" and len(name.tokens) > 1
            return is_probability or all(meaning.components for meaning in first.meanings)
        return show(name.tokens) not in self.vocabulary.ranges

    def is_loose(self, name: Name) -> bool:
        # An alias such as z for a is a letter that the student may want for something else.
        is_letter = len(show(name.tokens)) == 1
        return any(
            spelling.symbol.loose or (spelling.is_alias and is_letter)
            for spelling, *_ in self.meanings(name)[:1]
        )

    def take_as_definition(self, equation: Equation, finding: Finding) -> Finding | None:
        """A new name is being defined. So is an old one, if the words or the exercise allow it."""
        is_announced = cues.defines(equation)
        name, last = as_name(equation.left), as_name(equation.right)
        if last and self.is_new(last) and not (name and self.is_new(name)) and not finding.formulas:
            return self.introduce(last, equation.left, equation, finding, is_announced)
        if not equation.opens or not name:
            return None
        if self.is_new(name) and (
            is_announced or not finding.formulas or name.tokens[0].text in "eπI"
        ):
            return self.introduce(name, equation.right, equation, finding, is_announced)
        if self.meanings(name) and (self.is_loose(name) or is_announced or not equation.is_step):
            # It may be a slip all the same, so it never counts as holding.
            return self.introduce(name, equation.right, equation, finding, False)
        return None

    def introduce(
        self, name: Name, body: Tokens, equation: Equation, finding: Finding, is_announced: bool
    ) -> Finding:
        old = [meaning.spelling.symbol for meaning in self.meanings(name)]
        if old and not equation.is_step:
            self.aside = self.line(equation.sign.offset)
        if not self.learn(name, body):
            self.judge.unsure.update(old)
            return Finding(
                "unread", finding.detail if finding.verdict == "unread" else "", is_definition=True
            )
        # What the exercise builds on the old meaning is no longer what the student has in mind.
        if equation.is_step or cues.defines(equation):
            self.judge.outdated.update(old)
        label = show(name.tokens)
        formula = self.vocabulary.spellings[0].symbol.body
        is_lagrangian = bool(formula and self.judge.adopt(formula))
        if is_announced or is_lagrangian or (not old and self.names_a_loose_symbol(body)):
            return Finding("holds", f"It defines `{label}`.", is_definition=True)
        return Finding(
            "unread", f"It is taken as your definition of `{label}`.", is_definition=True
        )

    def names_a_loose_symbol(self, body: Tokens) -> bool:
        """Whether it is, say, the exercise's log likelihood under another name."""
        loose = [s.symbol.body for s in self.model.vocabulary.spellings if s.symbol.loose]
        try:
            formula = self.read(body)[0].formula
        except Unread:
            return False
        world = self.judge.worlds()[0]
        return any(self.comparer.alike(formula, known, world) for known in loose if known)

    def learn(self, name: Name, body: Tokens, slip: int = 0) -> bool:
        """A new meaning is added to the old ones: a later step may be right under either."""
        learnt = len(self.vocabulary.spellings) - len(self.model.vocabulary.spellings)
        if learnt >= limits.MAX_DEFINITIONS:
            return False
        try:
            spellings = define(name, body, self.vocabulary, self.budget, self.judge.plausible)
        except Unread:
            return False
        for spelling, doubt in spellings:
            spelling.symbol.loose, spelling.symbol.slip = not slip, slip
            if doubt:
                self.judge.unsure.add(spelling.symbol)
        self.vocabulary.spellings[:0] = [spelling for spelling, _ in spellings]
        self.readings.clear()
        return True

    # Slips

    def blame(self, equation: Equation, finding: Finding) -> Finding:
        """A step that is false is still not at fault if it rests on an earlier line."""
        assert finding.formulas
        line = self.line(equation.sign.offset)
        if self.assumed:
            return Finding("unread", f"It may rest on the condition on line {self.assumed}.")
        if self.aside:
            return Finding("unread", f"It may rest on what line {self.aside} supposes.")
        cause = next((slip for slip in self.slips if self.follows(equation, finding, slip)), None)
        slip = Slip(cause.line if cause else line, equation.left, equation.right, finding.formulas)
        self.slips = [slip, *self.slips][:_REMEMBERED_SLIPS]
        if (name := as_name(equation.head)) and self.meanings(name):
            self.learn(name, equation.right, slip.line)
        if cause:
            return Finding("unread", f"It follows from the slip on line {cause.line}.")
        return finding

    def follows(self, equation: Equation, finding: Finding, slip: Slip) -> bool:
        assert finding.formulas
        for mended in consequences.substitutions(equation.right, slip):
            if self.confirm(equation.left, mended):
                return True
        if any(side.reaches & self.model.multipliers for side in slip.formulas):
            # The multiplier's sign was lost, and the rest is right for the other convention.
            unsettled = replace(self.judge, conventions=self.model.conventions)
            left, right = finding.formulas
            if unsettled.confirm([Reading(left)], [Reading(right)]):
                return True
        if finding.formulas[1] == number(0) and not equation.opens:
            # A wrong derivative is set to zero.
            return bool(self.confirm(equation.head, equation.right))
        # Within a chain, a step that undoes a slip is a slip too.
        return equation.opens and any(
            consequences.follows(finding.formulas, slip, self.comparer, world)
            for world in self.judge.worlds()
        )

    def arrives(self, findings: list[tuple[Equation, Finding]]) -> bool | None:
        if not self.model.goals:
            return None
        broken = {equation.chain for equation, finding in findings if finding.verdict == "fails"}
        established: dict[Formula, None] = {}
        for equation, finding in findings:
            if finding.verdict == "holds" and finding.formulas and equation.chain not in broken:
                established |= dict.fromkeys(finding.formulas)

        def world(form: tuple[Formula, Formula]) -> World:
            return self.goal_worlds[form]._replace(convention=self.judge.conventions[0])

        self.budget.begin_step()
        try:
            return all(
                any(
                    goals.reaches(form, world(form), list(established), self.comparer)
                    for form in forms
                )
                for forms in self.model.goals
            )
        except Exhausted:
            return False


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _printable(text: str) -> str:
    """The student's text goes to a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
