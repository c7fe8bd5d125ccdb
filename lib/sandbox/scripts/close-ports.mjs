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

const dashboardPorts = Array.from({ length: 10 }, (_, index) => 4747 + index);
/** SSH, Docker, MySQL, Redis, MongoDB, the debuggers of Chrome and Node, and Ollama. Postgres's is our stand-in's too. */
const usualPorts = [22, 2375, 3306, 6379, 27_017, 9222, 9229, 11_434];

/**
 * A profile cannot change once its command runs, so the ports that may well come into use later are closed too.
 * @param {string} netstat What `netstat -an -p tcp` prints on macOS.
 * @param {number[]} open The ports of the app's own services.
 */
export function portsToClose(netstat, open) {
  const inUse = [...netstat.matchAll(/\.(\d+)\s+\S+\s+LISTEN/g)].map((match) => Number(match[1]));
  return [...new Set([...inUse, ...dashboardPorts, ...usualPorts])].filter((port) => !open.includes(port));
}
