import type { Channel, Message } from "../../domain/notice";
import { type Failure, fail, ok } from "../../domain/problem";
import { redact } from "../../domain/secrets/redact";
import { outsideAddress } from "../../store/home/outside-address";
import { isThisComputer } from "../../wording/typed/web-address";

/** With no `retryMs`, trying again cannot help. */
export type Sent = { ok: true } | (Failure & { retryMs?: number });

const patienceMs = 20_000;

export function sendMessage(channel: Channel, { title, text, path }: Message): Promise<Sent> {
  const outside = outsideAddress();
  const body = [redact(text), outside && outside + path].filter(Boolean).join("\n");
  return channel.name === "slack" ? sendToSlack(channel.url, `${title}\n${body}`) : sendEmail(channel, title, body);
}

async function sendToSlack(url: string, words: string): Promise<Sent> {
  // These three signs are how Slack marks a mention or a link.
  const text = words.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;");
  const next = "Check the address in Settings.";
  try {
    const response = await fetch(url, {
      method: "POST",
      redirect: "error",
      headers: { "content-type": "application/json" },
      body: JSON.stringify({ text, mrkdwn: false, unfurl_links: false }),
      signal: AbortSignal.timeout(patienceMs),
    });
    const details = `${response.status} ${(await response.text()).slice(0, 200)}`;
    if (response.ok) return ok();
    if (response.status < 500 && response.status !== 429)
      return fail("The chat service turned our notice down.", next, { details });
    const retryMs = (Number(response.headers.get("retry-after")) || 0) * 1000;
    return { ...fail("The chat service is too busy for our notice.", "Try again in a minute.", { details }), retryMs };
  } catch (error) {
    // The error's own text can hold the address, which is a secret.
    const details = String(Object(Object(error).cause).code ?? Object(error).name);
    return { ...fail("We could not reach the chat service.", next, { details }), retryMs: 0 };
  }
}

async function sendEmail(channel: Extract<Channel, { name: "email" }>, subject: string, text: string): Promise<Sent> {
  const { host, port, user, password, to } = channel;
  const { createTransport } = await import("nodemailer");
  const isLocal = isThisComputer(host);
  const transport = createTransport({
    host,
    port,
    secure: port === 465,
    // A password never crosses a network in the clear.
    requireTLS: !isLocal,
    ignoreTLS: isLocal,
    auth: user ? { user, pass: password } : undefined,
    connectionTimeout: patienceMs,
    greetingTimeout: patienceMs,
    socketTimeout: patienceMs,
  });
  try {
    await transport.sendMail({
      from: { name: "Wheelhouse", address: user.includes("@") ? user : to },
      to,
      subject,
      text,
    });
    return ok();
  } catch (error) {
    const { code, responseCode = 0, message: details } = Object(error);
    if (code === "EAUTH" && responseCode >= 500)
      return fail(
        "The mail server did not accept the name and password.",
        "Check them. Many need a password made just for apps.",
        { details },
      );
    const failure = fail("The mail server did not take our notice.", "Check the server, its port and the address.", {
      details,
    });
    return responseCode >= 500 ? failure : { ...failure, retryMs: 0 };
  } finally {
    transport.close();
  }
}
