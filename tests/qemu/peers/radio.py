"""What every scripted peer has: Bumble's Bluetooth stack, on one of btvirt's controllers."""

import asyncio
from contextlib import suppress

from bumble import hci
from bumble.core import AdvertisingData
from bumble.device import Device, DeviceConfiguration
from bumble.keys import MemoryKeyStore
from bumble.pairing import PairingConfig
from bumble.transport import open_transport
from relay import mend_peer


class Peer:
    name = ""
    class_of_device = 0
    connection = None
    is_awake = False

    async def start(self, port):
        self.transport = await open_transport(f"tcp-client:127.0.0.1:{port}")
        is_classic = self.class_of_device != 0
        config = DeviceConfiguration(
            name=self.name,
            class_of_device=self.class_of_device,
            classic_enabled=is_classic,
            classic_sc_enabled=False,
            le_enabled=not is_classic,
            connectable=False,
            discoverable=False,
        )
        self.device = Device.from_config_with_hci(config, self.transport.source, self.transport.sink)
        mend_peer(self.device, self.transport)
        self.device.keystore = MemoryKeyStore()
        public = PairingConfig.AddressType.PUBLIC
        self.device.pairing_config_factory = lambda _: PairingConfig(mitm=False, identity_address_type=public)
        self.device.on("connection", self.on_connection)
        self.set_up()
        await self.device.power_on()
        return self.device.public_address.to_string(False)

    def set_up(self):
        pass

    def on_connection(self, connection):
        self.connection = connection
        connection.on("disconnection", lambda _: self.on_disconnection())

    def on_disconnection(self):
        self.connection = None

    async def is_connected(self):
        return self.connection is not None

    async def drop(self):
        self.is_awake = False
        if self.connection:
            await self.connection.disconnect()


class Advertiser(Peer):
    """An LE peripheral. While it is awake and alone, it advertises."""

    service = 0
    appearance = 0

    async def wake(self):
        self.is_awake = True
        fields = [
            (AdvertisingData.FLAGS, b"\x06"),
            (AdvertisingData.COMPLETE_LIST_OF_16_BIT_SERVICE_CLASS_UUIDS, self.service.to_bytes(2, "little")),
            (AdvertisingData.APPEARANCE, self.appearance.to_bytes(2, "little")),
            (AdvertisingData.COMPLETE_LOCAL_NAME, self.name.encode()),
        ]
        self.advertising = bytes(AdvertisingData(fields))
        if not getattr(self, "repeating", None) or self.repeating.done():
            self.repeating = asyncio.create_task(self.advertise())

    async def advertise(self):
        # btvirt delivers an advertisement once, when it is switched on.
        while self.is_awake:
            if not self.connection:
                # The controller refuses if a link has come up whose news is still on its way here.
                with suppress(hci.HCI_Error):
                    await self.device.start_advertising(
                        own_address_type=hci.OwnAddressType.PUBLIC, advertising_data=self.advertising
                    )
            await asyncio.sleep(0.5)
        with suppress(hci.HCI_Error):
            await self.device.stop_advertising()

    async def drop(self):
        self.is_awake = False
        await self.repeating
        await super().drop()
