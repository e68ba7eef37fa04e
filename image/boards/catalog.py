"""What each board has that its device tree does not say."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Device:
    """Something that Linux finds by asking a bus, or that a driver creates."""

    name: str
    #: What the kernel asks modprobe for, or a module's own name.
    aliases: tuple[str, ...]
    #: Paths under /usr/lib/firmware. A `{}` is the board's name, and may be left out with its dot.
    firmware: tuple[str, ...] = ()


@dataclass(frozen=True)
class Board:
    name: str
    tree: str
    #: The label of the controller that the card is on.
    card: str
    #: What the boot ROM and the firmware load before U-Boot.
    loaders: tuple[str, ...]
    devices: tuple[Device, ...]


def wifi(chip: str, sdio_id: str, has_regulatory_data: bool = True) -> Device:
    stem = f"brcm/brcmfmac{chip}-sdio"
    files = (f"{stem}.{{}}.bin", f"{stem}.{{}}.txt") + ((f"{stem}.{{}}.clm_blob",) if has_regulatory_data else ())
    # brcmfmac asks for its vendor's half by name.
    return Device(f"Wi-Fi {chip}", (f"sdio:c00v02D0d{sdio_id}", "brcmfmac_wcc", "brcmfmac_cyw"), files)


def bluetooth(chip: str) -> Device:
    return Device(f"Bluetooth {chip}", ("btbcm",), (f"brcm/{chip}.{{}}.hcd",))


def phy(phy_id: int) -> str:
    return f"mdio:{phy_id:032b}"


def usb(vendor: int, product: int, device_class: str = "FFdsc00dpFF", interface: str = "FFisc00ipFF") -> str:
    return f"usb:v{vendor:04X}p{product:04X}d0100dc{device_class}ic{interface}in00"


EVERY_BOARD = (
    Device("the watchdog", ("bcm2835_wdt",)),
    Device("CPU speed control", ("platform:raspberrypi-cpufreq", "platform:cpufreq-dt")),
    Device("HDMI sound", ("platform:hdmi-audio-codec",)),
    Device(
        "the USB Bluetooth adapter RTL8761BU",
        (usb(0x0BDA, 0x8771, "E0dsc01dp01", "E0isc01ip01"),),
        ("rtl_bt/rtl8761bu_fw.bin", "rtl_bt/rtl8761bu_config.bin"),
    ),
)
RADIO_43438 = (wifi("43430", "A9A6"), bluetooth("BCM43430A1"))
RADIO_43455 = (wifi("43455", "A9A6"), bluetooth("BCM4345C0"))
RADIO_43456 = (wifi("43456", "A9BF"), bluetooth("BCM4345C5"))
#: Some Zero 2 W boards have this in place of the 43438.
RADIO_43436 = (wifi("43430b0", "A9A6", has_regulatory_data=False), bluetooth("BCM43430B0"))
LAN9514 = Device("Ethernet", (usb(0x0424, 0xEC00), phy(0x0007C0C3)))
LAN7515 = Device("Ethernet", (usb(0x0424, 0x7800), phy(0x0007C132)))
BCM54213 = Device("Ethernet", (phy(0x600D84A2),))
VL805 = Device("USB", ("pci:v00001106d00003483sv00001106sd00003483bc0Csc03i30",))

PI_3 = ("bootcode.bin", "start.elf", "fixup.dat")
PI_4 = ("start4.elf", "fixup4.dat")

BOARDS = (
    Board("3A+", "bcm2837-rpi-3-a-plus.dtb", "sdhost", PI_3, (*EVERY_BOARD, *RADIO_43455)),
    Board("3B", "bcm2837-rpi-3-b.dtb", "sdhost", PI_3, (*EVERY_BOARD, *RADIO_43438, LAN9514)),
    Board("3B+", "bcm2837-rpi-3-b-plus.dtb", "sdhost", PI_3, (*EVERY_BOARD, *RADIO_43455, LAN7515)),
    Board("Zero 2 W", "bcm2837-rpi-zero-2-w.dtb", "sdhost", PI_3, (*EVERY_BOARD, *RADIO_43438, *RADIO_43436)),
    Board("4B", "bcm2711-rpi-4-b.dtb", "emmc2", PI_4, (*EVERY_BOARD, *RADIO_43455, BCM54213, VL805)),
    Board("400", "bcm2711-rpi-400.dtb", "emmc2", PI_4, (*EVERY_BOARD, *RADIO_43456, BCM54213, VL805)),
)
