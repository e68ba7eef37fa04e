"""Mends btvirt, which manages only one link at a time: it delivers data, announces an LE link
and asks for its key under the other end's handle.

A controller's true handle for a link is the lowest that it had free. A peer has one link, so that is
always the first. What it sends carries its address on the end, by which the console's side finds its own.
"""

from itertools import count

from bumble.transport import open_transport

ACL, EVENT = 2, 4
CONNECTION_COMPLETE, DISCONNECTION_COMPLETE, LE_META = 0x03, 0x05, 0x3E
LONG_TERM_KEY_REQUEST = 0x05
FIRST_HANDLE = 42


class Tap:
    def __init__(self, on_packet):
        self.on_packet = on_packet


def acl(packet, handle, payload):
    return bytes([ACL, handle, packet[2] & 0xF0]) + len(payload).to_bytes(2, "little") + payload


def new_link(packet):
    """The address, and where the handle is, if this event announces a link."""
    if packet[:2] == bytes([EVENT, CONNECTION_COMPLETE]) and packet[3] == 0:
        return packet[6:12], 4
    if packet[:2] == bytes([EVENT, LE_META]) and packet[3] in (0x01, 0x0A) and packet[4] == 0:
        return packet[9:15], 5
    return None


def with_byte(packet, place, value):
    return packet[:place] + bytes([value]) + packet[place + 1:]


def mend_peer(device, transport):
    def inward(packet):
        if link := new_link(packet):
            packet = with_byte(packet, link[1], FIRST_HANDLE)
        elif packet[:2] == bytes([EVENT, LE_META]) and packet[3] == LONG_TERM_KEY_REQUEST:
            packet = with_byte(packet, 4, FIRST_HANDLE)
        device.host.on_packet(acl(packet, FIRST_HANDLE, packet[5:]) if packet[0] == ACL else packet)

    def outward(packet):
        if packet[0] == ACL:
            packet = acl(packet, FIRST_HANDLE, packet[5:] + bytes(device.public_address))
        transport.sink.on_packet(packet)

    transport.source.set_packet_sink(Tap(inward))
    device.host.set_packet_sink(Tap(outward))


class Relay:
    """Joins the guest's UART to a controller."""

    async def start(self, air_port, uart_port):
        self.air = await open_transport(f"tcp-client:127.0.0.1:{air_port}")
        self.uart = await open_transport(f"tcp-client:127.0.0.1:{uart_port}")
        self.handles = {}
        self.uart.source.set_packet_sink(self.air.sink)
        self.air.source.set_packet_sink(self)

    def on_packet(self, packet):
        if link := new_link(packet):
            address, place = link
            self.handles[address] = next(free for free in count(FIRST_HANDLE) if free not in self.handles.values())
            packet = with_byte(packet, place, self.handles[address])
        elif packet[:2] == bytes([EVENT, DISCONNECTION_COMPLETE]):
            self.handles = {address: handle for address, handle in self.handles.items() if handle != packet[4]}
        elif packet[0] == ACL:
            packet = acl(packet, self.handles[packet[-6:]], packet[5:-6])
        self.uart.sink.on_packet(packet)
