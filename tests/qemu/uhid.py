"""Runs in the guest: plugs in one of hid-tools' PlayStation pads, which the kernel's own driver then takes,
and works each control named on its input."""

import os
import select
import sys
import time

from hidtools.device import sony_gamepad

# As the pad's report numbers them. Which evdev code each becomes is up to the driver.
BUTTONS = {"left": 1, "bottom": 2, "right": 3, "top": 4, "start": 10}
HAT = {"north": 0, "east": 2, "south": 4, "west": 6}
LEANS = {"lean-north": (128, 0), "lean-east": (255, 128), "lean-south": (128, 255), "lean-west": (0, 128)}
REST = {
    "buttons": dict.fromkeys(BUTTONS.values(), False),
    "hat_switch": 8,
    "left": (128, 128),
    "right": (128, 128),
    "accel": (0, 8192, 0),
    "gyro": (0, 0, 0),
}


def reports(control):
    if control in BUTTONS:
        return [{"buttons": {BUTTONS[control]: True}}]
    if control in HAT:
        return [{"hat_switch": HAT[control]}]
    if control in LEANS:
        return [{"left": LEANS[control]}]
    # The motion sensors and the touchpad report on the same axis codes as the left stick.
    assert control == "fidget", control
    return [
        {"accel": (side * 30_000,) * 3, "gyro": (side * 1_500_000,) * 3, "touch": [sony_gamepad.PSTouchPoint(1, x, y)]}
        for side, x, y in [(1, 1900, 900), (-1, 10, 10), (1, 1900, 900)]
    ]


pad = getattr(sony_gamepad, sys.argv[1])()
pad.battery.cable_connected = False
pad.battery.capacity = 60
pad.create_kernel_device()

while True:
    # The driver asks for the pad's address, firmware and calibration before it makes any node.
    pad.dispatch(10)
    if select.select([sys.stdin], [], [], 0.02)[0]:
        for control in os.read(sys.stdin.fileno(), 4096).decode().split():
            for report in [*reports(control), REST]:
                pad.event(**(REST | report))
                time.sleep(0.02)
