"""Parsing one side of an equation."""

from collections.abc import Iterator
from dataclasses import replace
from functools import cache
from typing import Any, NamedTuple

import lark

from autograder.steps.limits import MAX_NESTING, Unread
from autograder.steps.tokens import CLOSERS, OPENERS, OPERAND_ENDS, Token, Tokens, show


class Script(NamedTuple):
    token: Token
    power: "Expression" = ()


class Factor(NamedTuple):
    head: Token  # A name, number, operator, opening bracket or command.
    parts: tuple["Expression", ...] = ()
    scripts: tuple[Script, ...] = ()


Run = tuple[Factor, ...]


class Term(NamedTuple):
    negative: bool
    factors: Run


Expression = tuple[Term, ...]


class _Builder(lark.Transformer[lark.Token, Any]):
    def expression(self, terms: list[Term]) -> Expression:
        return tuple(terms)

    def term(self, children: list[Any]) -> Term:
        *signs, factors = children
        return Term(sum(sign.value.text == "-" for sign in signs) % 2 == 1, factors)

    def product(self, factors: list[Factor]) -> tuple[Factor, ...]:
        return tuple(factors)

    def atom(self, children: list[Any]) -> Factor:
        return Factor(children[0].value, tuple(children[1:]))

    operator = negation = atom

    def factor(self, children: list[Any]) -> Factor:
        return children[0]._replace(scripts=tuple(children[1:]))

    def argument(self, children: list[Any]) -> Expression:
        return children[1]

    def script(self, children: list[Any]) -> Script:
        return Script(children[0].value, *children[1:])


class _Lexer(lark.lexer.Lexer):
    def __init__(self, configuration: Any) -> None:
        pass

    def lex(self, tokens: Tokens) -> Iterator[lark.Token]:  # type: ignore[override]
        for token in tokens:
            dropped = token.kind in (*CLOSERS, "COMMA", "CLOSE_BARS")
            yield lark.Token("_" * dropped + token.kind, token)


@cache
def _parser() -> lark.Lark:
    return lark.Lark.open(
        "grammar.lark",
        rel_to=__file__,
        start="expression",
        parser="lalr",
        lexer=_Lexer,
        transformer=_Builder(),
    )


def parse(tokens: Tokens) -> Expression:
    if not tokens:
        raise Unread("one side is empty")
    try:
        expression: Any = _parser().parse(_pair_bars(tokens))
    except lark.UnexpectedToken as error:
        if error.token.type == "$END":
            raise Unread(f"the expression breaks off after `{show(tokens[-6:])}`") from None
        raise Unread(f"`{error.token.value}` is not understood here") from None
    return expression


def _pair_bars(tokens: Tokens) -> Tokens:
    """Decide which bars open, which close, which mean "given" and which "evaluated at"."""
    paired = list(tokens)
    following = [*(token.kind for token in tokens[1:]), ""]
    open_bars: list[list[int]] = [[]]  # For each bracket that we are in.
    for position, token in enumerate(tokens):
        bars = open_bars[-1]
        if token.kind in OPENERS:
            open_bars.append([])
        elif token.kind in CLOSERS and len(open_bars) > 1:
            for unclosed in open_bars.pop():
                paired[unclosed] = replace(tokens[unclosed], kind="COMMA")
        elif token.kind in ("BAR", "NORM"):
            after_operand = paired[position - 1].kind in (*OPERAND_ENDS, "CLOSE_BARS")
            if bars and after_operand and tokens[bars[-1]].kind == token.kind:
                bars.pop()
                paired[position] = replace(token, kind="CLOSE_BARS")
            elif token.kind == "BAR" and following[position] in ("SUB", "CARET"):
                paired[position] = replace(token, kind="AT")
            else:
                bars.append(position)
                paired[position] = replace(token, kind="BARS")
        if len(open_bars) + sum(map(len, open_bars)) > MAX_NESTING:
            raise Unread("the brackets are nested too deeply")
    return tuple(paired)
