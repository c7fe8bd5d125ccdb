import { Webhook } from "standardwebhooks";
import { z } from "zod";
import { limits } from "../../domain/goals/limits";
import type { Fate, TriggerRequest } from "../../domain/live/trigger";
import { redact } from "../../domain/secrets/redact";
import { webhookSecrets } from "../../store/home/secrets";
import { deliver } from "./deliver";

export type WebhookRequest = { headers: Record<string, string | string[] | undefined>; body: AsyncIterable<Buffer> };
export type WebhookResponse = { status: number; details: string };

const messageSchema = z.string().trim().min(1).transform(redact);
const beside = { message: messageSchema.optional().catch(undefined) };

const bodySchema = z.union([
  z
    .object({ goal: z.string().max(40), ...beside })
    .transform(({ goal, message }): TriggerRequest => ({ kind: "goal", goalId: goal, by: "webhook", message })),
  z
    .object({ look: z.literal(true), ...beside })
    .transform(({ message }): TriggerRequest => ({ kind: "look", message })),
  z.object({ message: messageSchema }).transform(({ message }): TriggerRequest => ({ kind: "report", message })),
]);

const answers: Record<Exclude<Fate, "refused">, WebhookResponse> = {
  queued: { status: 202, details: "Queued." },
  merged: { status: 202, details: "Merged with an identical event." },
  dropped: { status: 429, details: "The queue is full. Try again in a minute." },
  replayed: { status: 409, details: "This webhook-id was received before." },
};

/** One call to a project's webhook, signed as Standard Webhooks says. Its body is data, and never an order. */
export async function receiveWebhook(projectId: string, { headers, body }: WebhookRequest): Promise<WebhookResponse> {
  const secret = webhookSecrets.read(projectId);
  if (!secret) return { status: 404, details: "There is no webhook here." };
  const refuse = async (answer: WebhookResponse): Promise<WebhookResponse> => {
    await deliver(projectId, null);
    return answer;
  };

  const bytes = Number(headers["content-length"]) > limits.webhookBytes ? null : await readWithinLimit(body);
  if (!bytes) return refuse({ status: 413, details: `The body is larger than ${limits.webhookBytes} bytes.` });
  try {
    new Webhook(secret).verify(bytes, headers as Record<string, string>, { jsonParse: false });
  } catch (error) {
    return refuse({ status: 401, details: `The signature does not hold: ${Object(error).message}.` });
  }
  const [id, read] = [String(headers["webhook-id"]), readBody(new TextDecoder().decode(bytes))];
  if (id.length > limits.webhookIdCharacters)
    return refuse({ status: 400, details: `The webhook-id is longer than ${limits.webhookIdCharacters} characters.` });
  if (!read) return refuse({ status: 400, details: 'Send JSON with "message", "look": true or "goal".' });
  const fate = await deliver(projectId, { id, request: read.request });
  if (fate === "refused") return { status: 503, details: "It could not be recorded. Try again." };
  const { status, details } = answers[fate];
  const unread = read.otherFields.map((field) => JSON.stringify(field)).join(", ");
  return { status, details: status === 202 && unread ? `${details} These fields were not kept: ${unread}.` : details };
}

async function readWithinLimit(body: AsyncIterable<Buffer>): Promise<Buffer | null> {
  const chunks: Buffer[] = [];
  let size = 0;
  for await (const chunk of body) {
    size += chunk.length;
    if (size > limits.webhookBytes) return null;
    chunks.push(chunk);
  }
  return Buffer.concat(chunks);
}

function readBody(text: string): { request: TriggerRequest; otherFields: string[] } | null {
  try {
    const body = JSON.parse(text);
    const otherFields = Object.keys(body).filter((field) => !["goal", "look", "message"].includes(field));
    return { request: bodySchema.parse(body), otherFields };
  } catch {
    return null;
  }
}
