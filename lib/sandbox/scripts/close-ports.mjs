const openLoopback = '(allow network-outbound (remote ip "localhost:*"))';

/**
 * macOS has one loopback for everyone. Tests need it for their own servers, so it stays open, less the ports that were
 * in use beforehand. The library has no setting for that; in its profile, a later rule overrides an earlier one.
 * @param {string} wrapped The library's command line, which holds the profile.
 * @param {number[]} ports
 */
export function closePorts(wrapped, ports) {
  if (!wrapped.includes(openLoopback)) throw new Error("The sandbox's profile is not in the form that we expect.");
  const denials = ports.map((port) => `(deny network-outbound (remote ip "localhost:${port}"))`);
  return wrapped.replace(openLoopback, () => [openLoopback, ...denials].join("\n"));
}

/** @param {string} netstat What `netstat -an -p tcp` prints on macOS. */
export function listeningPorts(netstat) {
  return [...new Set([...netstat.matchAll(/\.(\d+)\s+\S+\s+LISTEN/g)].map((match) => Number(match[1])))];
}
