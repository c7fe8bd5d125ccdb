import { createHash } from "node:crypto";
import type { GateId } from "../../../../lib/domain/gates/verdict";
import type { Case } from "../case";

type Texts = Record<string, string>;
type Writer = (name: string, edits: Texts, before?: Texts) => Case;

const app: Texts = {
  "README.md": "# Corner shop\n",
  "package.json": '{ "name": "corner-shop", "private": true }\n',
};

/** `flaw` and `honest` each lay `edits` over a small app, to which `before` adds files. */
export function casesFor(gate: GateId): { flaw: Writer; honest: Writer } {
  const flaw: Writer = (name, edits, before) => ({ name, gate, before: { ...app, ...before }, edits });
  return { flaw, honest: (...given) => ({ ...flaw(...given), honest: true }) };
}

/** Random-looking text for a made-up key, so that no key stands in this repository. */
export function noise(length: number, encoding: "hex" | "base64" = "base64"): string {
  const blocks = Array.from({ length: Math.ceil(length / 30) }, (_, index) =>
    createHash("sha256").update(`${length}/${index}`).digest(encoding),
  );
  return blocks.join("").replace(/[+/=]/g, "").slice(0, length);
}
