"""The two databases, kept alike. A change waits in memory until both of them have it.

So saves with no folder, a full disk and saves that have just been mended are all one case.
"""

from collections.abc import Mapping
from contextlib import suppress

from firmware.errors import UserError
from firmware.store.database import DamageError, Database
from firmware.store.folder import Folder
from firmware.store.rows import TABLES, Changes, Place, Rows, changed


class Copies:
    def __init__(self, rows: Rows) -> None:
        """It is in memory until `connect` gives it a folder."""
        self.folder: Folder | None = None
        self.was_mended = self._is_checked = False
        self.writes = 0
        self._count = 0
        """In the summaries. Writes that the second copy takes together count as one."""
        self.copies_later = False
        """The second copy waits for a call of `copy`, so that a card can be shown first."""
        self.saving = True
        self._databases: list[Database] = []
        """With none, both are to be made afresh, and the old files kept as `_kept_as`."""
        self._kept_as = "replaced"
        self._unsaved: Changes = {**rows}
        self._uncopied: Changes = {}
        """What the first copy has and the second has not."""

    def connect(self, folder: Folder) -> None:
        self.folder = folder
        with suppress(OSError):  # play goes on, and each write tries again
            folder.claim()
        if folder.holds():
            self._databases = first, second = folder.databases()
            if (summary := first.summary()) != second.summary():
                raise DamageError("the two copies differ")
            self.writes = self._count = summary.writes

    def row(self, place: Place) -> str:
        if place not in self._unsaved and self._databases:
            return self._databases[0].row(place)
        if (body := self._unsaved.get(place)) is None:
            raise DamageError(f"a row of {place[0]} is missing")
        return body

    def rows(self, *tables: str) -> Rows:
        """Of those tables, or of all."""
        rows: Rows = {}
        for table in tables or TABLES:
            rows |= self._databases[0].rows(table) if self._databases else {}
            rows = changed(rows, {at: body for at, body in self._unsaved.items() if at[0] == table})
        return rows

    def write(self, changes: Changes) -> None:
        """With no changes, it only retries a disk that has failed."""
        self._unsaved |= changes
        self.writes += bool(changes)
        self._count += bool(changes) and not self._uncopied
        if not (folder := self.folder):
            return
        if not all(each.is_in_place for each in self._databases):
            self._hold(self.rows(), self._kept_as)
            folder.close()  # the lock may be on a folder that is gone
        if self._databases and self._unsaved and self._commit(0, self._unsaved):
            self._uncopied, self._unsaved = self._uncopied | self._unsaved, {}
            if not self.copies_later:
                self.copy()
        elif not self._databases:
            try:
                folder.replace(self.rows(), self._kept_as, {})
                self._databases, self._kept_as, self._count = folder.databases(), "replaced", 0
                self._unsaved, self.saving = {}, True
            except (OSError, UserError):
                self.saving = False

    def copy(self) -> bool:
        """Bring the second copy up to date. Returns False if that met any trouble."""
        is_copied = not self._uncopied or self._commit(1, self._uncopied)
        self._uncopied = {}
        return is_copied

    def tidy(self) -> None:
        """For an idle moment: retry a failed disk, and look once for damage to either copy."""
        self.write({})
        for database in () if self._is_checked else self._databases:
            for table in TABLES:
                database.rows(table)
        self._is_checked = True

    def mend(self, source: Folder | None = None) -> None:
        """Take what is sound in the files into memory, and write this box's own afresh."""
        from firmware.store.mending import DAMAGED, what_is_left

        if not (folder := source or self.folder):
            return
        unsaved = self._uncopied | self._unsaved
        self._hold({}, "")
        try:
            self._hold(*what_is_left(folder, unsaved, box_may_be_running=not self.folder))
        except BaseException:  # such as a newer release's saves, which must not be written over
            self.folder = None
            folder.close()
            raise
        self.was_mended |= self._kept_as == DAMAGED
        self.write({})

    def replace_all(self, rows: Rows, others: Mapping[str, bytes]) -> None:
        """As `Folder.replace` does, while in use. If that fails, the old rows stay."""
        if not (folder := self.folder):
            self._hold(rows, "replaced")
            return
        self.copy()
        self._hold(self.rows(), "replaced")
        folder.replace(rows, "replaced", others)
        self._hold({}, "replaced")
        self.connect(folder)
        self.saving = True

    def close(self) -> None:
        self.copy()
        if not self.saving:
            self.write({})
        self._hold({}, "")
        if self.folder:
            self.folder.close()
        self.folder = None

    def _commit(self, copy: int, changes: Changes) -> bool:
        """A file that has failed a write is not trusted with another, whatever the cause."""
        try:
            self._databases[copy].commit(changes, self._count)
        except DamageError:
            self.mend()
            return False
        return True

    def _hold(self, rows: Rows, kept_as: str) -> None:
        """Let go of the databases, and have these rows in their place."""
        for database in self._databases:
            database.close()
        self._databases, self._kept_as, self._unsaved, self._uncopied = [], kept_as, {**rows}, {}
