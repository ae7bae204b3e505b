"""A task's Markdown and LaTeX as HTML with MathML, which needs no script and no network."""

import html
import re
import unicodedata
from functools import cache
from typing import Any
from xml.etree import ElementTree

from latex2mathml.converter import convert_to_element
from markdown_it import MarkdownIt
from mdit_py_plugins.dollarmath import dollarmath_plugin

# How Unicode names each style of letter; a few older letters lack the word MATHEMATICAL.
_STYLE_NAMES = {
    "bold": ["MATHEMATICAL BOLD"],
    "bold-italic": ["MATHEMATICAL BOLD ITALIC", "MATHEMATICAL BOLD"],
    "double-struck": ["MATHEMATICAL DOUBLE-STRUCK", "DOUBLE-STRUCK"],
    "script": ["MATHEMATICAL SCRIPT", "SCRIPT"],
    "sans-serif": ["MATHEMATICAL SANS-SERIF"],
}
_BEFORE_A_SIGN = set("([{,=<>≤≥≈→")


def task_html(markdown: str) -> str:
    return _markdown().render(markdown)


@cache
def _markdown() -> MarkdownIt:
    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    return parser.use(dollarmath_plugin, double_inline=True, allow_labels=False, renderer=_mathml)


def _mathml(latex: str, options: dict[str, Any]) -> str:
    # latex2mathml knows `aligned` only as align*, and sets a lone \mathrm letter in italics.
    source = latex.replace("{aligned}", "{align*}")
    source = re.sub(r"\\mathrm\s*\{(\w+)\}", r"\\text{\1}", source)
    source = source.replace(r"\tag{", r"\qquad\tag{")
    try:
        math = convert_to_element(source, display="block" if options["display_mode"] else "inline")
    except Exception:  # Its errors share no base class, and a typo in a task must not cost grades.
        return f"<code>{html.escape(latex)}</code>"
    del math.attrib["xmlns"]
    for element in math.iter():
        element.text = html.unescape(element.text or "")
        # Chromium ignores mathvariant, and in this book bold is what tells a vector from a scalar.
        if (style := element.get("mathvariant")) in _STYLE_NAMES:
            element.text = "".join(_styled(letter, style) for letter in element.text)
            del element.attrib["mathvariant"]
    for row in list(math.iter("mrow")):
        _space_like_tex(row)
    return ElementTree.tostring(math, encoding="unicode", short_empty_elements=False)


def _space_like_tex(row: ElementTree.Element) -> None:
    """Otherwise ln p(x) reads as lnp(x), and the minus of (-a) as a subtraction."""
    items = list(row)
    for position in reversed(range(len(items))):
        item = items[position]
        before = items[position - 1].text if position else "("
        after = items[position + 1] if position + 1 < len(items) else None
        if item.tag == "mo" and item.text == "−" and before in _BEFORE_A_SIGN:
            item.set("form", "prefix")
        elif item.tag == "mo" and item.text in ("|", "/"):
            item.attrib.update(lspace="0", rspace="0")
        elif item.tag == "mi" and len(item.text or "") > 1:
            if after is not None and after.tag != "mo":
                row.insert(position + 1, ElementTree.Element("mspace", width="0.17em"))
            if position and (items[position - 1].tag != "mo" or before == ")"):
                row.insert(position, ElementTree.Element("mspace", width="0.17em"))


def _styled(letter: str, style: str) -> str:
    name = re.sub("LATIN |GREEK |LETTER |LUNATE ", "", unicodedata.name(letter, ""))
    if style == "bold-italic" and unicodedata.name(letter, "").startswith("GREEK CAPITAL"):
        style = "bold"  # TeX sets capital Greek upright.
    for prefix in _STYLE_NAMES[style]:
        try:
            return unicodedata.lookup(f"{prefix} {name}")
        except KeyError:
            continue
    return letter
