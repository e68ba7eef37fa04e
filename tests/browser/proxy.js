// Bad Wi-Fi, on the loopback: a link to the daemon that is slow, and stalls or drops when told to.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";

export async function startProxy(t, daemonUrl, roundTripMs = 400) {
  const sockets = new Set();
  let flowing = Promise.resolve();
  let endStall = () => {};

  function relay(from, to) {
    let queue = Promise.resolve();
    const later = (action) => {
      const due = performance.now() + roundTripMs / 2;
      queue = queue
        .then(() => sleep(Math.max(0, due - performance.now())))
        .then(() => flowing)
        .then(action);
    };
    sockets.add(from);
    from.setNoDelay().on("error", () => {});
    from.on("data", (bytes) => later(() => to.write(bytes)));
    from.on("close", () => {
      sockets.delete(from);
      later(() => to.destroySoon());
    });
  }

  const server = createServer((browser) => {
    const daemon = connect(daemonUrl.port, "127.0.0.1");
    relay(browser, daemon);
    relay(daemon, browser);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");

  /** Cuts every connection, with whatever it was carrying. */
  const drop = () => sockets.forEach((socket) => socket.destroy());
  t.after(() => {
    server.close();
    drop();
  });
  return {
    /** The same address, by way of this link. */
    reach: (address) => Object.assign(new URL(address, daemonUrl), { port: server.address().port }).href,
    /** Carries nothing until `resume`, and closes nothing. */
    stall: () => void (flowing = new Promise((resolve) => (endStall = resolve))),
    resume: () => endStall(),
    drop,
  };
}
