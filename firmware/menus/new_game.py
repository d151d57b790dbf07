"""Guided set-up: the options of one game, and the cards that its owner has entered."""

from collections.abc import Mapping, Sequence
from functools import partial

from firmware.menus.screen import (
    Action,
    Destination,
    Go,
    Instead,
    Item,
    Menu,
    Screen,
    interview,
    offer,
    tell,
)
from firmware.play.session import Session
from firmware.store import SavedGame
from games.kit import Ask, Choice, Editor, Flow, Option, Pick, Reply, joined, say
from games.kit.game import AnyGame


def _ask_option(option: Option, value: str) -> Flow[str]:
    if option.ask:
        return (yield from option.ask(value))
    selected = [choice.value for choice in option.choices].index(value)
    return (yield from Pick(headline=option.label, choices=option.choices, selected=selected))


def unless_in_progress(session: Session, name: str, start: Action) -> Destination:
    """Ask before a new game takes the place of one in progress."""
    if not (waiting := session.records.waiting(name)):
        return start()
    resume = partial(session.resume, waiting[0])
    question: Ask[Action] = Ask(
        headline=say("Start afresh?"),
        lines=[say("You have this game in progress. It will be set aside, not deleted.")],
        replies=[Reply(say("Start new"), start), Reply(say("Continue it"), resume)],
    )
    return offer(question)


class SetUpScreens:
    def __init__(self, session: Session, game: AnyGame) -> None:
        self._session = session
        self._game = game
        self._set_up = session.set_up(game)
        self._options = self._set_up.options()

    def open(self) -> Destination:
        self._session.translator.turn_to(self._game)
        if editor := self._set_up.editor_on_offer():
            return interview(partial(self._set_up.offer, editor), partial(self._settle, editor))
        first, *others = self._items()
        return self._menu() if others else first.open()  # no idle screen

    def _menu(self) -> Menu:
        return Menu(self._game.title, self._items)

    def _settle(self, editor: Editor, contents: Mapping[str, object] | None) -> Screen:
        if told := self._set_up.settle_offer(editor, contents):
            return tell(say("Saved"), [told], lambda: Instead(self._menu()))
        return self._menu()

    def _items(self) -> list[Item]:
        game = self._game
        asked = [option for option in game.options if option.asked]
        items = []
        if asked and self._set_up.is_as_last_time(self._options):
            summary = joined(", ", [self._as_set(option, ": ") for option in asked])
            items.append(
                Item(say("Same as last time"), lambda: self._start(self._options), summary, "play")
            )
        guided = partial(interview, lambda: self._questions(asked), self._start)
        items.append(
            Item(
                say("Change set-up") if items else say("Set up and play"),
                guided,
                icon="pencil" if items else "play",
            )
        )
        if len(asked) < len(game.options):
            items.append(
                Item(
                    say("More options"),
                    partial(Menu, say("More options"), self._more_options),
                    icon="cog",
                )
            )
        items += [
            Item(editor.label, partial(self._edit, editor), icon="cards") for editor in game.editors
        ]
        for saved in self._session.records.set_aside(game.name)[:1]:
            items.append(
                Item(
                    say("Bring back last game"),
                    partial(self._bring_back, saved),
                    self._session.records.progress(saved).words,
                    "history",
                )
            )
        return items

    def _bring_back(self, saved: SavedGame) -> Destination:
        resume = partial(self._session.resume, saved)
        if not (warning := self._session.records.would_set_aside(saved)):
            return resume()
        question: Ask[Action] = Ask(
            headline=say("Bring it back?"),
            lines=[warning],
            replies=[Reply(say("Bring back"), resume), Reply(say("Cancel"), lambda: Go.BACK)],
        )
        return offer(question)

    def _as_set(self, option: Option, separator: str) -> str:
        return joined(separator, [option.label, option.shown(self._options[option.key])])

    def _questions(self, asked: Sequence[Option]) -> Flow[dict[str, str]]:
        chosen = dict(self._options)
        for option in asked:
            chosen[option.key] = yield from _ask_option(option, chosen[option.key])
        return chosen

    def _start(self, options: Mapping[str, str]) -> Destination:
        start = partial(self._session.start, self._game, options)
        return unless_in_progress(self._session, self._game.name, start)

    def _more_options(self) -> list[Item]:
        def change(option: Option) -> Destination:
            def changed(value: str) -> Go:
                self._options[option.key] = value
                return Go.BACK

            return interview(partial(_ask_option, option, self._options[option.key]), changed)

        others = [option for option in self._game.options if not option.asked]
        items = [Item(self._as_set(o, "\t"), partial(change, o)) for o in others]
        return [*items, Item(say("Done"), lambda: Go.BACK)]

    def _edit(self, editor: Editor) -> Destination:
        set_up = self._set_up

        def edit() -> Flow[Mapping[str, object] | None]:
            choices = [Choice(say("Change"), False), Choice(say("Forget my entries"), True)]
            forget = Pick(headline=editor.label, choices=choices)
            if set_up.has_entries(editor) and (yield from forget):
                return None
            return (yield from set_up.edit(editor))

        def keep(contents: Mapping[str, object] | None) -> Screen:
            if contents is None:
                return tell(say("Forgotten"), [set_up.forget_entries(editor)])
            return tell(say("Saved"), [set_up.keep_entries(editor, contents)])

        return interview(edit, keep)
