"""What an image holds, as far as the boards are concerned."""

import re
import subprocess
from dataclasses import dataclass
from gzip import decompress
from pathlib import Path

from .kernel import module_name

LIMITS = "usr/share/mindcade/board-limits"


@dataclass(frozen=True)
class System:
    #: The files of the boot partition.
    boot: Path
    modules: dict[str, Path]
    initramfs_modules: set[str]
    firmware: set[str]
    #: The drivers and firmware files whose absence the console explains.
    known_limits: set[str]

    @staticmethod
    def read(root: Path, initrd: Path, boot: Path) -> "System":
        archive = decompress(initrd.read_bytes())
        listing = subprocess.run(["cpio", "-t", "--quiet"], input=archive, capture_output=True, check=True)
        # The initramfs numbers its modules in the order of loading.
        early = re.findall(r"^modules/\d+-(.+)$", listing.stdout.decode(), re.MULTILINE)
        firmware = root / "usr/lib/firmware"
        limits = (root / LIMITS).read_text() if (root / LIMITS).exists() else ""
        return System(
            boot=boot,
            modules={module_name(path.name): path for path in (root / "usr/lib/modules").rglob("*.ko")},
            initramfs_modules={module_name(name) for name in early},
            firmware={str(path.relative_to(firmware)) for path in firmware.rglob("*") if path.is_file()},
            known_limits={line.split("|")[0] for line in limits.splitlines() if not line.startswith("#")},
        )
