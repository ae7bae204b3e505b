"""Cutting displays into equations: one for each equals sign, with its two sides."""

import re
from dataclasses import dataclass, replace

from autograder.steps.displays import Math, find_math
from autograder.steps.tokens import CLOSERS, OPENERS, OPERAND_ENDS, Token, Tokens, show, tokenise

_RELATIONS = ("EQUALS", "RELATION")
_OPERATORS = ("SIGN", "TIMES", "SLASH")
_LAYOUT = ("COLUMN", "GAP")
_REMARKS = 200  # Characters kept from each end of a row.
_UNCLEAR = "it is not clear where this expression begins or ends"


@dataclass(frozen=True)
class Equation:
    left: Tokens
    right: Tokens
    sign: Token
    math: Math
    chain: int  # Equations that share a side have the same number.
    head: Tokens  # The chain's first side.
    opens: bool  # No relation comes before it in its chain.
    remarks: str  # What else its row says, such as "for j≠k".
    doubt: str  # Why the layout forbids the verdict `fails`.
    alternatives: tuple[tuple[Tokens, Tokens], ...]  # Other pairs of sides that may be meant.

    @property
    def is_step(self) -> bool:
        return self.math.displayed and self.sign.kind == "EQUALS"


# A token, or a bracket with all that it holds: an equals sign in there is no step.
_Piece = Tokens


@dataclass
class _Row:
    pieces: list[_Piece]
    math: Math
    unclear: bool = False


@dataclass
class _Chain:
    number: int
    head: Tokens
    tail: Tokens
    math: Math
    relations: int = 0
    unclear: bool = False
    rivals: tuple[Tokens, ...] = ()


def find_equations(markdown: str) -> list[Equation]:
    """In order. Those in the prose and those written with ≡ are no steps, but may define."""
    spans = [(math, _pieces(tokenise(math.latex, math.offset))) for math in find_math(markdown)]
    equations = _equations(spans, spaces_break=True)
    if not any(equation.doubt for equation in equations):
        return equations
    # A bare newline, or a wide space before a minus, may end an equation or be only a space.
    joined = {e.sign.offset: (e.left, e.right) for e in _equations(spans, spaces_break=False)}
    return [
        replace(e, alternatives=(*e.alternatives, joined[e.sign.offset]))
        if e.doubt and e.sign.offset in joined
        else e
        for e in equations
    ]


def _equations(spans: list[tuple[Math, list[_Piece]]], spaces_break: bool) -> list[Equation]:
    displayed: list[_Row] = []
    equations = []
    for math, pieces in spans:
        rows = _rows(pieces, math, spaces_break)
        if math.displayed:
            for row in rows:
                _append(displayed, row)
        else:
            equations += [replace(equation, chain=-1) for equation in _link(rows, spaces_break)]
    return sorted(
        equations + _link(displayed, spaces_break), key=lambda equation: equation.sign.offset
    )


def _kind(piece: _Piece) -> str:
    return piece[0].kind if len(piece) == 1 else "BRACKET"


def _pieces(tokens: Tokens) -> list[_Piece]:
    ends, opened = {}, []
    for position, token in enumerate(tokens):
        if token.kind in OPENERS:
            opened.append(position)
        elif token.kind in CLOSERS and opened:
            ends[opened.pop()] = position
        elif token.kind == "EQUALS" and position and tokens[position - 1].kind in ("COLUMN", "ROW"):
            opened.clear()  # A forgotten bracket must not swallow the following steps.
    pieces, position = [], 0
    while position < len(tokens):
        end = ends.get(position, position)
        piece = tokens[position : end + 1]
        if end > position:
            piece = tuple(token for token in piece if token.kind not in ("ROW", *_LAYOUT))
        pieces.append(piece)
        position = end + 1
    return pieces


def _rows(pieces: list[_Piece], math: Math, spaces_break: bool) -> list[_Row]:
    rows = [_Row([], math)]
    has_equals = False
    for position, piece in enumerate(pieces):
        if _kind(piece) == "ROW":
            rows.append(_Row([], math))
            has_equals = False
            continue
        if spaces_break and has_equals and _starts_equation_on_new_line(pieces, position):
            rows[-1].unclear = True
            rows.append(_Row([], math, unclear=True))
        rows[-1].pieces.append(piece)
        has_equals = has_equals or _kind(piece) == "EQUALS"
    for row in rows:
        _trim(row.pieces)
    return [row for row in rows if row.pieces]


def _starts_equation_on_new_line(pieces: list[_Piece], position: int) -> bool:
    """People leave out the `\\\\` between two equations."""
    first = pieces[position][0]
    if first.space != "\n" or first.kind in _RELATIONS or first.text == "+":
        return False
    if pieces[position - 1][-1].kind not in OPERAND_ENDS:
        return False
    if first.kind in ("COLUMN", "GAP", "IMPLIES", "TEXT"):
        return False
    for piece in pieces[position + 1 : position + 100]:
        if piece[0].space == "\n" or _kind(piece) in ("ROW", "EQUALS"):
            return _kind(piece) == "EQUALS" and piece[0].space != "\n"
    return False


def _trim(pieces: list[_Piece]) -> None:
    """Drop the punctuation and the equation number from the end of a row."""
    while pieces and (_kind(pieces[-1]) in ("STOP", "COMMA", *_LAYOUT) or _is_number(pieces)):
        pieces.pop()


