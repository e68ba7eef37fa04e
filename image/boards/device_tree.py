"""A flattened device tree, as nodes that know their suppliers and their pins."""

from __future__ import annotations

import re
import struct
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import libfdt

#: Properties that list suppliers, each followed by as many cells as the supplier's own property says.
SUPPLIER_LISTS = {
    "clocks": "#clock-cells",
    "dmas": "#dma-cells",
    "mboxes": "#mbox-cells",
    "phys": "#phy-cells",
    "power-domains": "#power-domain-cells",
    "pwms": "#pwm-cells",
    "resets": "#reset-cells",
    "thermal-sensors": "#thermal-sensor-cells",
    "interrupts-extended": "#interrupt-cells",
}
GPIO_LIST = re.compile(r"(.+-)?gpios?")
PIN_STATE = re.compile(r"pinctrl-\d+")
PLAIN_SUPPLIER = re.compile(r".+-supply|pinctrl-\d+|ddc|firmware|i2c-parent|interrupt-parent|mmc-pwrseq|phy-handle")


@dataclass(eq=False)
class Node:
    path: str
    parent: Node | None
    properties: dict[str, bytes]
    children: list[Node] = field(default_factory=list)

    def strings(self, name: str) -> list[str]:
        return self.properties.get(name, b"").decode().split("\0")[:-1]

    def cells(self, name: str) -> list[int]:
        return [cell for (cell,) in struct.iter_unpack(">I", self.properties.get(name, b""))]

    @property
    def compatible(self) -> list[str]:
        return self.strings("compatible")

    @property
    def is_enabled(self) -> bool:
        is_okay = self.strings("status") in ([], ["okay"], ["ok"])
        return is_okay and (self.parent is None or self.parent.is_enabled)

    def device(self) -> Node:
        """The node whose driver provides this one: a pin group, for one, has none of its own."""
        return self if self.compatible or self.parent is None else self.parent.device()

    def walk(self) -> Iterator[Node]:
        yield self
        for child in self.children:
            yield from child.walk()


class DeviceTree:
    def __init__(self, file: Path) -> None:
        self.root = read_node(libfdt.Fdt(file.read_bytes()), 0, None)
        self.by_path = {node.path: node for node in self.root.walk()}
        self.by_phandle = {phandle: node for node in self.root.walk() for phandle in node.cells("phandle")}

    def labelled(self, label: str) -> Node:
        return self.by_path[self.by_path["/__symbols__"].strings(label)[0]]

    def alias(self, name: str) -> Node | None:
        paths = self.by_path["/aliases"].strings(name)
        return self.by_path.get(paths[0]) if paths else None

    def enabled(self) -> list[Node]:
        """The nodes that describe hardware in use, other than the processor and its memory."""
        not_hardware = ("/__", "/aliases", "/chosen", "/cpus", "/memory", "/reserved-memory")
        nodes = (node for node in self.root.walk() if node.parent and not node.path.startswith(not_hardware))
        return [node for node in nodes if node.is_enabled]

    def references(self, node: Node, name: str, size_property: str | None) -> Iterator[tuple[Node, list[int]]]:
        """Each node that a property points to, with its arguments."""
        cells = node.cells(name)
        while cells:
            phandle = cells.pop(0)
            if phandle == 0:
                continue
            target = self.by_phandle[phandle]
            size = target.cells(size_property)[0] if size_property else 0
            yield target, cells[:size]
            del cells[:size]

    def suppliers(self, node: Node) -> Iterator[tuple[str, Node]]:
        """The devices that this one waits for, each with the property that names it."""
        for name in node.properties:
            if name in SUPPLIER_LISTS:
                size_property = SUPPLIER_LISTS[name]
            elif GPIO_LIST.fullmatch(name):
                size_property = "#gpio-cells"
            elif PLAIN_SUPPLIER.fullmatch(name):
                size_property = None
            else:
                continue
            for target, _ in self.references(node, name, size_property):
                yield name, target.device()

    def needed_by(self, first: Node) -> list[Node]:
        """A device, and every enabled one that has to work before it can."""
        needed = [first]
        for node in needed:
            others = [supplier for _, supplier in self.suppliers(node)]
            if node.parent and node.parent.parent:
                others.append(node.parent.device())
            needed.extend(other for other in dict.fromkeys(others) if other.is_enabled and other not in needed)
        return needed

    def pins(self, node: Node) -> set[int]:
        """The SoC's pins that a node claims, for a function or as plain GPIO."""
        controller = self.labelled("gpio")
        pins: set[int] = set()
        for name in node.properties:
            if PIN_STATE.fullmatch(name):
                for group, _ in self.references(node, name, None):
                    for part in group.walk():
                        pins.update(part.cells("brcm,pins"))
                        pins.update(int(pin.removeprefix("gpio")) for pin in part.strings("pins"))
            elif "gpio-hog" in node.properties and name == "gpios" and node.parent is controller:
                pins.update(node.cells(name)[::2])
            elif GPIO_LIST.fullmatch(name):
                lines = self.references(node, name, "#gpio-cells")
                pins.update(arguments[0] for chip, arguments in lines if chip is controller)
        return pins


def read_node(fdt: libfdt.Fdt, offset: int, parent: Node | None) -> Node:
    path = f"{parent.path.rstrip('/')}/{fdt.get_name(offset)}" if parent else "/"
    node = Node(path, parent, {})
    at = fdt.first_property_offset(offset, libfdt.QUIET_NOTFOUND)
    while at >= 0:
        value = fdt.get_property_by_offset(at)
        node.properties[value.name] = bytes(value)
        at = fdt.next_property_offset(at, libfdt.QUIET_NOTFOUND)
    at = fdt.first_subnode(offset, libfdt.QUIET_NOTFOUND)
    while at >= 0:
        node.children.append(read_node(fdt, at, node))
        at = fdt.next_subnode(at, libfdt.QUIET_NOTFOUND)
    return node
