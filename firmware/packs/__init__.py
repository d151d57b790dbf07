"""Reading, checking, finding and installing the files that docs/packs.md describes."""
