"""A speaker that keeps what it is given."""


class FakeSpeaker:
    def __init__(self, trouble=None):
        self.trouble = trouble
        self.heard, self.tunes, self.languages = [], [], set()
        self._when_done = lambda trouble: None

    def listen(self, when_done):
        self._when_done = when_done

    def check(self):
        if self.trouble:
            raise self.trouble

    def say(self, sentences, language):
        self.heard += sentences
        self.languages.add(language)
        self._when_done(self.trouble)

    def play(self, notes):
        self.tunes.append(list(notes))

    def stop(self):
        """What is left in `heard` is what has not been cut short."""
        self.heard = []

    def settle(self):
        pass

    def close(self):
        pass
