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
from autograder.steps.judge import Finding, Judge, Pair
from autograder.steps.limits import Budget, Exhausted, Unread
from autograder.steps.model import World, compile_symbols
from autograder.steps.notation import ONES
from autograder.steps.readings import Reading, read
from autograder.steps.report import Report, Step
from autograder.steps.symbols import Symbols
from autograder.steps.tokens import Tokens, show
from autograder.steps.values import is_number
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
        self.first_special_case = cues.first_special_case(self.markdown)
        self.is_general = True  # No equation so far may have led into a special case.
        self.assumed: int | None = None  # The line of a condition that later steps may rest on.
        self.aside: int | None = None  # That of a value such as a = 0, which governs one display.
        self.settings: dict[
            Pair, int
        ] = {}  # Values given to sizes, such as N = 0, with their lines.

    def report(self) -> Report:
        findings: list[tuple[Equation, Finding, int]] = []
        previous: Equation | None = None
        for equation in find_equations(self.markdown):
            if previous and previous.is_step and previous.math is not equation.math:
                self.aside = self.aside if previous.chain == equation.chain else None
            previous = equation
            finding = self.within_budget(equation)
            if finding.verdict == "unread" or (finding.verdict == "holds" and finding.detail):
                self.is_general = False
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
            self.is_general = self.is_general and not self.may_turn_aside(equation)
            finding = self.judge.judge(equation, lefts, rights, self.is_general)
        except Unread as problem:
            finding = Finding("unread", _sentence(str(problem)))
        if finding.verdict == "holds":
            name = as_name(equation.left)
            if finding.detail and equation.opens and name and self.is_loose(name):
                # It is the exercise's symbol only at a special point.
                self.introduce(name, equation.right, equation, finding, False)
            elif equation.opens and name:
                self.accept_twin(name, finding)
            return finding
        if otherwise := self.holds_if_cut_otherwise(equation):
            return otherwise
        if finding.formulas and finding.is_condition and self.names_a_size(equation.left):
            self.set_size(finding.formulas, self.line(equation.sign.offset))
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

    def may_turn_aside(self, equation: Equation) -> bool:
        end = equation.math.offset + len(equation.math.latex)
        return not equation.is_step or self.first_special_case < end or cues.is_qualified(equation)

    def is_index_range(self, equation: Equation) -> bool:
        return show(equation.left) in self.vocabulary.ranges

    def names_a_size(self, side: Tokens) -> bool:
        name = as_name(side)
        meanings = self.meanings(name) if name and len(side) == 1 else ()
        return any(meaning.spelling.symbol.is_size for meaning in meanings)

    def set_size(self, setting: Pair, line: int) -> None:
        """A base case may run over several displays, so it is remembered to the end."""
        if _is_constant(setting[1]) and setting[0].value in self.vocabulary.sizes:
            self.settings.setdefault(setting, line)
        else:
            self.assumed = line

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
        return tuple(m for m in first.meanings if not m.components and not m.is_twin)

    def accept_twin(self, name: Name, finding: Finding) -> None:
        """A bold letter that is shown to equal its plain twin's value is that symbol."""
        if not finding.formulas or self.meanings(name):
            return
        left, right = finding.formulas
        for spelling, _, _, _, is_twin in self.vocabulary.meanings(name.tokens, 0):
            if is_twin and spelling.symbol is left.value and left.value not in right.symbols:
                written = name.tokens[0]
                token = replace(spelling.tokens[0], bold=written.bold, fancy=written.fancy)
                self.vocabulary.spellings.insert(0, replace(spelling, tokens=(token,)))
                self.readings.clear()

    def is_new(self, name: Name) -> bool:
        """Not a known symbol, nor a known function or factor with a bracket after it."""
        first = self.vocabulary.recognise(name.tokens)[0]
        if isinstance(first, Known):
            is_probability = first.text == "p" and len(name.tokens) > 1
            return is_probability or all(m.components or m.is_twin for m in first.meanings)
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
        first = name.tokens[0]
        is_own = first.text in ("e", "π", "I", ONES) or (not name.parameters and self.is_twin(name))
        if self.is_new(name) and (is_announced or not finding.formulas or is_own):
            return self.introduce(name, equation.right, equation, finding, is_announced)
        may_redefine = is_announced or not equation.is_step or self.is_loose(name)
        if self.meanings(name) and (may_redefine or self.takes_a_sizes_letter(equation, finding)):
            # It may be a slip all the same, so it never counts as holding.
            return self.introduce(name, equation.right, equation, finding, False)
        return None

    def is_twin(self, name: Name) -> bool:
        return any(meaning.is_twin for meaning in self.vocabulary.meanings(name.tokens, 0))

    def takes_a_sizes_letter(self, equation: Equation, finding: Finding) -> bool:
        """Nobody who writes `M = S^{-1}` means the count M."""
        if not finding.formulas or not self.names_a_size(equation.left):
            return False
        draws = self.comparer.draws(*finding.formulas, self.judge.worlds()[0])
        return not is_number(draws[0][0].right)

    def supposes(self, name: Name, body: Tokens, equation: Equation) -> bool:
        """Whether it gives the name a value for the moment, as in "for N = 0", not a meaning."""
        try:
            is_value = _is_constant(self.read(body)[0].formula)
        except Unread:
            return False
        is_announced = cues.defines(equation)
        if not self.meanings(name):
            is_remark = not equation.is_step and not is_announced
            return is_value and is_remark and cues.is_conditional(equation)
        is_own = is_announced or self.is_loose(name) or self.names_a_size(name.tokens)
        return is_value or not is_own

    def introduce(
        self, name: Name, body: Tokens, equation: Equation, finding: Finding, is_announced: bool
    ) -> Finding:
        old = [meaning.spelling.symbol for meaning in self.meanings(name)]
        if old and not equation.is_step:
            self.aside = self.line(equation.sign.offset)
        supposed = self.line(equation.sign.offset) * self.supposes(name, body, equation)
        if not self.learn(name, body, supposed=supposed):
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

    def learn(self, name: Name, body: Tokens, slip: int = 0, supposed: int = 0) -> bool:
        """A new meaning is added to the old ones: a later step may be right under either."""
        learnt = len(self.vocabulary.spellings) - len(self.model.vocabulary.spellings)
        if learnt >= limits.MAX_DEFINITIONS:
            return False
        try:
            spellings = define(name, body, self.vocabulary, self.budget, self.judge.plausible)
        except Unread:
            return False
        for spelling, doubt in spellings:
            spelling.symbol.loose, spelling.symbol.slip = not (slip or supposed), slip
            spelling.symbol.supposed = supposed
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
        if self.settings and not self.judge.is_false_whatever(finding.formulas, [*self.settings]):
            supposed = max(self.settings.values())
            return Finding("unread", f"It may rest on what line {supposed} supposes.")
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


def _is_constant(formula: Formula) -> bool:
    return all(symbol.is_size or symbol.supposed for symbol in formula.symbols)


def _sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."


def _printable(text: str) -> str:
    """The student's text goes to a terminal."""
    return "".join(character if character.isprintable() else " " for character in text)
