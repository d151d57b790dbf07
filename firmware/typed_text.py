"""Text as people type it and word processors curl it, in the one form that the box keeps."""

import re
from contextlib import suppress
from typing import Any

LONGEST_MENDED_LINE = 10_000

# Patterns are compiled on first use, since most starts need none of them.
_STRAIGHT = str.maketrans("‘’‚“”„\xa0\u202f", "'''\"\"\"  ")
_INVISIBLE = "\x1b\\[[0-9;]{0,20}m|[\xad\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]"
_FENCE = r"(?m)\A```\w*$|^```(?=\s*+\Z)"  # copied with it from a web page
_CONTROLS = r"[\x01-\x08\x0b-\x1f\x7f]"
_ENDLESS_KEY = r"""(?:\.[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+){32}"""
_STRING_ENDS = r"(?=[ \t]*+(?:[,\]}#=]|$))"
_TOML_TOKEN = (
    r"""(?m)#.*|"{3}(?s:.*?)"{3}|'{3}(?s:.*?)'{3}|"(?:[^"\\\n]|\\.)*+"|'[^'\n]*+'"""
    rf"""|[“”„]{{3}}(?P<long>(?s:.*?))[“”]{{3}}|[“”„"](?P<double>.*?)[“”"]{_STRING_ENDS}"""
    rf"""|[‘’'](?P<single>.*?)[‘’']{_STRING_ENDS}|(?P<truth>=[ \t]*(?i:true|false)\b)"""
)


def straightened(text: str) -> str:
    return text.translate(_STRAIGHT)


def one_line(text: str) -> str:
    """A tab would mean a column on the screen, and a control character nothing at all."""
    return straightened(
        re.sub(r"[\s\x00-\x1f\x7f-\x9f]+", " ", re.sub(_INVISIBLE, "", text)).strip()
    )


def paragraphs(text: str) -> str:
    return "\n".join(filter(None, map(one_line, text.splitlines())))


def as_name(text: str) -> str:
    return one_line(text).lower()


def parse_toml(text: str) -> tuple[dict[str, Any], str]:
    """The values, and the text that gave them. Only what is not TOML as it stands is mended."""
    import tomllib  # the simulator has no config, and starts sooner without it

    if endless := re.search(_ENDLESS_KEY, text):  # tomllib is quadratic in these
        line = text.count("\n", 0, endless.start()) + 1
        raise ValueError(f"a key has too many dots (at line {line}, column 1)")
    text = re.sub(_CONTROLS, " ", re.sub(_FENCE, "", text))
    with suppress(tomllib.TOMLDecodeError):
        return tomllib.loads(text), text
    # Each opening quote may scan to the end of its line or of the file.
    longest, triples = max(map(len, text.split("\n"))), len(re.findall("[“”„]{3}", text))
    if longest <= LONGEST_MENDED_LINE and triples * len(text) <= 10**8:
        text = re.sub(_TOML_TOKEN, _mended, re.sub("[\xa0\u202f\u200b]", " ", text))
    return tomllib.loads(text), text


def _mended(token: re.Match[str]) -> str:
    """Comments and proper strings stay as they are."""
    kind = token.lastgroup
    if kind == "long":
        return f'"""{token[kind]}"""'
    if kind == "single" and "'" not in token[kind]:
        return f"'{token[kind]}'"
    if kind in ("single", "double"):
        return '"' + re.sub(r'(?<!\\)"', "”", token[kind]) + '"'
    return token[0].lower() if kind else token[0]
