import { execFile } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";

const everyMs = 500;

/**
 * macOS, from outside the sandbox. Node and Python are kept on loopback; this finds any other program of our process group
 * that listens to the local network. Settles with its address.
 * @param {string} lsof
 * @returns {Promise<string>}
 */
export async function whenExposed(lsof) {
  /** It exits with 1 when it finds nothing. @param {string[]} args @returns {Promise<string>} */
  const ask = (...args) => new Promise((resolve) => execFile(lsof, args, (_, listed) => resolve(listed)));
  const group = /^g(\d+)/m.exec(await ask("-a", "-p", String(process.pid), "-d", "cwd", "-Fg"))?.[1];
  if (!group) throw new Error("We could not watch which addresses the app listens on.");
  for (;;) {
    const listed = await ask("-nP", "-a", "-g", group, "-iTCP", "-sTCP:LISTEN", "-Fn");
    const exposed = /^n(?!127\.|\[::1\]|\[::(?:ffff:)?127\.)(.+)$/m.exec(listed)?.[1];
    if (exposed) return exposed;
    await sleep(everyMs);
  }
}
