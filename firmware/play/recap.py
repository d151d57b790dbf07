"""The recap of a finished game. It says only what the box knows, which may be just the result."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import NamedTuple

from firmware.errors import UserError
from firmware.play import results
from firmware.play.bg_stats import link_to_log
from firmware.play.box_replies import PRINT_THE_RECAP
from firmware.play.past import SavedPast
from firmware.play.past_games import is_replayed
from firmware.play.race import race
from firmware.play.records import Records, personal_bests, tally
from firmware.store import SavedGame, Store
from games import icon_of
from games.engine.position import NewerSaveError
from games.engine.schema import DataError
from games.kit import NEXT, Card, Deed, Flow, Line, Plot, Reply, Track, joined, say, say_n
from games.kit.game import AnyGame, Options
from games.kit.rewording import Words

STREAK = 3
GAMES_PLOTTED = 20
_VERDICTS = {
    "won": say("You won"),
    "lost": say("You lost"),
    "tied": say("A tie"),
    "played": say("Game over"),
}


class Recap(NamedTuple):
    saved: SavedGame
    cards: list[Card]
    """The result comes first."""
    link: str
    """It logs the play in BG Stats."""

    def pages(self) -> Flow[None]:
        """One card after another. Whoever shows them sees to the printing."""
        for card in self.cards:
            usual = Reply(say("Done"), None) if card is self.cards[-1] else NEXT
            yield card.with_replies([usual, PRINT_THE_RECAP])


class Sources(NamedTuple):
    """What is left of a finished game."""

    saved: SavedGame
    results: Sequence[SavedGame]
    """All of its title's, the latest first."""
    game: AnyGame | None = None
    """None if it is no longer installed."""
    past: SavedPast | None = None
    """None once its steps have been cleared away."""
    keeps_secrets: bool = False
    """Its shuffle is being played again."""

    def link(self, words: Words) -> str:
        return link_to_log(self.saved, self.game, None if self.keeps_secrets else self.past, words)

    @classmethod
    def of(
        cls, store: Store, saved: SavedGame, game_of: Callable[[SavedGame], AnyGame]
    ) -> "Sources":
        """A result stays readable even if its game is gone, or its steps cannot be read."""
        results = [each for each in Records(store).results() if each.name == saved.name]
        sources = cls(next(each for each in results if each.id == saved.id), results)
        with suppress(UserError, NewerSaveError, DataError):
            sources = sources._replace(game=(game := game_of(saved)))
            if store.game(saved.id):
                past = SavedPast(store, saved, game)
                keeps_secrets = bool(game.seats(past.last)) and is_replayed(store, saved)
                sources = sources._replace(past=past, keeps_secrets=keeps_secrets)
        return sources


def recap(sources: Sources, words: Words) -> Recap:
    saved, _, game, past, keeps_secrets = sources
    icon = game.icon if game else icon_of(saved.name)
    cards = [_result(saved, "trophy" if saved.outcome == "won" else icon)]
    if past:
        cards += race(past)
        cards += () if keeps_secrets else past.game.recap(past)
    cards.append(_comparison(sources))
    return Recap(saved, cards, sources.link(words))


def _result(saved: SavedGame, icon: str) -> Card:
    level = [say("Level: {level}", level=saved.level)] if saved.level else []
    return Card(
        topic="recap",
        headline=joined("\t", filter(None, [_VERDICTS[saved.outcome], saved.date])),
        icon=icon,
        lines=[*results.facts(saved), *level],
    )


def _comparison(sources: Sources) -> Card:
    saved = sources.saved
    ids = [each.id for each in sources.results]
    older = sources.results[ids.index(saved.id) + 1 :]
    earlier = [each for each in older if each.level == saved.level]
    lines: list[Line] = []
    if not earlier:
        first = say("Your first game at this level.") if saved.level else say("Your first result.")
        lines.append(Deed(first, "star"))
    else:
        if personal_bests(earlier) and personal_bests([*earlier, saved]) == [saved]:
            lines.append(Deed(say("A new personal best!"), "crown"))
        before = say_n("{count} earlier game: {tally}", "{count} earlier games: {tally}")
        lines += [before.fill(count=len(earlier), tally=tally(earlier)), *results.figures(earlier)]
    if sources.game and ids[0] == saved.id:
        lines += _next_level(sources.game, [saved, *earlier])
    lines += _scores_so_far([saved, *earlier])
    return Card(topic="comparison", headline=say("How it compares"), lines=lines)


def _scores_so_far(games: Sequence[SavedGame]) -> list[Plot]:
    latest = games[:GAMES_PLOTTED][::-1]
    yours = [saved.your_score for saved in latest if saved.your_score is not None]
    its = [saved.automa_score for saved in latest if saved.automa_score is not None]
    sides = Track(say("You"), yours), Track(say("Automa"), its)
    tracks = [track for track in sides if len(track.values) == len(latest) >= STREAK]
    return [Plot(tracks, say("Game"), len(games) - len(latest) + 1, len(games))] if tracks else []


def _next_level(game: AnyGame, games: Sequence[SavedGame]) -> list[Deed]:
    outcomes = [saved.outcome for saved in games[:STREAK]]
    if outcomes not in (["won"] * STREAK, ["lost"] * STREAK):
        return []
    options, is_up = game.default_options | games[0].options, outcomes[0] == "won"
    ladder = _levels(game, options)
    rung = ladder.index(options) + (1 if is_up else -1) if options in ladder else -1
    if not 0 <= rung < len(ladder):
        return []
    harder = say("Three wins running. Try a harder level: {level}.")
    easier = say("Three losses running. Try an easier level: {level}.")
    words = (harder if is_up else easier).fill(level=game.level(ladder[rung]))
    return [Deed(words, "arrow-up" if is_up else "arrow-down")]


def _levels(game: AnyGame, options: Options) -> list[Options]:
    if game.levels:
        return [*game.levels(options)]
    choices = [choice for each in game.options if each.key == "level" for choice in each.choices]
    return [{**options, "level": choice.value} for choice in choices]
