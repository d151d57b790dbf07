"""The icon of each piece and each kind of deed."""

FIGURE, YOU, MAN_IN_BLACK = "account-cowboy-hat", "account", "hat-fedora"
LP, MONEY, NUGGETS, WOUNDS, CARDS = "star", "cash", "diamond-stone", "water", "cards"
MARSHAL, WANTED, SHERIFF, ARREST = "shield", "account-alert", "police-badge", "handcuffs"
FIGHT, BANDIT, POKER, STORY, END = "pistol", "skull", "cards-playing", "book-open", "flag"
CATTLE, MINE, BANK, STORE = "cow", "pickaxe", "bank", "cart"
CABARET, STATION, DOCTOR = "glass-mug", "train", "hospital-box"
