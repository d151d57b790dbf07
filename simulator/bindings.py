"""Which key of the keyboard is which key of the box, in the window and in the terminal."""

from hal.protocols import Key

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
HINTS = {
    Key.DRAW: "Space",
    Key.UP: "↑",
    Key.DOWN: "↓",
    Key.BACK: "Backspace",
    Key.MENU: "M",
    Key.PRINT: "P",
}
FAULTS = {"1": "printer-unplugged", "2": "paper-out", "3": "display-error", "0": "clear"}
PAPER_SCROLL = {"page up": 1, "page down": -1}
QUIT = "q"
