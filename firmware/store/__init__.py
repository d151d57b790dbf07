"""Games, steps and settings on disk. docs/saves.md describes the format."""
