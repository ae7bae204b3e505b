"""Recognising symbols in a run of tokens. A name may be as long as `p(C_k|x)`."""

from dataclasses import dataclass, field, replace
from typing import NamedTuple

from autograder.steps.formulas import Symbol
from autograder.steps.tokens import Token, Tokens, closing, show


@dataclass(frozen=True, eq=False)
class Spelling:
    """In its subscripts, the symbol's index letters stand for any index."""

    tokens: Tokens
    symbol: Symbol
    is_alias: bool = False
    parameters: Tokens = ()  # As written, for `\\sigma` to mean `\\sigma(a)`.


class Meaning(NamedTuple):
    spelling: Spelling
    indices: tuple[str, ...]  # One for each of the symbol's.
    components: tuple[str, ...]  # Further subscripts, which pick an entry.
    implied: bool  # An index was left out, as in y for y_n.
    is_twin: bool = False  # A number's letter, but bold or calligraphic: it may be another symbol.


@dataclass(frozen=True)
class Known(Token):
    """A name with what it may mean, likeliest first."""

    meanings: tuple[Meaning, ...] = ()


@dataclass
class Vocabulary:
    spellings: list[Spelling] = field(default_factory=list)
    ranges: dict[str, Symbol] = field(default_factory=dict)  # The size of each index letter.
    sizes: list[Symbol] = field(default_factory=list)
    gradient: Tokens = ()

    def copy(self) -> "Vocabulary":
        return replace(self, spellings=list(self.spellings))

    def recognise(self, tokens: Tokens) -> Tokens:
        found: list[Token] = []
        position = 0
        while position < len(tokens):
            token = tokens[position]
            meanings = self.meanings(tokens, position) if token.kind == "NAME" else ()
            if meanings and not _is_other_probability(meanings[0].spelling, tokens, position):
                length = len(meanings[0].spelling.tokens)
                text = token.text if length == 1 else show(tokens[position : position + length])
                sub = token.sub * (length == 1)
                found.append(Known("NAME", text, token.bold, sub, meanings=meanings))
                position += length
                if meanings[0].spelling.symbol.body and not meanings[0].spelling.parameters:
                    position += _argument_list(tokens, position)
            else:
                found.append(token)
                position += 1
        return tuple(found)

    def meanings(self, tokens: Tokens, start: int) -> tuple[Meaning, ...]:
        first = tokens[start]
        matches = [
            meaning
            for spelling in self.spellings
            if _letter(spelling.tokens[0]) == _letter(first)
            and (meaning := _match(spelling, tokens[start : start + len(spelling.tokens)]))
        ]
        if not matches:
            return ()

        def fit(meaning: Meaning) -> tuple[int, int]:
            return len(meaning.spelling.tokens), -len(meaning.components)

        best = max(map(fit, matches))
        matches = [meaning for meaning in matches if fit(meaning) == best]
        # Bold is often left out but seldom added, so only a bold letter settles the matter.
        alike = [meaning for meaning in matches if meaning.spelling.tokens[0].bold == first.bold]
        if first.bold and any(not _provisional(meaning) for meaning in alike):
            matches = alike
        matches.sort(
            key=lambda m: (_provisional(m), m.is_twin, m.implied, m not in alike, len(m.indices))
        )
        return tuple(matches)


def subscripts(token: Token) -> list[str]:
    """One character each: `nk`, `n,k` and `n k` are the same."""
    found: list[str] = []
    for part in token.sub:
        if part.kind == "PRIME" and found:
            found[-1] += "'"
        elif part.kind == "NUMBER":
            found += part.text
        elif part.kind != "COMMA":
            found.append(str(part))
    return found


def _provisional(meaning: Meaning) -> int:
    """The line of the slip or supposition that it rests on, if any."""
    return meaning.spelling.symbol.slip or meaning.spelling.symbol.supposed


def _is_twin(spelling: Spelling, written: Token) -> bool:
    declared, symbol = spelling.tokens[0], spelling.symbol
    # A calligraphic L is the usual way to write a Lagrangian or a likelihood, which are loose.
    is_fancy = written.fancy and not declared.fancy and not symbol.loose
    is_marked = is_fancy or (written.bold and not declared.bold)
    return is_marked and symbol.is_number and len(spelling.tokens) == 1


def _letter(token: Token) -> str:
    return "p" if token.text == "P" else token.text


def _match(spelling: Spelling, tokens: Tokens) -> Meaning | None:
    if len(tokens) < len(spelling.tokens):
        return None
    if len(tokens) == 1 and not spelling.parameters and tokens[0].text != spelling.tokens[0].text:
        return None
    letters = spelling.symbol.indices
    bound: dict[str, str] = {}
    extra: list[str] = []
    for expected, actual in zip(spelling.tokens, tokens):
        wanted, written = subscripts(expected), subscripts(actual)
        extra = written[len(wanted) :]
        if _letter(expected) != _letter(actual) or len(written) < len(wanted):
            return None
        if extra and (len(tokens) > 1 or len(extra) > 2 or not all(map(is_index, extra))):
            return None
        for want, index in zip(wanted, written):
            if want not in letters:
                if want != index:
                    return None
            elif bound.setdefault(want, index) != index or not _may_index(index, letters[want]):
                return None
    if extra and len(bound) < len(letters):
        return None
    indices = tuple(bound.get(letter, letter) for letter in letters)
    implied = len(bound) < len(letters)
    return Meaning(spelling, indices, tuple(extra), implied, _is_twin(spelling, tokens[0]))


def is_index(text: str) -> bool:
    return text == "ℓ" or (len(text.rstrip("'")) == 1 and "a" <= text[0] <= "z")


def _may_index(text: str, size: Symbol) -> bool:
    return is_index(text) or text == size.name or text in list("0123456789")[size.start :]


def _is_other_probability(spelling: Spelling, tokens: Tokens, start: int) -> bool:
    """A bare p may stand for the likelihood, but p(C_k|x) is not it."""
    is_bare = len(spelling.tokens) == 1 and not spelling.parameters
    return is_bare and show(tokens[start : start + 2]) in ("p(", "p[")


def _argument_list(tokens: Tokens, start: int) -> int:
    """The length of a list that only says what a symbol depends on, as in `L(w, \\lambda)`."""
    if start >= len(tokens) or tokens[start].text != "(" or not (end := closing(tokens, start)):
        return 0
    kinds = {token.kind for token in tokens[start + 1 : end] if token.text not in ("{", "}")}
    is_set = tokens[start + 1].text == "{"
    if kinds <= {"NAME", "COMMA", "DOTS"} and (is_set or "COMMA" in kinds):
        return end + 1 - start
    return 0
