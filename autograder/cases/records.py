"""A law with its drawn cases, as stored."""

from typing import NamedTuple


class DrawnLaw(NamedTuple):
    name: str
    title: str
    points: int
    functions: list[str]
    # Both stay packed until a verdict has to be worked out.
    cases: bytes
    oracle_values: bytes
