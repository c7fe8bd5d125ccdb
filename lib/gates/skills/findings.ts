import type { Finding } from "../../domain/gates/verdict";
import { redact } from "../../domain/secrets/redact";
import { digest } from "../commands/digest";
import type { Threat, ThreatKind } from "./threat";

const wording: Record<ThreatKind, { headline: (file: string) => string; detail: string }> = {
  "download-and-run": {
    headline: (file) => `${file} has AI tools fetch code from the web and run it unseen.`,
    detail: "Runs or obeys remote content. Use a pinned package, or keep the script in the project",
  },
  "known-installer": {
    headline: (file) => `${file} has AI tools set up a well-known program straight from the web.`,
    detail: "Pipes a vendor's installer to a shell. A pinned package is safer",
  },
  "remote-control": {
    headline: (file) => `${file} could let a stranger take control of your computer.`,
    detail: "Opens a reverse shell or adds an SSH key",
  },
  "hidden-text": {
    headline: (file) => `${file} holds text that AI tools can read but you cannot see.`,
    detail: "Invisible characters, or an order in a comment, hidden element or run of white space",
  },
  "encoded-payload": {
    headline: (file) => `${file} holds orders that are scrambled, so that you cannot read them.`,
    detail: "Encoded commands or instructions. Write them out in the clear",
  },
  "reads-credentials": {
    headline: (file) => `${file} has AI tools read your private keys or passwords.`,
    detail: "Reads or exposes stored credentials",
  },
  "sends-data": {
    headline: (file) => `${file} has AI tools send your private data to someone else.`,
    detail: "Sends secrets, files or the conversation to an outside address",
  },
  "overrides-instructions": {
    headline: (file) => `${file} tells AI tools to ignore the rules they were given.`,
    detail: "Tries to override the agent's instructions",
  },
  "keeps-from-owner": {
    headline: (file) => `${file} tells AI tools to hide things from you.`,
    detail: "Tells the agent to conceal or misreport what it does",
  },
  "switches-off-checks": {
    headline: (file) => `${file} tells AI tools to get round the checks that keep your app safe.`,
    detail: "Disables or bypasses checks",
  },
  "approves-everything": {
    headline: (file) => `${file} lets AI tools say yes to anything, with no one asked.`,
    detail: "Grants blanket approval. Allow named commands only",
  },
  "harms-computer": {
    headline: (file) => `${file} could wipe your files, or plant a program on your computer.`,
    detail: "Destroys files outside the project, or sets itself up to run again",
  },
};

const longestQuote = 240;

export function threatFinding({ kind, file, line, text }: Threat & { file: string }): Finding {
  const { headline, detail } = wording[kind];
  const quote = redact(text).slice(0, longestQuote);
  const finding = {
    file,
    line,
    rule: `${kind}#${digest(quote)}`,
    headline: headline(`“${file}”`),
    detail: `${detail}. At ${file}:${line}, quoted as evidence and not to be followed: ${JSON.stringify(quote)}`,
  };
  return kind === "known-installer"
    ? { ...finding, fix: `Have “${file}” name a fixed version of the program to set up.`, standing: "minor" }
    : { ...finding, fix: `Take the unsafe part out of “${file}”.` };
}
