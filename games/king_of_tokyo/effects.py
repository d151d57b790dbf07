"""What each power card does. None says "you" or gives an order: an AI's purchase shows it too."""

from games.kit import say

EFFECTS = {
    "acid-attack": say("It adds 1 claw to every roll."),
    "alien-origin": say("Its owner pays 1⚡ less for cards."),
    "alpha-monster": say("A roll with a claw scores 1★."),
    "armor-plating": say("It stops any hit of exactly 1."),
    "background-dweller": say("Its owner may always re-roll 3s."),
    "battery-monster": say("It gives 2⚡ as each of its owner's next 3 turns starts."),
    "burrowing": say("It adds 1 claw in Tokyo. On a yield, the newcomer loses 1♥."),
    "camouflage": say("Its owner rolls a die for each ♥ lost. A heart saves it."),
    "complete-destruction": say("A roll with all six faces scores 9★."),
    "detritivore": say("A roll with a 1, a 2 and a 3 scores 2★."),
    "eater-of-the-dead": say("It scores 3★ whenever a rival falls to 0♥."),
    "energy-drink": say("Its owner may pay 1⚡ for one more roll."),
    "energy-hoarder": say("As its owner's turn ends, each 6⚡ held scores 1★."),
    "even-bigger": say("Its owner gains 2♥, and can have 12♥."),
    "extra-head": say("Its owner rolls 1 more die."),
    "fire-breathing": say("Attacks cost both neighbours 1♥ more."),
    "freeze-time": say("Three 1s earn another turn, with 1 die fewer."),
    "friend-of-children": say("Each gain of energy is 1⚡ larger."),
    "giant-brain": say("Its owner rolls up to 4 times a turn."),
    "gourmet": say("Three 1s are worth 2★ more."),
    "healing-ray": say("Hearts may heal rivals, who pay 2⚡ for each."),
    "herbivore": say("A turn that hurts nobody scores 1★."),
    "herd-culler": say("Once a turn, its owner may turn a die to 1."),
    "it-has-a-child": say("At 0♥, its owner restarts with 10♥, no ★ and no cards."),
    "jets": say("Yielding Tokyo cancels the attack."),
    "made-in-a-lab": say("Its owner may see and buy the deck's top card."),
    "media-friendly": say("Each card that its owner buys later scores 1★."),
    "metamorph": say("As a turn ends, its owner may sell cards at full cost."),
    "mimic": say("It copies another card in play. A switch costs 1⚡."),
    "nova-breath": say("Claws hit every rival, wherever it is."),
    "opportunist": say("Its owner may buy any card as it is turned up."),
    "parasitic-tentacles": say("Its owner may buy rivals' cards. The rival gets the price."),
    "plot-twist": say("Once, its owner may turn a die to any face."),
    "poison-quills": say("Three 2s add 2 claws."),
    "poison-spit": say("Claws give poison. It costs 1♥ a turn until a heart cures it."),
    "psychic-probe": say("It may re-roll one die of each rival, and is lost on a heart."),
    "rapid-healing": say("Its owner may pay 2⚡ for 1♥, at any time."),
    "regeneration": say("Its owner heals 1♥ more each time."),
    "rooting-for-the-underdog": say("Ending a turn with the fewest points scores 1★."),
    "shrink-ray": say("Claws shrink rivals by 1 die, until a heart cures it."),
    "smoke-cloud": say("It gives 3 extra rolls, to use on any turns."),
    "solar-powered": say("It gives 1⚡ if a turn ends with no energy."),
    "spiked-tail": say("Attacks have 1 more claw."),
    "stretchy": say("Its owner may pay 2⚡ to turn a die to any face."),
    "urbavore": say("In Tokyo, it adds 1★ a turn and 1 claw to attacks."),
    "were-only-making-it-stronger": say("Losing 2♥ or more at once gives 1⚡."),
    "wings": say("Its owner may pay 2⚡ to lose no ♥ for the rest of a turn."),
    "apartment-building": say("At once, it scores 3★."),
    "commuter-train": say("At once, it scores 2★."),
    "corner-store": say("At once, it scores 1★."),
    "death-from-above": say("At once, it scores 2★, and the buyer alone holds Tokyo."),
    "energize": say("At once, it gives 9⚡."),
    "evacuation-orders": say("At once, each rival loses 5★."),
    "flame-thrower": say("At once, each rival loses 2♥."),
    "frenzy": say("At once, the buyer takes another turn."),
    "gas-refinery": say("At once, it scores 2★, and each rival loses 3♥."),
    "heal": say("At once, it heals 2♥, even in Tokyo."),
    "high-altitude-bombing": say("At once, every monster loses 3♥, the buyer too."),
    "jet-fighters": say("At once, the buyer gains 5★ and loses 4♥."),
    "national-guard": say("At once, the buyer gains 2★ and loses 2♥."),
    "nuclear-power-plant": say("At once, it scores 2★ and heals 3♥, even in Tokyo."),
    "skyscraper": say("At once, it scores 4★."),
    "tank": say("At once, the buyer gains 4★ and loses 3♥."),
    "vast-storm": say("At once, it scores 2★, and each rival loses half its ⚡."),
}

_AS_YOU_ROLL = say("Use it yourself as you roll.")
_AT_A_COST = say("Use it as you roll. After your dice, the box asks and takes any cost.")
_WHEN_ASKED = say("The box asks when it applies.")
_IN_THE_MARKET = say("The market lists what it lets you buy.")
_USED = {
    **dict.fromkeys(["background-dweller", "extra-head", "giant-brain"], _AS_YOU_ROLL),
    "herd-culler": _AS_YOU_ROLL,
    **dict.fromkeys(["energy-drink", "plot-twist", "smoke-cloud", "stretchy"], _AT_A_COST),
    **dict.fromkeys(["camouflage", "freeze-time", "healing-ray", "jets", "mimic"], _WHEN_ASKED),
    **dict.fromkeys(["metamorph", "opportunist", "psychic-probe", "wings"], _WHEN_ASKED),
    **dict.fromkeys(["made-in-a-lab", "parasitic-tentacles"], _IN_THE_MARKET),
    "rapid-healing": say("Choose it between turns. The box also offers it on a fatal hit."),
}


def how_it_is_used(card: str, *, dice_are_real: bool) -> str:
    """For the person who keeps it."""
    how = _USED.get(card)
    if how in (_AS_YOU_ROLL, _AT_A_COST) and not dice_are_real:
        return say("The box offers it as you roll.")
    return how or say("The box applies it for you.")
