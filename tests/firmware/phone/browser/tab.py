"""One phone's browser."""

from pathlib import Path
from socket import gethostname

from games.kit import Correction, Event, Secret

PHONE = {"width": 360, "height": 700}
HOST = f"{gethostname().lower()}.local"
"""A browser trusts 127.0.0.1 as it does HTTPS, and so allows there what a real phone does not."""


class Tab:
    def __init__(self, browser, box, *, address=None, size=PHONE):
        self.box, self.errors = box, []
        context = browser.new_context(viewport=size, has_touch=True)
        context.add_init_script(path=Path(__file__).with_name("fingers.js"))
        self.page = context.new_page()
        self.page.set_default_timeout(15_000)
        self.page.on("pageerror", lambda error: self.errors.append(error))
        self.page.on("console", self._note)
        self.page.goto((address or box.address).replace("127.0.0.1", HOST))

    def _note(self, message):
        if message.type == "error" and "Failed to load resource" not in message.text:
            self.errors.append(message.text)

    def tap(self, *names):
        """Each by its name for a screen reader, in the sheet if one is open."""
        for name in names:
            within = self.page.locator("dialog[open], body:not(:has(dialog[open])) #screen")
            button = within.get_by_role("button", name=name).first
            button.or_(within.locator(".onward")).first.wait_for()
            self.page.evaluate("fingers.readOn(), fingers.rest()")
            button.wait_for()
            self.page.evaluate("fingers.rest()")
            button.tap()

    def sees(self, text):
        self.page.get_by_text(text).locator("visible=true").first.wait_for()

    def catch_up(self):
        self.page.evaluate("id => fingers.shows(id)", self.box.session.view_id)

    def give(self, wanted, seat=0):
        """What a scripted player wants. Returns the taps that it took."""
        view_id, act, value = self.box.call(lambda: self._how_to_give(wanted, seat))
        return self.page.evaluate("([i, a, v]) => fingers.give(i, a, v)", [view_id, act, value])

    def _how_to_give(self, wanted, seat):
        session, prompt = self.box.session, self.box.run.prompt_for(seat)
        if isinstance(wanted, Event) and not prompt.offers(wanted):
            return session.view_id, "event", wanted.key
        if isinstance(wanted, Correction):
            choices = next(s.choices for s in session.correctable() if s.key == wanted.key)
            if isinstance(choices, range):
                given = [wanted.value]
            else:
                given = [choice.value for choice in choices].index(wanted.value)
            return session.view_id, "correct", {"key": wanted.key, "given": given}
        act = "secret" if isinstance(prompt, Secret) else "answer"
        return session.view_id, act, prompt.answer_for(wanted)
