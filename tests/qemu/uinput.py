"""Runs in the guest: plugs in a gamepad of the named family, and taps each control named on its input."""

import sys
import time

from evdev import AbsInfo, UInput
from evdev import ecodes as e

BYTE, WORD, HAT = (0, 255), (-32768, 32767), (-1, 1)
HATS = {e.ABS_HAT0X: HAT, e.ABS_HAT0Y: HAT}
COMMON = [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x13A, 0x13B, 0x13C]
DPAD = {"north": 0x220, "south": 0x221, "west": 0x222, "east": 0x223}
DIRECTIONS = {"north": (1, 0), "south": (1, 1), "west": (0, 0), "east": (0, 1)}


def sticks(travel, turn=(e.ABS_RX, e.ABS_RY)):
    return dict.fromkeys([e.ABS_X, e.ABS_Y, *turn], travel)


PLAIN_HID = range(0x130, 0x13F), sticks(BYTE, (e.ABS_Z, e.ABS_RZ)) | HATS
XPAD = [*COMMON, 0x13D, 0x13E], sticks(WORD) | HATS | dict.fromkeys([e.ABS_Z, e.ABS_RZ], BYTE)

# Vendor, product, keys, axes, and the codes of bottom, right, left, top and Start.
FAMILIES = {
    "Xbox": (0x045E, 0x028E, *XPAD, [0x130, 0x131, 0x133, 0x134, 0x13B]),
    "Switch": (0x057E, 0x2009, [*COMMON, 0x138, *DPAD.values()], sticks(WORD), [0x130, 0x131, 0x134, 0x133, 0x13B]),
    "8BitDo-SN30": (0x2DC8, 0x6001, *PLAIN_HID, [0x131, 0x130, 0x134, 0x133, 0x13B]),
    "8BitDo-Ultimate": (0x2DC8, 0x3012, *PLAIN_HID, [0x130, 0x131, 0x133, 0x134, 0x13B]),
    # These two have only the keys and axes that hid-nintendo gives them, and are held sideways.
    "Left-Joy-Con": (
        0x057E,
        0x2006,
        [0x135, 0x136, 0x137, 0x138, 0x139, 0x13A, 0x13D, *DPAD.values()],
        sticks(WORD, ()),
        [DPAD["west"], DPAD["south"], DPAD["north"], DPAD["east"], 0x13A],
    ),
    "Right-Joy-Con": (
        0x057E,
        0x2007,
        [0x130, 0x131, 0x133, 0x134, 0x136, 0x137, 0x138, 0x139, 0x13B, 0x13C, 0x13E],
        dict.fromkeys([e.ABS_RX, e.ABS_RY], WORD),
        [0x131, 0x133, 0x130, 0x134, 0x13B],
    ),
    "Unknown": (0x0079, 0x0011, range(0x120, 0x12A), sticks(BYTE, ()), [0x122, 0x121, 0x123, 0x120, 0x129]),
}
# The axis and the end of it that each push of a sideways stick reaches.
SIDEWAYS = {
    "Left-Joy-Con": {"north": (e.ABS_X, 1), "south": (e.ABS_X, 0), "west": (e.ABS_Y, 0), "east": (e.ABS_Y, 1)},
    "Right-Joy-Con": {"north": (e.ABS_RX, 0), "south": (e.ABS_RX, 1), "west": (e.ABS_RY, 1), "east": (e.ABS_RY, 0)},
}

family = sys.argv[1]
vendor, product, keys, axes, face = FAMILIES[family]
buttons = dict(zip(["bottom", "right", "left", "top", "start"], face, strict=True))
buttons |= {name: code for name, code in DPAD.items() if code in keys and code not in face}
ranges = [(axis, AbsInfo((least + most + 1) // 2, least, most, 0, 0, 0)) for axis, (least, most) in axes.items()]
# The version is a real Xbox 360 pad's. The default, 1, is that of a copy which has to be assigned.
pad = UInput({e.EV_KEY: list(keys), e.EV_ABS: ranges}, f"{family} pad", vendor, product, 0x0114, phys="usb-1/input0")

for line in sys.stdin:
    for control in line.split():
        if control in buttons:
            kind, code, values = e.EV_KEY, buttons[control], [1, 0]
        else:
            code, end = SIDEWAYS.get(family, DIRECTIONS)[control.removeprefix("lean-")]
            if e.ABS_HAT0X in axes and control in DIRECTIONS:
                code += e.ABS_HAT0X
            kind, values = e.EV_ABS, [axes[code][end], (sum(axes[code]) + 1) // 2]
        for value in values:
            pad.write(kind, code, value)
            pad.syn()
            time.sleep(0.02)
