"""Draco's pick at a Location, and the steps on its Attribute tracks."""

from games.emberheart.components import SIDES, SLOTS
from games.emberheart.decisions import Advance
from games.emberheart.state import Crest, Table, claims_most_glory
from games.emberheart.wording import names, replies
from games.kit import (
    Account,
    Card,
    Change,
    Choice,
    Deed,
    Order,
    Pick,
    Slots,
    say,
    say_n,
    with_short,
)

_HERO = say("Give Draco this Hero"), say("Give Draco the Hero\nwith the most Glory, if any.")
_DRAGON = (
    with_short(say("Give Draco this Dragon"), say("Give Draco this card")),
    say("Give Draco the Dragon\nwith the most Glory, if any."),
)
_KEEP = say("Give Draco this card"), say("Give Draco the card\nwith the most Glory, if any.")
_DISCARD = (
    say("Discard this card"),
    with_short(
        say("Discard the card\nwith the most Glory, if any. Cards with no Glory all tie."),
        say("Discard the card\nwith most Glory (blank: 0)."),
    ),
)
CLAIMS = {
    "Heroes' Guild": (*_HERO, names.HERO),
    "Tavern": (*_DISCARD, "delete"),
    "Poacher's Camp": (*_DRAGON, names.DRAGON),
    "Mountain": (_DRAGON[0], with_short(_DRAGON[1], say("Give it the most Glory")), names.DRAGON),
    "Preserve": (*_DISCARD, "delete"),
    "Garrison": (*_KEEP, "cards"),
}
"""The order when the Decision card picks, the order when Glory does, and their icon."""
_KEPT = say("It stays in Draco's play area until the scoring. Draco never attaches a Dragon.")
DISCARDED = {
    "Tavern": say("Draco gains no Hirelings, and its Flame stays."),
    "Preserve": say("Draco keeps no Preserve, and never attaches a Dragon."),
}
TRACKS_SHOWN = {
    1: say("The first on its board"),
    2: say("The second on its board"),
    3: say("The third on its board"),
}
MOVE_THE_MARKER = {
    1: say("Move Draco's marker on its first track from {before} to {after}."),
    2: say("Move Draco's marker on its second track from {before} to {after}."),
    3: say("Move Draco's marker on its third track from {before} to {after}."),
}
IN_BOARD_ORDER = say("Tracks count in the order of Draco's board, and their spaces from 1.")


def order_to_claim(table: Table, crest: Crest) -> Order:
    by_card, by_glory, icon = CLAIMS[crest.location]
    on_the_mountain = crest.location == "Mountain"
    where = names.AT_LEVEL[crest.picks - 1] if on_the_mountain else names.AT[crest.location]
    undo = say("Put Draco's last pick back\n{where}, if it got one.")
    if crest.location in DISCARDED:
        undo = say("Put Draco's last discard back\n{where}, if there was one.")
    return Order(by_glory if claims_most_glory(table) else by_card, icon, undo.fill(where=where))


def pick(table: Table, card: int, lead: Order | Deed, *, asks: bool = False) -> Account:
    """Both rows of the Decision card at once, so that nobody is asked how many cards are left.

    A card that `asks` something has a reply for the case that none is.
    """
    face, account = table.data.face(card), Account()
    if claims_most_glory(table):
        label = say_n("If {count} ties", "If {count} tie")
        otherwise = []
        how = say("Our ruling: in a tie, count only the tied cards, from the left.")
        account.why.append(say("At this difficulty, Draco claims the most Glory."))
    else:
        label = say_n("If {count} card is left", "If {count} cards are left")
        label = with_short(label, say("of {count}"))
        nothing = say("If no card is left, Draco gets nothing.")
        otherwise = [] if asks else [with_short(nothing, say("If none is left, do nothing."))]
        how = say("Count the cards still there. It picks a lone card, and gets nothing from none.")
    marked = {3: SLOTS.index(face.of_three), 2: SIDES.index(face.of_two)}
    marked |= {} if claims_most_glory(table) else {1: 0}
    rows = [(label.fill(count=count), count, at) for count, at in marked.items()]
    account.orders += [lead, Slots(rows), *otherwise]
    revealed = say(
        "Draco revealed {card}: {of_three} of three, {of_two} of two.",
        card=names.card_name(table, card),
        of_three=names.SLOTS[face.of_three],
        of_two=names.SLOTS[face.of_two],
    )
    account.why += [revealed, how]
    return account


def _pick_at_a_location(table: Table, crest: Crest, card: int, *, asks: bool = False) -> Account:
    account = pick(table, card, order_to_claim(table, crest), asks=asks)
    account.headline = names.tagged(table, names.whose_pick(crest))
    return account


def claim(table: Table, crest: Crest, card: int) -> Card:
    account = _pick_at_a_location(table, crest, card)
    account.why.append(DISCARDED.get(crest.location, _KEPT))
    return account.card(account.headline, topic="claim", icon=names.ICONS[crest.location])


def which_track(table: Table, crest: Crest, card: int) -> Pick[int | None]:
    account = _pick_at_a_location(table, crest, card, asks=True)
    question = say("Which Attribute track does that card show?")
    account.orders.append(question)
    account.why.append(say("The card advances Draco on that track."))
    tracks: list[Choice[int | None]] = [
        Choice(label, track, icon=names.track_icon(track)) for track, label in TRACKS_SHOWN.items()
    ]
    return Pick(
        topic="attribute",
        headline=account.headline,
        icon=names.ICONS[crest.location],
        choices=[*tracks, Choice(say("No card was left"), None, icon="cancel")],
        **account.parts(),
    )


def tell_advance(table: Table, account: Account, advance: Advance) -> None:
    if not (track := advance.track):
        account.orders.append(Deed(say("Every track is full, so no marker moves."), "cancel"))
        return
    if advance.instead_of:
        full = say("{track} is full.", track=names.TRACKS[advance.instead_of])
        account.orders.append(Deed(full, "cancel"))
    if table.state.full_tracks:
        account.why.append(say("A full track passes its step to the highest track with room."))
    after = table.state.tracks[track - 1]
    words = MOVE_THE_MARKER[track].fill(before=after - 1, after=after)
    step = Change(names.TRACKS[track], after - 1, after, names.track_icon(track), words=words)
    account.orders += [step, replies.track_has_room(track)]
    account.why.append(IN_BOARD_ORDER)


def advanced(table: Table, advance: Advance | None) -> Card:
    account = Account()
    account.why.append(say("Each Preserve or Garrison card that Draco claims is one step."))
    if advance:
        tell_advance(table, account, advance)
    else:
        account.orders.append(Deed(say("Draco gets no card, so no marker moves."), "cancel"))
    return account.card(say("Draco's Attributes"), topic="advance", icon=names.GLORY)
