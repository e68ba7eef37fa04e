"""A Muse of each protocol, and a MindWave. Each streams only once it has been asked in the right way."""

import asyncio
import math
import random

from bumble import rfcomm
from bumble.core import UUID
from bumble.gatt import Characteristic, CharacteristicValue, Service
from controllers import NOTIFY
from radio import Advertiser, Peer

RATE = 256


class Wearer:
    is_attentive = False
    is_loose = False
    is_streaming = False
    count = 0

    async def set(self, name, value):
        setattr(self, name, value)

    def sample(self):
        self.count += 1
        alpha, beta = (2, 4) if self.is_attentive else (9, 1)

        def wave(hertz):
            return math.sin(2 * math.pi * hertz * self.count / RATE)

        values = [alpha * wave(9.5 + 0.4 * n) + beta * wave(22 + 0.4 * n) + random.gauss(0, 4) for n in range(4)]
        values[0] += self.is_loose * (400 * wave(50) + random.gauss(0, 60))
        return values

    async def keep_time(self, period, send):
        clock = asyncio.get_running_loop().time
        due = clock()
        while True:
            due += period
            await asyncio.sleep(due - clock())
            if self.connection and self.is_streaming:
                await send()

    def on_disconnection(self):
        self.connection, self.is_streaming = None, False


class Muse(Wearer, Advertiser):
    name, service = "Muse-41D2", 0xFE8D
    numbers, opening, samples = [3, 4, 5, 6, 0xB], ["h", "p21", "s", "d"], 12

    def set_up(self):
        def uuid(number):
            return f"273e{number:04x}-4c4d-454d-96be-f03bac821358"

        self.commands = []
        # It wraps within seconds.
        self.counter = 65_500
        writable = Characteristic.Properties.WRITE_WITHOUT_RESPONSE | NOTIFY
        control = Characteristic(uuid(1), writable, "WRITEABLE", CharacteristicValue(write=self.on_command))
        self.streams = {number: Characteristic(uuid(number), NOTIFY, "READABLE", b"") for number in self.numbers}
        self.device.add_service(Service("FE8D", [control, *self.streams.values()]))
        self.task = asyncio.create_task(self.keep_time(self.samples / RATE, self.send))

    def on_command(self, _, packet):
        assert packet[0] == len(packet) - 1 and packet.endswith(b"\n")
        self.commands.append(packet[1:-1].decode())
        self.is_streaming |= self.commands[-len(self.opening):] == self.opening

    async def keep_alives(self):
        return self.commands.count("k")

    async def send(self):
        self.counter = (self.counter + 1) % 65_536
        head, rows = self.counter.to_bytes(2, "big"), [self.sample() for _ in range(self.samples)]
        for channel in (3, 2, 0, 1):
            bits = "".join(f"{round(row[channel] * 256 / 125) + 2048:012b}" for row in rows)
            await self.device.notify_subscribers(self.streams[3 + channel], head + int(bits, 2).to_bytes(18, "big"))
        if self.counter % 20 == 0:
            await self.device.notify_subscribers(self.streams[0xB], head + (64 * 512).to_bytes(2, "big") + bytes(16))


class Athena(Muse):
    """Named like any other, since only its GATT table may tell."""

    name = "Muse-77B0"
    numbers, opening, samples = [0x13, 0x14], ["v6", "s", "h", "p21", "s", "dc001", "dc001"], 16

    async def send(self):
        blocks = bytes([0x98, 0, 0, 0, 0]) + (58 * 256).to_bytes(20, "little")
        for _ in range(self.samples // 4):
            self.counter += 1
            blocks += bytes([0x11, self.counter % 256, 0, 0, 0])
            for _ in range(4):
                counts = [round(value * 16383 / 1450) + 8192 for value in self.sample()]
                blocks += sum(count << 14 * n for n, count in enumerate(counts)).to_bytes(7, "little")
        await self.device.notify_subscribers(self.streams[0x13], bytes([9 + len(blocks)]) + bytes(8) + blocks)


class MindWave(Wearer, Peer):
    name, class_of_device = "MindWave Mobile", 0x1F00

    def set_up(self):
        channel = rfcomm.Server(self.device).listen(self.on_open, 1)
        self.device.sdp_service_records = {1: rfcomm.make_service_sdp_records(1, channel, UUID("1101"))}
        self.task = asyncio.create_task(self.keep_time(1, self.send))

    def on_open(self, line):
        self.line, self.is_streaming = line, True

    async def wake(self):
        await self.device.set_connectable(True)
        await self.device.set_discoverable(True)

    async def drop(self):
        await self.device.set_connectable(False)
        await super().drop()

    async def send(self):
        payload = bytes([0x02, 0, 0x04, 90 if self.is_attentive else 20])
        self.line.write(b"\xaa\xaa\x04" + payload + bytes([~sum(payload) & 0xFF]))
