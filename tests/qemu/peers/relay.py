"""Mends btvirt, which delivers data under the sender's connection handle and so manages only one link.

A peer has one link, so whatever reaches it belongs to that. What it sends carries its address on
the end, from which the console's side of the relay finds the console's handle.
"""

from bumble.transport import open_transport

ACL, EVENT = 2, 4
CONNECTION_COMPLETE, LE_META = 0x03, 0x3E


class Tap:
    def __init__(self, on_packet):
        self.on_packet = on_packet


def acl(packet, handle, payload):
    header = bytes([ACL, handle[0], packet[2] & 0xF0 | handle[1]])
    return header + len(payload).to_bytes(2, "little") + payload


def new_link(packet):
    """The address and handle, if this event announces a connection."""
    if packet[:2] == bytes([EVENT, CONNECTION_COMPLETE]) and packet[3] == 0:
        return packet[6:12], packet[4:6]
    if packet[:2] == bytes([EVENT, LE_META]) and packet[3] in (0x01, 0x0A) and packet[4] == 0:
        return packet[9:15], packet[5:7]
    return None


def mend_peer(device, transport):
    handle = b"\0\0"

    def inward(packet):
        nonlocal handle
        handle = (new_link(packet) or (None, handle))[1]
        device.host.on_packet(acl(packet, handle, packet[5:]) if packet[0] == ACL else packet)

    def outward(packet):
        if packet[0] == ACL:
            packet = acl(packet, handle, packet[5:] + bytes(device.public_address))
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
            self.handles.update([link])
        elif packet[0] == ACL:
            packet = acl(packet, self.handles[packet[-6:]], packet[5:-6])
        self.uart.sink.on_packet(packet)
