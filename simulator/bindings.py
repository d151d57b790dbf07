"""Which key of the keyboard is which key of the box, in the window and in the terminal."""

from hal.protocols import Digit, Key

KEYS = {
    "space": Key.DRAW,
    "return": Key.DRAW,
    "enter": Key.DRAW,
    "right": Key.DRAW,
    "up": Key.UP,
    "down": Key.DOWN,
    "backspace": Key.BACK,
    "left": Key.BACK,
    "escape": Key.BACK,
    "m": Key.MENU,
    "p": Key.PRINT,
}
DIGITS = {name: digit for digit in Digit for name in (digit.value, f"[{digit}]")}
"""The top row and the number pad."""
PAD_KEYS = {"+": "KEY_KPPLUS", "-": "KEY_KPMINUS", "/": "KEY_KPSLASH", "*": "KEY_KPASTERISK"}
HINTS = {
    Key.DRAW: "Space",
    Key.UP: "↑",
    Key.DOWN: "↓",
    Key.BACK: "Backspace",
    Key.MENU: "M",
    Key.PRINT: "P",
}
FAULTS = {"f6": "printer-unplugged", "f7": "paper-out", "f8": "display-error", "f9": "clear"}
PAPER_SCROLL = {"page up": 1, "page down": -1}
QUIT = "q"
