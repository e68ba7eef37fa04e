"""Debian's whole kernel: which module, if any, drives a device."""

import re
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path

from .device_tree import Node

#: An entry of a driver's match table holds its `compatible` in this many bytes, padded with zeros.
COMPATIBLE_SIZE = 128


def module_name(path: str) -> str:
    return re.sub(r"^.*/|\.ko.*$", "", path).replace("-", "_")


def has_match_entry(binary: bytes, compatible: str) -> bool:
    return b"\0" + compatible.encode().ljust(COMPATIBLE_SIZE, b"\0") in binary


class Kernel:
    """Reads an unpacked kernel package, after depmod has run on it."""

    def __init__(self, unpacked: Path) -> None:
        (modules,) = (unpacked / "usr/lib/modules").iterdir()
        self.image = (unpacked / f"boot/vmlinuz-{modules.name}").read_bytes()
        self.built_in = {module_name(path) for path in (modules / "modules.builtin").read_text().split()}
        self.dependencies: dict[str, set[str]] = {}
        for line in (modules / "modules.dep").read_text().splitlines():
            module, *needs = line.split()
            self.dependencies[module_name(module)] = {module_name(need) for need in needs}
        self.aliases: list[tuple[str, str]] = []
        self.by_compatible: dict[str, set[str]] = {}
        for line in (modules / "modules.alias").read_text().splitlines()[1:]:
            pattern, module = line.removeprefix("alias ").rsplit(" ", 1)
            self.aliases.append((pattern, module))
            if match := re.fullmatch(r"of:N\*T\*C([^*]+)", pattern):
                self.by_compatible.setdefault(match[1], set()).add(module)

    @cache
    def modules_for_alias(self, alias: str) -> frozenset[str] | None:
        """Returns the modules for an alias: empty if the driver is built in, and None if there is none."""
        if alias in self.built_in:
            return frozenset()
        if alias in self.dependencies:
            return frozenset([alias])
        bus = alias[:3]
        found = (module for pattern, module in self.aliases if pattern.startswith(bus) and fnmatchcase(alias, pattern))
        return frozenset(found) or None

    @cache
    def is_built_in(self, compatible: str) -> bool:
        # The kernel keeps no list of its built-in drivers' devices, so their match tables are looked for.
        return has_match_entry(self.image, compatible)

    def modules_for_node(self, node: Node) -> frozenset[str] | None:
        """Returns the modules for a node, going by the most specific `compatible` that has a driver."""
        for compatible in node.compatible:
            if compatible in self.by_compatible:
                return frozenset(self.by_compatible[compatible])
            if self.is_built_in(compatible):
                return frozenset()
        return None

    def with_dependencies(self, modules: frozenset[str]) -> set[str]:
        return set(modules).union(*(self.dependencies[module] for module in modules))
