"""Scripted Bluetooth peers. Each line in is ["Class", "method", arguments…]; each line out answers it."""

import asyncio
import json
import sys

import controllers
import headsets
import relay

PATIENCE = 40
KINDS = vars(controllers) | vars(headsets) | vars(relay)


async def main():
    peers = {}
    while line := await asyncio.to_thread(sys.stdin.readline):
        kind, method, *arguments = json.loads(line)
        if kind not in peers:
            peers[kind] = KINDS[kind]()
        try:
            answer = {"value": await asyncio.wait_for(getattr(peers[kind], method)(*arguments), PATIENCE)}
        except Exception as error:
            answer = {"error": repr(error)}
        print(json.dumps(answer), flush=True)


asyncio.run(main())
