"""Describes what programs rely on, as plain values that can be held against a release's."""

import inspect
import json
from argparse import ArgumentParser
from enum import Enum
from importlib import import_module

from firmware.cli import COMMANDS


def exports():
    modules = map(import_module, ("games.kit", "hal"))
    return {
        f"{m.__name__}.{name}": _member(getattr(m, name)) for m in modules for name in m.__all__
    }


def _member(thing):
    if inspect.isfunction(thing):
        return {"": _parameters(thing)}
    if not inspect.isclass(thing):
        return {}
    if issubclass(thing, Enum):
        return {member.value: [] for member in thing}
    ours = [base for base in thing.__mro__ if base.__module__.startswith(("games.", "hal."))]
    names = {name for base in ours for name in (*vars(base), *inspect.get_annotations(base))}
    described = {}
    for name in sorted(name for name in names if not name.startswith("_")):
        member = getattr(thing, name, None)
        is_ours = inspect.isfunction(member) or inspect.ismethod(member)
        described[name] = _parameters(member) if is_ours else []
    if not issubclass(thing, Exception | str) and not getattr(thing, "_is_protocol", False):
        described[""] = _parameters(thing)
    return described


def _parameters(function):
    """Each as [name, kind, its default in words or None if it has none]."""
    return [
        [each.name, each.kind.name, _default(each)]
        for each in inspect.signature(function).parameters.values()
    ]


def _default(parameter):
    if parameter.default is parameter.empty:
        return None
    if callable(parameter.default):
        return "a function"
    return repr(parameter.default).replace(", icon='', group=''", "")  # a reply's unused fields


def flags():
    found = {}
    for command in COMMANDS:
        parser = ArgumentParser()
        module = "import_game" if command == "import" else command
        import_module(f"firmware.cli.{module}").add_arguments(parser)
        found |= _flags(command, parser)
    return found


def _flags(command, parser):
    found = {command: sorted(parser._option_string_actions)}
    for action in parser._actions:
        for name, inner in action.choices.items() if isinstance(action.choices, dict) else ():
            found |= _flags(f"{command} {name}", inner)
    return found


def options(game):
    return {
        option.key: {"default": option.default, "values": [c.value for c in option.choices]}
        for option in game.options
    }


def shapes(status):
    """The JSON type of each value."""
    return {key: type(value).__name__ for key, value in json.loads(json.dumps(status)).items()}
