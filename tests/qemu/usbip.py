"""Plugs the machine's own USB gadget into its own virtual host. dummy_hcd will not do, since it carries no sound."""

import socket
from pathlib import Path

HIGH_SPEED = 3

gadget, host = socket.socketpair()
Path("/sys/devices/platform/usbip-vudc.0/usbip_sockfd").write_text(str(gadget.fileno()))
Path("/sys/devices/platform/vhci_hcd.0/attach").write_text(f"0 {host.fileno()} 0 {HIGH_SPEED}")
