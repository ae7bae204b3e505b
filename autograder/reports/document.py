"""The frame that every HTML page shares: all in one file, and allowed to load nothing."""

import base64
import hashlib
from functools import cache
from pathlib import Path


@cache
def asset(name: str) -> str:
    return (Path(__file__).parent / "assets" / name).read_text(encoding="utf-8")


def head(title_html: str, stylesheet: str, script: str = "") -> str:
    policy = "default-src 'none'; style-src 'unsafe-inline'"
    if script:
        digest = base64.b64encode(hashlib.sha256(script.encode()).digest()).decode()
        policy += f"; script-src 'sha256-{digest}'"
        script = f"<script>{script}</script>"
    return (
        '<!doctype html>\n<html lang="en"><head><meta charset="utf-8">\n'
        f'<meta http-equiv="Content-Security-Policy" content="{policy}">\n'
        '<meta name="viewport" content="width=device-width, initial-scale=1">\n'
        f"<title>{title_html}</title>\n"
        f"<style>{asset('base.css')}{asset(stylesheet)}</style>{script}</head>\n"
    )
