"""A gamepad of each transport, a phone and an HM-10."""

import asyncio

from bumble import hci, l2cap
from bumble.core import UUID, PhysicalTransport, ProtocolError
from bumble.device import Peer as GattPeer
from bumble.gatt import Characteristic, Descriptor, Service
from bumble.sdp import DataElement, ServiceAttribute
from radio import Advertiser, Peer

READ, NOTIFY = Characteristic.Properties.READ, Characteristic.Properties.NOTIFY
SECRET = Characteristic.READABLE | Characteristic.READ_REQUIRES_ENCRYPTION
HID_CONTROL, HID_INTERRUPT = 0x11, 0x13
# 8BitDo's, whose pads the kernel's generic driver takes. Sixteen buttons and a hat, as report 1.
VENDOR, PRODUCT = 0x2DC8, 0x6101
REPORT_MAP = bytes.fromhex(
    "05010905a1018501" "05091901291015002501750195108102" "0501093915002507750895018142" "c0"
)
BUTTONS = {"right": 0, "bottom": 1, "top": 3, "left": 4, "start": 11}
HAT = {"north": 0, "east": 2, "south": 4, "west": 6}


class Gamepad:
    async def hold(self, key=None):
        buttons = 1 << BUTTONS[key] if key in BUTTONS else 0
        await self.report(buttons.to_bytes(2, "little") + bytes([HAT.get(key, 8)]))

    async def tap(self, *keys):
        for key in keys:
            await self.hold(key)
            await self.hold()


class LeGamepad(Gamepad, Advertiser):
    name, service, appearance = "Couch Pad LE", 0x1812, 0x03C4

    def set_up(self):
        def fixed(uuid, value, permissions=Characteristic.READABLE):
            return Characteristic(uuid, READ, permissions, value)

        reference = Descriptor("2908", Descriptor.READABLE, b"\x01\x01")
        self.input = Characteristic("2A4D", READ | NOTIFY, SECRET, b"\0\0\x08", [reference])
        control = Characteristic("2A4C", Characteristic.Properties.WRITE_WITHOUT_RESPONSE, "WRITEABLE", b"\0")
        identity = b"\x02" + b"".join(number.to_bytes(2, "little") for number in (VENDOR, PRODUCT, 1))
        hid = [fixed("2A4A", b"\x11\x01\x00\x03"), fixed("2A4B", REPORT_MAP, SECRET), control, self.input]
        self.device.add_services(
            [
                Service("180A", [fixed("2A50", identity)]),
                Service("180F", [fixed("2A19", bytes([73]))]),
                Service("1812", hid),
            ]
        )

    async def report(self, report):
        # A bonded device remembers who subscribed, and is not asked again.
        await self.device.gatt_server.notify_subscriber(self.connection, self.input, report, force=True)


