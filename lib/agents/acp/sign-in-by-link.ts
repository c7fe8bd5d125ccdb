import { mkdir, realpath } from "node:fs/promises";
import { setTimeout as sleep } from "node:timers/promises";
import { stripVTControlCharacters } from "node:util";
import { type AgentName, agents } from "../../domain/builders/agent";
import { fail, ok, type Result } from "../../domain/problem";
import { redact } from "../../domain/secrets/redact";
import { startPiped } from "../../sandbox/start-piped";
import { sandboxAgent } from "../../sandbox/walls/sandbox-agent";
import { withPrivateFolder } from "../../sandbox/with-private-folder";
import { signInReplies } from "../../store/home/secrets";
import { setSignInLink } from "../../store/settings";
import { accountFolder, isSignedIn, programFolder } from "./places";
import { profiles } from "./profiles";

const patienceMs = 10 * 60_000;
const signInLink = /https:\/\/\S*(?:auth|login|device)\S*(?=\s)/gi;

/**
 * Runs the agent's own sign-in with no terminal. The link that it prints goes to the page, and a code that the owner pastes
 * there goes to it. The password is typed on the maker's site, and what the agent gets back stays in its account's folder.
 */
export function signInByLink(name: AgentName, shutdown: AbortSignal): Promise<Result> {
  return withPrivateFolder(async (folder) => {
    await mkdir(accountFolder(name), { recursive: true, mode: 0o700 });
    const places = {
      folder,
      account: await realpath(accountFolder(name)),
      program: await realpath(programFolder(name)),
    };
    const { argv, env, opening, saysDone } = await profiles[name].signInByLink(places);
    const agent = startPiped(await sandboxAgent({ argv, env, cwd: folder }, places));
    let [printed, exitCode, shown]: [string, number | null | undefined, string | undefined] = [
      "",
      undefined,
      undefined,
    ];
    agent.output.setEncoding("utf8").on("data", (chunk: string) => {
      printed += chunk;
    });
    void agent.exited.then((code) => {
      exitCode = code;
    });
    // It may have ended by the time that a code comes.
    agent.input.on("error", () => undefined).write(opening ?? "");

    const codes: string[] = [];
    const said = (): string => stripVTControlCharacters(`${printed}\n${agent.complaints()}\n`);
    const failed = (cause: string): Result => {
      const details = codes.reduce(
        (text, code) => text.replaceAll(code, "[code]"),
        said().replace(signInLink, "[link]"),
      );
      return fail(cause, "Press the button to sign in again.", { details: redact(details).slice(-2000) });
    };
    const { title } = agents[name];
    try {
      for (const deadline = Date.now() + patienceMs; Date.now() < deadline && !shutdown.aborted; await sleep(100)) {
        if ((exitCode === 0 || saysDone?.(printed)) && isSignedIn(name)) return ok();
        const [link, another] = new Set(said().match(signInLink));
        // An agent that goes on after a wrong code starts afresh, with a new link.
        if (exitCode !== undefined || (another && codes.length > 0))
          return failed(
            codes.length > 0 ? `${title} could not sign in with that code.` : `The sign-in to ${title} did not finish.`,
          );
        if (link && !shown) await setSignInLink(name, link);
        shown ??= link;

        const reply = signInReplies.read(name);
        if (!reply) continue;
        signInReplies.write(name, null);
        if (reply.code === null) return ok();
        codes.push(reply.code);
        agent.input.write(`${reply.code}\n`);
      }
      return failed(`The sign-in to ${title} took too long, so we stopped it.`);
    } finally {
      agent.end();
      await agent.exited;
      await setSignInLink(name, null);
    }
  });
}
