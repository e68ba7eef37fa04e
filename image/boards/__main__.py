"""Picks the modules that the boards need, and checks an image against each board."""

import argparse
import sys
from pathlib import Path

from .catalog import BOARDS
from .checks import Subject, faults
from .device_tree import DeviceTree
from .kernel import Kernel
from .system import System


def pick_modules(kernel: Kernel, boot: Path, only_for_card: bool) -> set[str]:
    modules: set[str] = set()
    for board in BOARDS:
        tree = DeviceTree(boot / board.tree)
        for node in tree.needed_by(tree.labelled(board.card)) if only_for_card else tree.enabled():
            modules.update(kernel.modules_for_node(node) or ())
        if not only_for_card:
            for device in board.devices:
                for alias in device.aliases:
                    modules.update(kernel.modules_for_alias(alias) or ())
    return modules


def check(kernel: Kernel, system: System) -> bool:
    is_sound = True
    for board in BOARDS:
        found = faults(Subject(board, DeviceTree(system.boot / board.tree), kernel, system))
        print("\n".join(f"FAIL {board.name}: {fault}" for fault in found) or f"ok   {board.name}")
        is_sound = is_sound and not found
    return is_sound


def main() -> int:
    parser = argparse.ArgumentParser(prog="boards", description=__doc__)
    parser.add_argument("kernel", type=Path, help="Debian's kernel package, unpacked, after depmod")
    parser.add_argument("boot", type=Path, help="the boot partition's files")
    commands = parser.add_subparsers(dest="command", required=True)
    modules = commands.add_parser("modules", help="list the modules that the boards need")
    modules.add_argument("--card", action="store_true", help="only those that it takes to read the card")
    checker = commands.add_parser("check", help="check an image")
    checker.add_argument("root", type=Path)
    checker.add_argument("initrd", type=Path)
    arguments = parser.parse_args()

    kernel = Kernel(arguments.kernel)
    if arguments.command == "modules":
        print("\n".join(sorted(pick_modules(kernel, arguments.boot, arguments.card))))
        return 0
    return 0 if check(kernel, System.read(arguments.root, arguments.initrd, arguments.boot)) else 1


sys.exit(main())
