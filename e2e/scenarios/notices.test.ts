import { once } from "node:events";
import { text } from "node:stream/consumers";
import { SMTPServer } from "smtp-server";
import { expect, onTestFinished, test } from "vitest";
import { renameProject } from "../../lib/owner/projects/change-project-settings";
import { allowOutsideAddress } from "../../lib/owner/settings/set-channels";
import { viewChannels } from "../../lib/owner/settings/views/channels";
import { sendMessage } from "../../lib/release/notices/send-message";
import { queueNotices, sendNextNotice } from "../../lib/release/notices/send-notices";
import { channels } from "../../lib/store/home/secrets";
import { listen } from "../support/live-server";
import { createPublishedSite, deadLink } from "../support/published-site";
import { createSite } from "../support/site";
import { approve } from "../support/world";

async function slack(...answers) {
  const heard = [];
  const server = await listen(async (request, response) => {
    heard.push(JSON.parse(await text(request)).text);
    response.writeHead(answers.shift() ?? 200, { "retry-after": "30" }).end("ok");
  });
  onTestFinished(server.stop);
  channels.write("slack", { name: "slack", since: Date.now(), url: `${server.url}/secret-path` });
  const flush = async (seconds = 0) => {
    await queueNotices(new Date(0));
    while (await sendNextNotice(new Date(Date.now() + seconds * 1000)));
    return heard.splice(0);
  };
  return flush;
}

test("needs you, done and rolled back are each told once, as text, with a link for the phone", async () => {
  const site = await createPublishedSite({ dial: "checkpoint" });
  await site.release();
  const flush = await slack();
  await renameProject(site.projectId, "<!channel> & Co");
  await allowOutsideAddress("desk.example.com");

  const asking = await site.run();
  const [question, ...more] = await flush();
  expect([question.split("\n")[0], question.split("\n").at(-1), more]).toEqual([
    "&lt;!channel&gt; &amp; Co: Needs your answer",
    `https://desk.example.com/decisions/${asking.proposals[0].id}`,
    [],
  ]);
  const done = await approve(asking);
  expect(await flush()).toEqual([expect.stringContaining("Co: Ready to add\n")]);
  await approve(done);
  site.commit({ "index.html": deadLink });
  await site.release();
  expect([await flush(), await flush()]).toEqual([[expect.stringMatching(/Co: Rolled back\n.*offers\.html/)], []]);
});

test("a stop is told; a busy service is waited for as it asks, and one that refuses is shown to the owner", async () => {
  const site = await createSite({ script: { tester: "I only talk." } });
  const flush = await slack(429, 404);
  await site.run();
  expect([await flush(), await flush(29), (await flush(31)).length, await flush(9999)]).toEqual([
    [expect.stringContaining("shop: Stopped\n")],
    [],
    1,
    [],
  ]);
  const shown = (await viewChannels()).slack;
  expect([shown.problem.cause, JSON.stringify(shown).includes("secret-path")]).toEqual([
    "The chat service turned our notice down.",
    false,
  ]);
});

test("email goes by SMTP with a sign-in, and a line end in its subject makes no header", async () => {
  const mails = [];
  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    onAuth: ({ password }, _, done) => done(password === "right" ? null : new Error("No"), { user: 1 }),
    onData: async (stream, { envelope }, done) =>
      done(null, String(mails.push([envelope.rcptTo.length, await text(stream)]))),
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => server.close());
  const channel = {
    name: "email",
    host: "127.0.0.1",
    port: server.server.address().port,
    user: "me",
    to: "me@example.com",
  };
  const message = { title: "Shop\r\nBcc: other@example.com", text: "It is done.", path: "/" };

  expect(await sendMessage({ ...channel, password: "right" }, message)).toMatchObject({ ok: true });
  expect(mails).toEqual([[1, expect.stringMatching(/Subject: Shop Bcc.*It is done\./s)]]);
  const refused = await sendMessage({ ...channel, password: "wrong" }, message);
  expect([refused.problem.cause, refused.retryMs]).toEqual([
    "The mail server did not accept the name and password.",
    undefined,
  ]);
});