class ClassicGamepad(Gamepad, Peer):
    name, class_of_device = "Couch Pad Classic", 0x2508

    def set_up(self):
        number, sequence = DataElement.unsigned_integer_16, DataElement.sequence

        def uuid(short):
            return DataElement.uuid(UUID.from_16_bits(short))

        def protocols(psm):
            return sequence([sequence([uuid(0x0100), number(psm)]), sequence([uuid(0x0011)])])

        def record(handle, service, attributes):
            common = {0: DataElement.unsigned_integer_32(handle), 1: sequence([uuid(service)])}
            listed = common | {5: sequence([uuid(0x1002)])} | attributes
            return handle, [ServiceAttribute(key, listed[key]) for key in sorted(listed)]

        descriptor = sequence([DataElement.unsigned_integer_8(0x22), DataElement.text_string(REPORT_MAP)])
        hid = {
            0x004: protocols(HID_CONTROL),
            0x009: sequence([sequence([uuid(0x1124), number(0x0101)])]),
            0x00D: sequence([protocols(HID_INTERRUPT)]),
            0x100: DataElement.text_string(self.name.encode()),
            0x204: DataElement.boolean(True),
            0x205: DataElement.boolean(True),
            0x206: sequence([descriptor]),
        }
        identity = {0x201: number(VENDOR), 0x202: number(PRODUCT), 0x203: number(1), 0x205: number(2)}
        identity[0x004] = sequence([sequence([uuid(0x0100), number(1)]), sequence([uuid(0x0001)])])
        self.device.sdp_service_records = dict([record(0x10001, 0x1124, hid), record(0x10002, 0x1200, identity)])
        self.device.create_l2cap_server(l2cap.ClassicChannelSpec(HID_CONTROL), lambda _: None)
        self.device.create_l2cap_server(
            l2cap.ClassicChannelSpec(HID_INTERRUPT), lambda channel: setattr(self, "interrupt", channel)
        )

    async def offer(self, is_offered=True):
        """Its pairing mode."""
        await self.device.set_connectable(is_offered)
        await self.device.set_discoverable(is_offered)

    async def wake(self, console):
        """As a real pad does, it calls the console that it knows."""
        address = hci.Address(console, hci.Address.PUBLIC_DEVICE_ADDRESS)
        connection = await self.device.connect(address, transport=PhysicalTransport.BR_EDR)
        await connection.authenticate()
        await connection.encrypt()
        await connection.create_l2cap_channel(l2cap.ClassicChannelSpec(HID_CONTROL))
        self.interrupt = await connection.create_l2cap_channel(l2cap.ClassicChannelSpec(HID_INTERRUPT))

    async def report(self, report):
        self.interrupt.write(b"\xa1\x01" + report)


class Phone(Peer):
    """Like an iPhone, it shows its battery only to a paired device, and pairs when it is asked to."""

    name = "Zoe's phone"
    requests = 0

    def set_up(self):
        guarded = Characteristic.READABLE | Characteristic.READ_REQUIRES_AUTHENTICATION
        self.device.add_service(Service("180F", [Characteristic("2A19", READ | NOTIFY, guarded, bytes([88]))]))

    def on_connection(self, connection):
        super().on_connection(connection)
        connection.on("security_request", self.on_security_request)

    def on_security_request(self, _):
        self.requests += 1
        self.pairing = asyncio.create_task(self.pair_or_hang_up(self.connection))

    async def pair_or_hang_up(self, connection):
        try:
            await connection.pair()
        except ProtocolError:
            await connection.disconnect()

    async def pairing_requests(self):
        """How many have come since this was last asked."""
        requests, self.requests = self.requests, 0
        return requests

    async def connect(self, console):
        address = hci.Address(console, hci.Address.PUBLIC_DEVICE_ADDRESS)
        return await self.device.connect(address, own_address_type=hci.OwnAddressType.PUBLIC)

    async def approach(self, console):
        """Connects, and does no more."""
        await self.connect(console)

    async def wake(self, console):
        self.gatt = GattPeer(await self.connect(console))
        [service] = await self.gatt.discover_service(UUID("6E400001-B5A3-F393-E0A9-E50E24DCCA9E"))
        self.outgoing, incoming = sorted(await service.discover_characteristics(), key=lambda one: str(one.uuid))
        await incoming.subscribe(lambda _: None)

    async def bond(self):
        await self.connection.pair()

    async def send(self, *pieces):
        for piece in pieces:
            await self.outgoing.write_value(piece.encode("latin1"))
            await asyncio.sleep(0.02)


class Module(Advertiser):
    name, service = "HMSoft", 0xFFE0

    def set_up(self):
        self.data = Characteristic("FFE1", READ | NOTIFY, Characteristic.READABLE, b"")
        self.device.add_service(Service("FFE0", [self.data]))

    async def is_heard(self):
        return any(any(setting[0] for setting in one.values()) for one in self.device.gatt_server.subscribers.values())

    async def send(self, *pieces):
        for piece in pieces:
            await self.device.notify_subscribers(self.data, piece.encode("latin1"))
