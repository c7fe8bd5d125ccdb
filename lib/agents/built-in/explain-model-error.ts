import { APICallError } from "ai";
import { type Failure, fail } from "../../domain/problem";
import { isOutOfCredit } from "./read-outage";

/** Told apart by status. Services echo a wrong key in their message, so the key is taken out of the details. */
export function explainModelError(error: unknown, key: string | undefined): Failure {
  const [cause, next] = explain(error);
  const status = APICallError.isInstance(error) && error.statusCode ? `HTTP ${error.statusCode}: ` : "";
  const message = error instanceof Error ? error.message : String(error);
  const details = `${status}${key ? message.replaceAll(key, "[key]") : message}`.slice(0, 1000);
  return fail(cause, next, { remedy: "builder-settings", details });
}

/** No service says beforehand whether a model takes pictures, and each turns them down with a status of its own. */
export function mayRefusePictures(error: unknown): boolean {
  return APICallError.isInstance(error) && [400, 404, 413, 415, 422, 500].includes(error.statusCode ?? 0);
}

/** Only some services have a code for a full context. All answer it with one of these. */
export function mayBeTooLong(error: unknown): boolean {
  return APICallError.isInstance(error) && [400, 413].includes(error.statusCode ?? 0) && !isOutOfCredit(error);
}

/** Those of OpenAI and of llama.cpp. */
const tooLongCodes = /"(context_length_exceeded|exceed_context_size_error)"/;

const nonsense: [string, string] = [
  "The builder sent an answer that we could not read.",
  "Check that the address is that of an AI service, then try again.",
];

function explain(error: unknown): [cause: string, next: string] {
  if (error instanceof Error && error.name === "TimeoutError") {
    return ["The builder took too long to answer.", "Try again in a few minutes."];
  }
  if (!APICallError.isInstance(error)) return nonsense;
  const status = error.statusCode;
  if (status === undefined)
    return ["We could not reach the builder.", "Check the address and that the service is running, then try again."];
  // Google answers a wrong key with 400, and this reason in the body.
  if (status === 401 || status === 403 || error.responseBody?.includes("API_KEY_INVALID")) {
    return ["The builder's service did not accept the key.", "Copy the key from your account again, and enter it."];
  }
  if (status === 402 || isOutOfCredit(error))
    return ["The builder's service wants payment first.", "Add credit to that account, then try again."];
  if (status === 404)
    return ["The builder's service has no such model, or the address is wrong.", "Check both, then try again."];
  if (status === 413 || tooLongCodes.test(error.responseBody ?? ""))
    return [
      "This step is too long for the model to take in.",
      "Give the model a longer context on its server, or choose a larger one.",
    ];
  if (status === 429) {
    return [
      "The builder's service says that you have hit a limit.",
      "Wait a few minutes or check the account's credit, then try again.",
    ];
  }
  if (status >= 500) return ["The builder's service is down or too busy.", "Try again in a few minutes."];
  if (status >= 400)
    return [
      "The builder's service turned our request down.",
      "Check the model's name and the account's credit, then try again.",
    ];
  return nonsense;
}
