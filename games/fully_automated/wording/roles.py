"""The moderator's set-up and the secret roles. In play, a role is in `hidden` or `slips`."""

from collections.abc import Sequence

from games.fully_automated.components import (
    ROBOT_CARDS,
    ROLES,
    SABOTAGE_PRICE,
    STACHANOV_OUTPUT,
    WORKER_OUTPUT,
    Role,
)
from games.fully_automated.state import Seat, Table, deal_of
from games.fully_automated.wording import icons
from games.fully_automated.wording.common import coins, names, people, row, what_stress_does
from games.fully_automated.wording.names import take_your_seats
from games.kit import (
    Ask,
    Card,
    Choice,
    Deed,
    Order,
    Pick,
    Reply,
    Secret,
    listed,
    say,
    say_n,
)

MY_ROLE, ALL_ROLES = say("Check my role"), say("Show all roles")
TITLES: dict[Role, str] = {
    "boss": say("Boss"),
    "worker": say("Worker"),
    "luddist": say("Luddist"),
    "stachanov": say("Stachanov"),
    "bourgeois": say("Little Bourgeois"),
}
_ICONS: dict[Role, str] = {
    "boss": icons.BOSS,
    "worker": icons.WORKER,
    "luddist": "wrench",
    "stachanov": icons.GESTURES["fist"],
    "bourgeois": icons.COINS,
}
_COUNTED = {
    "boss": say_n("{count} Boss", "{count} Bosses"),
    "worker": say_n("{count} Worker", "{count} Workers"),
    "luddist": say_n("{count} Luddist", "{count} Luddists"),
    "stachanov": say_n("{count} Stachanov", "{count} Stachanovs"),
    "bourgeois": say_n("{count} Little Bourgeois", "{count} Little Bourgeois"),
}
_STACHANOV = [
    say(
        "Stachanov produces {more} instead of {usual}, but only once revealed.",
        more=STACHANOV_OUTPUT,
        usual=WORKER_OUTPUT,
    )
]


def in_play(table: Table) -> str:
    counts = deal_of(table).roles
    dealt = [_COUNTED[role].fill(count=counts[role]) for role in ROLES if counts.get(role)]
    return say("In play: {roles}.", roles=listed(dealt))


def set_up(table: Table) -> Card:
    lay_out = say("Lay out {count} robots,\nthe fund card and a bank of coins.", count=ROBOT_CARDS)
    return Card(
        topic="setup",
        headline=say("Set-up"),
        lines=[
            take_your_seats(table.state),
            Order(lay_out, icons.ROBOT),
            Order(say("Bring paper and pens\nfor notes."), "pencil"),
            Deed(say("The box deals the roles. You count your own coins."), "information"),
        ],
        why=[say("With 5 to 10 players the box only moderates, so that nobody sits out.")],
        keepsake=True,
    )


def screen_or_paper(table: Table) -> Pick[bool]:
    return Pick(
        topic="dealing",
        headline=say("Deal the secret roles"),
        icon=icons.SECRET,
        choices=[
            Choice(
                say("Pass the box"),
                False,
                say("Each looks alone, here or on a phone."),
                icons.SECRET,
            ),
            Choice(say("Print slips"), True, say("Look away as they print."), "printer"),
        ],
        why=[in_play(table)],
    )


def _briefing(table: Table, role: Role) -> list[str]:
    """Always three short sentences, so that neither pages nor paper tell one role from another."""
    deal, together = deal_of(table), say("Win with the workers.")
    briefings: dict[Role, list[str]] = {
        "boss": [
            say("All will know it."),
            say("Win with {coins}.", coins=coins(deal.boss_target)),
            say("Or be the last boss."),
        ],
        "worker": [
            say("Keep it secret."),
            together,
            say("Seize {count} robots.", count=table.state.red_needed),
        ],
        "luddist": [
            together,
            say("Wreck robots at night."),
            say("Each costs {coins}.", coins=coins(SABOTAGE_PRICE)),
        ],
        "stachanov": [
            together,
            say("You may reveal this."),
            say("Then make {more}, not {usual}.", more=STACHANOV_OUTPUT, usual=WORKER_OUTPUT),
        ],
        "bourgeois": [
            together,
            say("Or you can win alone."),
            say("Show {coins} for that.", coins=coins(deal.bourgeois_target)),
        ],
    }
    return briefings[role]


