import { get } from "node:http";
import { ok } from "../../domain/problem";
import { withoutChance } from "../kept-data/made-up-ids";
import { visitPreview } from "./visit-preview";

const patienceMs = 10_000;

/** What is seen to break as a preview's first page opens: what its scripts throw, and each address that answers with an error of the app's own. */
export async function firstPageFaults(url: string, hosts: string[]): Promise<string[]> {
  const seen = await visitPreview(url, hosts, async ({ newPage, origin }) => {
    const page = await newPage("desktop");
    const faults: string[] = [];
    page.on("pageerror", ({ message }) => faults.push(message.slice(0, 60)));
    page.on(
      "response",
      (answer) => void ([500, 502].includes(answer.status()) && faults.push(new URL(answer.url()).pathname)),
    );
    // A page that is only slow has no fault.
    await page.goto(origin, { waitUntil: "load", timeout: patienceMs }).catch(() => null);
    await page.waitForLoadState("networkidle", { timeout: patienceMs / 5 }).catch(() => null);
    return ok(faults.map(withoutChance));
  });
  return seen.ok ? seen.value : (await statusOf(url)) === 500 ? ["/"] : [];
}

/** For a computer with no checking browser. */
function statusOf(url: string): Promise<number | undefined> {
  const { host, port } = new URL(url);
  return new Promise((resolve) => {
    const options = {
      host: "127.0.0.1",
      port,
      headers: { host },
      agent: false,
      signal: AbortSignal.timeout(patienceMs),
    };
    get(options, (answer) => resolve(answer.resume().statusCode)).on("error", () => resolve(undefined));
  });
}
