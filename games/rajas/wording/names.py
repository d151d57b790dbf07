"""The names of spaces, actions and levels, and the icons of the pieces."""

from games.kit import say
from games.rajas.state import HARBOUR, QUARRY

FAME, MONEY, WORKER, BOAT, ELEPHANT = "star", "circle-multiple", "meeple", "sail-boat", "elephant"

SPACES = {
    QUARRY: say("Quarry"),
    HARBOUR: say("Harbour"),
    "assorted market": say("Mixed market"),
    "silk market": say("Silk market"),
    "tea market": say("Tea market"),
    "spices market": say("Spice market"),
    "chamber 1": say("Great Mogul"),
    "chamber 2": say("Dancer"),
    "chamber 3": say("Yogi"),
    "chamber 4": say("Raja Man Singh"),
    "chamber 5": say("Master Builder"),
    "chamber 6": say("Portuguese"),
    "blue terrace": say("Blue terrace"),
    "green terrace": say("Green terrace"),
    "orange terrace": say("Orange terrace"),
    "purple terrace": say("Purple terrace"),
    "blue balcony": say("Blue balcony"),
    "green balcony": say("Green balcony"),
    "orange balcony": say("Orange balcony"),
    "purple balcony": say("Purple balcony"),
}
ACTIONS = {
    "building": say("Building"),
    "market": say("Market"),
    "river": say("River"),
    "palace": say("Palace"),
    "balconies": say("Balconies"),
}
LEVELS = {"easy": say("Easy"), "medium": say("Medium"), "hard": say("Hard")}
IN_THE_RECORDS = {"easy": say("easy"), "medium": say("medium"), "hard": say("hard")}
