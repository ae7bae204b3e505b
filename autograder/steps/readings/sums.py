"""Reading sums and products over indices."""

from autograder.steps import patterns
from autograder.steps.formulas import (
    Formula,
    Symbol,
    add,
    call,
    negate,
    number,
    reference,
)
from autograder.steps.limits import Unread
from autograder.steps.readings.reader import Reader
from autograder.steps.readings.scripts import index
from autograder.steps.syntax import Factor, Run
from autograder.steps.tokens import Token, show
from autograder.steps.vocabulary import is_index

_ALWAYS = number(1)


def big_operator(reader: Reader, factor: Factor, rest: Run) -> tuple[Formula, Run]:
    head, outer = factor.head, reader.bound
    inside, rest = reader.scope(rest, is_linear=patterns.BIG_OPERATORS[head.text] == "sum")
    letters = patterns.bound(head)
    related = _related(factor)
    if related and len(letters) == 1:
        # Of two related indices, the sum runs over either or both, unless an outer one binds them.
        first, second = related
        options = [(first,), (second, first), (second,)]
        unbound = [option for option in options if set(option).isdisjoint(outer)]
        letters = reader.choose(("pair", head, outer), unbound or options[:1])
    reader.bound = outer + letters
    body = reader.product(inside)
    reader.bound = outer
    if not head.sub and body.free:
        free = tuple(body.free)
        letters = reader.choose(("indices", inside), [free, *((letter,) for letter in free)])
    if not letters or any(script.token.kind != "CARET" for script in factor.scripts):
        raise Unread(f"the range of `{head}` is not understood")
    for letter in reversed(letters):
        size = body.free.get(letter) or reader.vocabulary.ranges.get(letter)
        lower = number(size.start if size else 1)
        if not related:
            lower, condition = _lower_limit(reader, head, letter, lower)
        elif letter == letters[-1]:
            same = call("kronecker", *(index(reader, one, size) for one in related))
            condition = add(number(1), negate(same)) if "≠" in show(head.sub) else same
        else:
            condition = _ALWAYS
        upper = _upper_limit(reader, factor, size)
        if not factor.scripts and not body.free.get(letter) and _is_shifted(body, letter, upper):
            reader.doubt = f"the range of `{head}` is not written"
        body = Formula(patterns.BIG_OPERATORS[head.text], (lower, upper, condition, body), letter)
    return body, rest


def _related(factor: Factor) -> tuple[str, str] | None:
    """The indices of `n \\neq m`, or of `n = m` if no upper limit makes m the lower one."""
    letters, sub = patterns.bound(factor.head), factor.head.sub
    if not letters or len(sub) < 3 or not is_index(str(sub[-1])):
        return None
    is_diagonal = sub[-2].text == "=" and not factor.scripts
    is_plain = sum(token.kind in ("EQUALS", "RELATION") for token in sub) == 1
    return (
        (letters[-1], str(sub[-1])) if is_plain and (sub[-2].text == "≠" or is_diagonal) else None
    )


def _lower_limit(
    reader: Reader, head: Token, letter: str, start: Formula
) -> tuple[Formula, Formula]:
    """Where the index starts, and the condition that it must meet."""
    sign = next((part for part in head.sub if part.kind in ("EQUALS", "RELATION")), None)
    if not sign:
        return start, _ALWAYS
    after = head.sub[head.sub.index(sign) + 1 :]
    if sign.text == "=":
        return reader.tokens(after), _ALWAYS
    if sign.text == "≠" and len(after) == 1 and letter == patterns.bound(head)[0]:
        same = call("kronecker", index(reader, letter), index(reader, str(after[0])))
        return start, add(number(1), negate(same))
    if sign.text == "∈" and len(after) == 1:
        member = Token("NAME", f"∈{after[0].text}", sub=(*after[0].sub, Token("NAME", letter)))
        if reader.vocabulary.meanings((member,), 0):
            return start, reader.tokens((member,))
    raise Unread(f"the range of `{head}` is not understood")


def _upper_limit(reader: Reader, factor: Factor, size: Symbol | None) -> Formula:
    if not factor.scripts:
        if not size:
            raise Unread(f"the range of `{factor.head}` is not understood")
        return reference(size)
    upper = reader.expression(factor.scripts[0].power)
    if any(symbol not in reader.vocabulary.sizes for symbol in upper.symbols):
        reader.doubt = f"`{factor.head}` may run over a subset"
    return upper


def _is_shifted(body: Formula, letter: str, size: Formula) -> bool:
    """With N + 1 or m - 1 in its terms, as in an induction, a sum may well run further."""
    shifted = {size, Formula("index", value=(letter, None))}
    return any(
        shifted.intersection(part.arguments)
        and any(not term.free and not term.symbols for term in part.arguments)
        for part in body.walk()
        if part.operation == "add"
    )
