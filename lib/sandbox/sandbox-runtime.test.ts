import { wrapCommandWithSandboxMacOS } from "@anthropic-ai/sandbox-runtime/dist/sandbox/macos-sandbox-utils.js";
import { expect, test } from "vitest";
import { closePorts, listeningPorts } from "./scripts/close-ports.mjs";

const profile = (allowLocalBinding) =>
  wrapCommandWithSandboxMacOS({ command: "true", needsNetworkRestriction: true, allowLocalBinding });

test("ports in use are closed after the rule that opens loopback, in the library's real macOS profile", () => {
  const netstat = `Proto Recv-Q Send-Q  Local Address          Foreign Address        (state)
tcp4       0      0  127.0.0.1.4310         *.*                    LISTEN
tcp46      0      0  *.5432                 *.*                    LISTEN
tcp4       0      0  127.0.0.1.50123        127.0.0.1.4310         ESTABLISHED`;
  expect(closePorts(profile(true), listeningPorts(netstat))).toContain(`(remote ip "localhost:*"))
(deny network-outbound (remote ip "localhost:4310"))
(deny network-outbound (remote ip "localhost:5432"))\n`);
});

test("nothing runs when the profile is not in the expected form", () => {
  expect(() => closePorts(profile(false), [4310])).toThrow();
});
