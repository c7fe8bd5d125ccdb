// macOS. Its sandbox cannot tell a server on loopback from one that the local network can reach, so each is put on loopback here.
const net = require("node:net");

// Every form of `listen` ends in this method, with its host looked up. Node keeps it for modules that wrap it.
const server = /** @type {{ _listen2: (...args: unknown[]) => void }} */ (
  /** @type {unknown} */ (net.Server.prototype)
);
const listen = server._listen2;
server._listen2 = function (address, port, family, backlog, descriptor, flags) {
  const isPort = Number(port) >= 0 && typeof descriptor !== "number";
  if (!isPort || /^(127\.|::1$)/.test(String(address)))
    return listen.call(this, address, port, family, backlog, descriptor, flags);
  return listen.call(this, "127.0.0.1", port, 4, backlog, descriptor, 0);
};
