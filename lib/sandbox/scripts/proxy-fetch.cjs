// Loaded into every Node process of a command that has allowed hosts, to send `fetch` through the proxy.
// Node does that by itself only where it knows NODE_USE_ENV_PROXY, which Node 20 does not.

// undici warns that its proxy agent is experimental, which would land in the output of each command.
const { emitWarning } = process;
process.emitWarning = (warning, /** @type {unknown[]} */ ...rest) => {
  if (String(warning).startsWith("EnvHttpProxyAgent is experimental")) return;
  Reflect.apply(emitWarning, process, [warning, ...rest]);
};

const { WHEELHOUSE_UNDICI, HTTPS_PROXY, NO_PROXY = "" } = process.env;
const needsHelp = "fetch" in globalThis && !process.allowedNodeEnvironmentFlags.has("--use-env-proxy");
// The script that starts an app's servers fetches nothing, and loading undici would hold up every start.
const isOurStarter = process.argv[1]?.endsWith("/sandbox/scripts/server-channel.mjs");
if (WHEELHOUSE_UNDICI && HTTPS_PROXY && needsHelp && !isOurStarter) {
  const { EnvHttpProxyAgent, setGlobalDispatcher } = require(WHEELHOUSE_UNDICI);
  // undici needs the brackets. They cannot go in the variable, where Python's httpx fails on them.
  setGlobalDispatcher(new EnvHttpProxyAgent({ noProxy: NO_PROXY.replace(/(?<=^|,)::1(?=,|$)/, "[::1]") }));
}
