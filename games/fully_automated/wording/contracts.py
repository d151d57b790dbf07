"""Against the automated boss: each player's pick of a job."""

from collections.abc import Sequence
from typing import NamedTuple

from games.fully_automated.components import CARD_JOB, EXTRA_JOB, Offer
from games.fully_automated.state import Seat, Table, own_cards
from games.fully_automated.wording import icons
from games.fully_automated.wording.common import coins, gifts, names, row
from games.fully_automated.wording.stand_in import named
from games.kit import Ask, Choice, Deed, Pick, Reply, say, say_n, with_short

_JOBS = {EXTRA_JOB: say("The event's job"), CARD_JOB: say("Contract")}
_USUAL_WAGE = 1


class Prospect(NamedTuple):
    """One thing that a player may pick."""

    job: Offer | None
    puts_out: Sequence[Seat]
    """The stressed players who could then not pay the rent."""


def _name(seat: Seat, job: Offer, *, is_unseen: bool) -> str:
    if job is seat.contract:
        return say("Keep my job")
    if is_unseen:
        return say("The card says {wage}", wage=job.wage)
    return say("Permanent job") if job.permanent else _JOBS.get(job.job) or named(job.job)


def _warning(seats: Sequence[Seat]) -> str:
    return say_n(
        "Unless more coins come in, this puts {names} out.",
        "Unless more coins come in, this puts {names} out.",
        count=len(seats),
        names=names(seats),
    )


def _short_of_rent(seats: Sequence[Seat]) -> str:
    words = say_n("{names} would be short of rent.", "{names} would be short of rent.")
    return words.fill(count=len(seats), names=names(seats))


def pick_a_job(
    table: Table, seat: Seat, prospects: Sequence[Prospect], unseen: Sequence[Offer]
) -> Pick[Offer | None]:
    """The jobs that are `unseen` stand for whatever wage the players' own card shows."""
    automa = table.state.automa

    def choice(prospect: Prospect) -> Choice[Offer | None]:
        job, out = prospect
        label: str = say("No job")
        fate = say("may put {names} out", names=names(out)) if out else ""
        if job:
            name, wage = _name(seat, job, is_unseen=job in unseen), automa.pay_for(job)
            label = row(name, say("wage {amount}", amount=wage))
            if out:
                label = row(say("{job}, wage {amount}", job=name, amount=wage), fate)
        elif out:
            label = row(label, fate)
        icon = icons.WARNING if out else icons.JOB if job else "cancel"
        reason = _short_of_rent(out) if out else ""
        if not out and seat.contract and job is not seat.contract:
            reason = say("It ends the permanent job.")
        return Choice(label, job, reason, icon)

    means = with_short(
        say("{name} has {coins}, and the rent is {rent}."), say("Has {coins}. Rent is {rent}.")
    ).fill(name=seat.name, coins=coins(seat.coins), rent=automa.rent)
    headline: str = with_short(say("{name}: pick a job"), say("{name}'s job?")).fill(name=seat.name)
    is_risky = any(each.puts_out for each in prospects)
    only_wages = prospects[0].job in unseen and not is_risky
    lines = [Deed(means, icons.STRESSED if seat.health == "stressed" else icons.COINS)]
    if is_risky and table.options["gifts"] == "on":
        lines.append(Deed(with_short(gifts(table), say("“Give coins” may help.")), icons.COINS))
    return Pick(
        topic="wage on the card" if only_wages else "contract",
        facts={"seat": seat.number},
        headline=headline if own_cards(table) else row(headline, say("Stand-in card")),
        icon=icons.JOB,
        lines=lines,
        choices=[*map(choice, prospects)],
        selected=_USUAL_WAGE if only_wages else 0,
        why=_rules(table),
    )


def really_put_out(seats: Sequence[Seat]) -> Ask[bool]:
    fate = say_n(
        "{names} is stressed, and could then not pay the rent.",
        "{names} are stressed, and could then not pay the rent.",
    )
    return Ask(
        topic="fatal pick",
        headline=say("Pick that job?"),
        icon=icons.WARNING,
        lines=[
            Deed(fate.fill(count=len(seats), names=names(seats)), icons.STRESSED),
            Deed(_warning(seats), icons.OUT),
        ],
        replies=[Reply(say("Pick again"), False, "undo"), Reply(say("Keep it"), True, "check")],
        why=[say("A stressed player who misses the rent is out. Another pick would avoid that.")],
    )


def _rules(table: Table) -> list[str]:
    automa = table.state.automa
    why: list[str] = [
        say("Whoever revealed the event picks first, then the others clockwise."),
        say("A job lasts one round. A permanent one lasts until you pick something else."),
        say("Even a wage of 0 lets you strike. Wages are paid after the vote."),
        gifts(table),
    ]
    if change := automa.total("wages"):
        why.append(say("These wages include the boss's {change:+}.", change=change))
    if lost := automa.total("lockout"):
        why.append(say("The boss has withdrawn the best {count} of the card's offers.", count=lost))
    return why