def _is_number(pieces: list[_Piece]) -> bool:
    label = re.fullmatch(r"\((\d+(\.\d+)?[a-z]?|\*+)\)", show(pieces[-1][:6]))
    if not label or len(pieces) < 2:
        return False
    previous, space = pieces[-2][-1], pieces[-1][0].space
    if previous.kind not in OPERAND_ENDS:
        return previous.kind in ("STOP", "COMMA", "TEXT", "DOTS", *_LAYOUT)
    if previous.kind == "NAME" and len(previous.text) > 1:
        return False  # ln (2)
    like_the_books = bool(label[2]) and not label[1].startswith("0")
    if previous.kind == "NAME":
        return space == "~" or (like_the_books and bool(space))
    return like_the_books or space == "~"


def _append(rows: list[_Row], row: _Row) -> None:
    """A long expression may run on over several rows."""
    content = [piece for piece in row.pieces if _kind(piece) not in _LAYOUT]
    if not rows or not content:
        rows.append(row)
        return
    last, first = rows[-1], content[0][0]
    relates = any(_kind(piece) in _RELATIONS for piece in content)
    dangling = _kind(last.pieces[-1])
    if dangling == first.kind == "EQUALS" or (
        dangling in _OPERATORS and last.pieces[-1] == content[0]
    ):
        # Some repeat the sign on the new row; but two minus signs might also make a plus.
        last.unclear |= first.text == "-"
        last.pieces[-1:] = row.pieces
    elif dangling in (*_OPERATORS, *_RELATIONS) or (
        first.kind in _OPERATORS and (first.text != "-" or not relates)
    ):
        last.unclear |= first.text == "-" and last.math is not row.math and dangling != "EQUALS"
        last.pieces += row.pieces[row.pieces.index(content[0]) :]
    else:
        is_indented = _kind(row.pieces[0]) in _LAYOUT and _kind(last.pieces[0]) not in _LAYOUT
        is_formula = first.kind not in (*_RELATIONS, "TEXT", "IMPLIES")
        if last.math is row.math and is_formula and (is_indented or not relates):
            last.unclear = row.unclear = True
        rows.append(row)


def _statements(row: _Row, spaces_break: bool) -> list[list[_Piece]]:
    """A row may hold several, set apart by words, punctuation, arrows or a wide space."""
    statements: list[list[_Piece]] = [[]]
    spaced = False
    has_equals = False
    equals_left = sum(_kind(piece) == "EQUALS" for piece in row.pieces)
    for piece in row.pieces:
        kind, current = _kind(piece), statements[-1]
        after_operand = bool(current) and current[-1][-1].kind in OPERAND_ENDS
        if kind in _LAYOUT:
            spaced = True
            continue
        is_wedged = spaced and after_operand and has_equals and equals_left
        is_arrow = piece[0].text == "→" and has_equals and equals_left
        if kind in ("COMMA", "STOP", "TEXT", "IMPLIES") or is_arrow or _is_remark(piece, current):
            statements.append([])
        elif spaced and after_operand and kind not in (*_RELATIONS, *_OPERATORS):
            statements.append([piece])
        elif spaces_break and is_wedged and piece[0].text == "-":
            row.unclear = True
            statements.append([piece])
        else:
            current.append(piece)
        spaced = False
        has_equals |= kind == "EQUALS"
        equals_left -= kind == "EQUALS"
    return [statement for statement in statements if statement]


def _is_remark(piece: _Piece, before: list[_Piece]) -> bool:
    """Such as `(j \\neq k)` or `(\\text{chain rule})`; but not the brackets of `p(t = 1)`."""
    if piece[0].kind != "OPEN" or (before and _kind(before[-1]) == "NAME" and not piece[0].space):
        return False
    return any(token.kind in ("TEXT", *_RELATIONS) for token in piece)


def _sides(statement: list[_Piece]) -> tuple[list[Tokens], list[Token]]:
    sides: list[list[Token]] = [[]]
    signs = []
    for piece in statement:
        if _kind(piece) in _RELATIONS:
            signs.append(piece[0])
            sides.append([])
        else:
            sides[-1] += piece
    return [tuple(side) for side in sides], signs


def _link(rows: list[_Row], spaces_break: bool) -> list[Equation]:
    equations = []
    chains: list[_Chain] = []
    for row in rows:
        statements = [_sides(statement) for statement in _statements(row, spaces_break)]
        remarks = " ".join(show(piece) for piece in row.pieces)
        if len(remarks) > 2 * _REMARKS:
            remarks = f"{remarks[:_REMARKS]} {remarks[-_REMARKS:]}"
        rivals: tuple[Tokens, ...] = ()
        for position, (sides, signs) in enumerate(statements):
            if position and not signs:
                continue
            if not signs or (sides[0] and "≠" not in [sign.text for sign in signs]) or not chains:
                chains.append(_Chain(len(chains), sides[0], sides[0], row.math, rivals=rivals))
            elif sides[0]:
                continue  # A side condition, which no later row continues.
            chain = chains[-1]
            others: tuple[Tokens, ...] = ()
            if not sides[0]:
                crosses = chain.math is not row.math
                others = tuple(other.tail for other in chains[-3:-1]) if crosses else chain.rivals
            # What follows with no relation of its own may be a further factor.
            trails = any(not later for _, later in statements[position + 1 : position + 2])
            for sign, right in zip(signs, sides[1:]):
                unclear = row.unclear or (trails and sign is signs[-1] and "…" not in remarks)
                if sign.kind == "EQUALS" or sign.text == "≡":
                    equation = Equation(
                        left=chain.tail,
                        right=right,
                        sign=sign,
                        math=row.math,
                        chain=chain.number,
                        head=chain.head,
                        opens=chain.relations == 0,
                        remarks=remarks,
                        doubt=_UNCLEAR if unclear or chain.unclear else "",
                        alternatives=tuple((left, right) for left in others),
                    )
                    equations.append(equation)
                chain.tail, chain.math, chain.unclear = right, row.math, unclear
                chain.relations += 1
                chain.rivals, others = rivals, ()
            rivals = rivals or (chain.tail,)
    return equations