def _cover(seat: Seat, topic: str, hidden: Ask[bool]) -> Secret[bool]:
    return Secret(
        topic=topic,
        seat=seat.number,
        headline=say("Pass to {name}", name=seat.name),
        icon=icons.SECRET,
        lines=[Order(say("Shield the screen.\nEveryone else, look away."), icons.SECRET)],
        why=[say("Only the player named may look. Every role takes the same presses.")],
        hidden=hidden,
    )


def role_card(table: Table, seat: Seat, role: Role) -> Secret[bool]:
    lines, hide = _briefing(table, role), [Reply(say("Hide it"), False)]
    return _cover(seat, "role", Ask(headline=TITLES[role], lines=lines, replies=hide))


def role_to_keep(table: Table, seat: Seat) -> Card:
    return Card(headline=TITLES[seat.role], lines=_briefing(table, seat.role))


def role_slips(table: Table, hands: Sequence[tuple[Seat, Role]]) -> Ask[bool]:
    def slip(seat: Seat, role: Role) -> Card:
        return Card(
            headline=row(TITLES[role], seat.name),
            icon=_ICONS[role],
            lines=_briefing(table, role),
            design="role",
            seat=seat.number,
        )

    fold = say("Fold each slip unread,\nso that only its name shows. Hand it over.")
    collect = say("Collect the slips.\nThe same roles will be dealt again.")
    return Ask(
        topic="slips",
        headline=say("Role slips"),
        icon="printer",
        lines=[Order(fold, "printer", collect)],
        replies=[Reply(say("All have one"), True), Reply(say("Use the screen"), False)],
        why=[say("The slips are all the same length. Printing this card makes another set.")],
        slips=[slip(*hand) for hand in hands],
    )


def starting_coins(table: Table) -> Card:
    deal, state = deal_of(table), table.state
    purses = listed(map(str, deal.worker_coins))
    goals = say(
        "To win, a boss needs {boss}, a Little Bourgeois {bourgeois}, the workers {red} red robots."
    )
    return Card(
        topic="coins",
        headline=say("The bosses"),
        icon=icons.BOSS,
        lines=[
            Deed(say("{names} are the bosses.", names=names(state.bosses)), icons.BOSS),
            Order(
                say("Each boss: take\n{coins} from the bank.", coins=coins(deal.boss_coins)),
                icons.COINS,
            ),
            Order(
                say(
                    "Bosses: give workers\n{purses} coins from the bank, choosing who gets what.",
                    purses=purses,
                ),
                icons.COINS,
            ),
            Order(say("Workers: each take\na mental health token, active side up."), icons.WELL),
            what_stress_does(),
            Deed(
                goals.fill(
                    boss=coins(deal.boss_target),
                    bourgeois=deal.bourgeois_target,
                    red=state.red_needed,
                ),
                "trophy",
            ),
        ],
        why=[say("The bosses are known to all. Every other role is a secret."), in_play(table)],
        undo=[say("Return the coins and tokens.")],
        keepsake=True,
    )


def who_is_looking(table: Table) -> Pick[int]:
    return Pick(topic="looking", headline=say("Who are you?"), choices=people(table.state.seats))


def all_roles(table: Table) -> Card:
    """Only for a game that is over."""
    roles = [Deed(seat.name, _ICONS[seat.role], TITLES[seat.role]) for seat in table.state.seats]
    return Card(topic="all roles", headline=say("Who was who"), icon=icons.SECRET, lines=roles)


def offer_to_show(seat: Seat, role: Role, *, is_theirs: bool) -> Secret[bool]:
    line, replies = say("That is not your role."), [Reply(say("Stay hidden"), False)]
    if is_theirs:
        line = say("Show this role to all?")
        replies.append(Reply(say("Show it"), True))
    return _cover(seat, "show role", Ask(headline=TITLES[role], lines=[line], replies=replies))


def who_reveals(workers: Sequence[Seat]) -> Pick[int]:
    headline = say("Who reveals?")
    return Pick(topic="revealer", headline=headline, choices=people(workers), why=_STACHANOV)


def nothing_revealed() -> Card:
    lines = [Deed(say("No role was shown."), "lock")]
    return Card(topic="unrevealed", headline=say("No change"), lines=lines, why=_STACHANOV)


def stachanov_revealed(seat: Seat) -> Card:
    news = say("{name} is Stachanov, and from now on produces {output}.")
    return Card(
        topic="revealed",
        headline=say("Stachanov!"),
        icon=_ICONS["stachanov"],
        lines=[Deed(news.fill(name=seat.name, output=coins(STACHANOV_OUTPUT)), icons.SECRET)],
        why=_STACHANOV,
    )
