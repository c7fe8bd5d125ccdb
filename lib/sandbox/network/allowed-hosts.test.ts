import { readdirSync } from "node:fs";
import os from "node:os";
import { expect, test, vi } from "vitest";
import { fetching, makeSandbox, serve } from "../fixtures/make-sandbox";
import { serveRegistry } from "../fixtures/serve-registry";
import { answerNames, serveSites, shopAddress } from "../fixtures/serve-sites";
import { runInstall } from "../install/run-install";
import { runConfined } from "../run-confined";
import { dial } from "./dial";
import { isPublicAddress } from "./is-public-address";

const allowing = (allowedHosts, files = {}) => ({ ...makeSandbox(files), allowedHosts });
const statuses = (...urls) =>
  urls.map((url) => `curl -so /dev/null -w '%{http_code}/%{http_connect} ' ${url}`).join(";");

const clients = {
  curl: "curl -sSw '\\n'",
  Python: `python -c 'import sys, urllib.request as web; print(web.urlopen(sys.argv[1]).read().decode())'`,
  "Node's fetch": "node -e 'fetch(process.argv[1]).then((answer) => answer.text()).then(console.log)'",
};

test.each(Object.keys(clients))("%s reaches an allowed host, at the address that was checked", async (name) => {
  const { dialled } = await serveSites();
  const command = `${clients[name]} http://shop.test/ && ${clients[name]} https://shop.test/`;
  const run = await runConfined(allowing(["shop.test"]), command, { env: { NODE_OPTIONS: "--no-deprecation" } });
  expect(run.output).toBe("reached\nreached securely\n");
  expect(dialled).toEqual([`${shopAddress}:80`, `${shopAddress}:443`]);
});

test("other hosts, subdomains and ports are refused, without a look-up", async () => {
  const { dialled, lookups } = await serveSites();
  const others = ["other.test", "www.shop.test", "myshop.test", "shop.test:8080", shopAddress];
  const run = await runConfined(
    allowing(["shop.test"]),
    statuses(...others.flatMap((host) => [`http://${host}`, `https://${host}`])),
  );
  expect(run).toMatchObject({ output: "403/000 000/403 ".repeat(others.length), refusedHosts: others });
  expect([dialled, lookups]).toEqual([[], []]);
});

test("an allowed name is refused where any of its addresses is local; an unknown one is unreachable", async () => {
  const names = { "own.test": ["127.0.0.1"], "office.test": ["10.0.0.5"], "both.test": [shopAddress, "::1"] };
  const { dialled } = await serveSites(names);
  const hosts = [...Object.keys(names), "gone.test"];
  expect(await runConfined(allowing(hosts), statuses(...hosts.map((host) => `http://${host}`)))).toMatchObject({
    output: "403/000 403/000 403/000 502/000 ",
    refusedHosts: Object.keys(names),
    unreachableHosts: ["gone.test"],
  });
  expect(dialled).toEqual([]);
});

test("knows this computer and private networks in each spelling", () => {
  const own = vi.spyOn(os, "networkInterfaces").mockReturnValue({ eth0: [{ address: "203.0.113.9" }] });
  const local = `203.0.113.9 ::ffff:203.0.113.9 0.0.0.0 127.8.0.1 10.1.1.1 172.31.0.1 192.168.0.1 169.254.1.1 100.64.0.1
    224.0.0.1 :: ::1 ::ffff:7f00:1 64:ff9b::a00:1 2002:7f00:1:: fd00::1 fe80::1 fe80::1%eth0 shop.test`.split(/\s+/);
  const open = [shopAddress, "172.32.0.1", "2001:db8::1", `64:ff9b::${shopAddress}`];
  expect([...local, ...open].filter(isPublicAddress)).toEqual(open);
  own.mockRestore();
});

test("with no proxy of the user's, the checked address is used and the name is not looked up again", async () => {
  answerNames({});
  const { port } = await serve();
  const checked = [{ address: "127.0.0.1", family: 4 }];
  const socket = await dial({ host: "shop.test", port, checked }, { proxy: null, except: [] });
  expect(socket.remotePort).toBe(port);
  socket.destroy();
});

test("the sandbox's own loopback works, and this computer's does not, even through the proxy", async () => {
  await serveSites();
  const dashboard = await serve();
  const sandbox = allowing(["shop.test"], {
    "own.cjs": `const server = require("http").createServer((_, response) => response.end("own")).listen(0, () => {
      const command = ${JSON.stringify(Object.values(clients))}
        .flatMap((client) => ["localhost", "127.0.0.1"].map((host) => client + " http://" + host + ":" + server.address().port));
      require("child_process").exec(command.join(";"), (_, output) => { console.log(output.trim()); process.exit() }) })`,
  });
  expect((await runConfined(sandbox, "node own.cjs")).output).toBe("own\n".repeat(6));
  expect((await runConfined(sandbox, fetching(dashboard.url))).exitCode).toBe(1);
  expect((await runConfined(sandbox, statuses(`--noproxy '' ${dashboard.url}`))).output).toBe("403/000 ");
  expect(dashboard.requests).toEqual([]);
});

test("an https address that is asked for without a tunnel goes out encrypted", async () => {
  const { secure } = await serveSites();
  const ask = `net.connect(new URL(process.env.HTTP_PROXY).port, "127.0.0.1").on("data", () => process.exit())
    .write("GET https://shop.test/ HTTP/1.1\\r\\nHost: shop.test\\r\\n\\r\\n")`;
  await runConfined(allowing(["shop.test"]), ["node", "-e", ask]);
  expect(secure.greetings).toEqual(["shop.test"]);
});

test("allowed hosts open neither the cache nor a key that lies beside a certificate", async () => {
  await serveSites();
  const sandbox = allowing(["shop.test"]);
  const { output } = await runConfined(sandbox, 'touch ../cache/spoiled; grep -h BEGIN "$SSL_CERT_FILE" | sort -u');
  expect(readdirSync(sandbox.cache)).toEqual([]);
  expect(output.match(/BEGIN [A-Z ]+/g)).toEqual(["BEGIN CERTIFICATE"]);
});

test("with an empty list there is no proxy", async () => {
  await serveSites();
  const run = await runConfined(allowing([]), "env");
  expect(run).toEqual({
    ending: "exited",
    exitCode: 0,
    output: expect.not.stringMatching(/_proxy=|cert|--require|PRELOADS/i),
  });
});

test("an install reaches its registry and the allowed hosts, and no others", async () => {
  await serveSites();
  await serveRegistry();
  const sandbox = allowing(["shop.test"], { "package.json": '{ "dependencies": { "greet": "1.0.0" } }' });
  const command = `npm install --silent && node -p 'require("greet")'; ${statuses("http://shop.test", "http://other.test")}`;
  expect((await runInstall(sandbox, command)).output).toBe("hello\n200/000 403/000 ");
});
