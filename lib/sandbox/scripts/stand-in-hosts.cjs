// Loaded into every Node process of an app that has stand-ins. A secure connection to a host that one stands in for
// becomes a plain one to its loopback port, so an address that is written into the code works, and needs no certificate.
const net = require("node:net");
const tls = require("node:tls");

/** @type {Map<string, number>} */
const ports = new Map(Object.entries(JSON.parse(process.env.WHEELHOUSE_STAND_INS ?? "{}")));
const connectSecurely = tls.connect;

/** @param {unknown[]} args */
function connect(...args) {
  const [options, onSecure] = /** @type {[import("node:tls").ConnectionOptions, unknown]} */ (args);
  const isToWebPort = Number(options?.port) === 443 && !options.socket;
  const port = isToWebPort ? ports.get(options.host ?? options.servername ?? "") : undefined;
  if (port === undefined) return Reflect.apply(connectSecurely, tls, args);

  const socket = Object.assign(net.connect(port, "127.0.0.1"), { encrypted: true, authorized: true });
  if (typeof onSecure === "function") socket.once("secureConnect", () => onSecure.call(socket));
  return socket.once("connect", () => socket.emit("secureConnect"));
}

Object.assign(tls, { connect });
require("node:module").syncBuiltinESMExports();
