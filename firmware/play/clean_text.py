"""Takes out of a file's text whatever would steer a terminal or a printer."""

import json
import re
from typing import Any

from games.engine.codec import encode

_CONTROLS = re.compile("[\0-\x08\x0b-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069\ud800-\udfff]")
_ESCAPED = re.compile(r"\\[ubfr]")


def cleaned(plain: Any) -> Any:
    """Text, or all the text in what JSON was read as. Tabs and newlines stay."""
    if isinstance(plain, str):
        return _CONTROLS.sub("", plain)
    if isinstance(plain, list):
        return [cleaned(each) for each in plain]
    if isinstance(plain, dict):
        return {cleaned(key): cleaned(value) for key, value in plain.items()}
    return plain


def cleaned_json(text: str) -> str:
    """A step keeps its states as JSON within its JSON, and they are cleaned too."""
    if not (_ESCAPED.search(text) or _CONTROLS.search(text)):
        return text
    plain = json.loads(text)
    if isinstance(plain, dict) and "card" in plain:
        plain |= {key: cleaned_json(plain[key]) for key in ("start", "end") if key in plain}
    return encode(cleaned(plain))
