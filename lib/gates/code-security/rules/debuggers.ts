import type { SourceFile } from "../../../analysis/code/source-file";
import type { Event } from "../flow/run";
import type { Value } from "../flow/value";
import { flawAt, flawIn, type SecurityFlaw } from "./flaw";

const isOn = (value: Value | undefined): boolean => value?.truth === true && /^(true|1)$/i.test(value.text ?? "");
const isEveryAddress = (value: Value | undefined): boolean => /^(0\.0\.0\.0|::|0)$/.test(value?.text ?? "");
/** Not under an `if`, and not in a class of settings. */
const switchedOn = /^\w+\.(debug|config\[["']DEBUG["']\]) *= *True\b/m;

/** A debugger that listens to the whole network. One that only this computer can reach is how apps are developed. */
export function openDebuggers(event: Event): SecurityFlaw[] {
  return event.file.language === "python" && opensDebugger(event) ? [flawAt("debugger", event)] : [];
}

function opensDebugger(event: Event): boolean {
  const { text } = event.file;
  if (event.kind === "set")
    return (
      event.name === "DEBUG" &&
      isOn(event.value) &&
      !/(dev(elopment)?|local|test)[^/]*\.py$/.test(event.file.path) &&
      /^DEBUG\b/m.test(text) &&
      /^ALLOWED_HOSTS *= *[[(][^\])]*["']\*["']/m.test(text)
    );
  if (event.kind !== "call") return false;
  const { name, written, args, options, at } = event;
  const option = (key: string): Value | undefined => options.fields?.get(key);
  if (/^debugpy\.listen$/.test(name)) return /["']0\.0\.0\.0["']/.test(at.text());
  if (!/\.run(_server)?$|run_simple$/.test(written) && !name.endsWith("run_simple")) return false;
  if (/^(uvicorn|subprocess|asyncio)\./.test(name) || option("use_debugger")?.truth === false) return false;
  // With no setting, a fallback is what is in force.
  const isOpen =
    [option("host"), args[0], args[1]].some(isEveryAddress) || /host *=[^=]*, *["']0\.0\.0\.0["']\)/.test(at.text());
  const debug = option("debug") ?? option("use_debugger");
  return isOpen && (debug ? isOn(debug) : switchedOn.test(text.replace(/(__main__["']:\n)((?: .*\n?)+)/, dedented)));
}

function dedented(_: string, opening: string, body: string): string {
  return opening + body.replaceAll(`\n${/^ +/.exec(body)?.[0]}`, "\n").trimStart();
}

/** The same in the command that a host starts the app with. */
export function debuggersInStart(file: SourceFile): SecurityFlaw[] {
  const isDebugSet = /^[^#\n]*\bFLASK_DEBUG[= ]["']?(1|true)/im.test(file.text);
  return [...file.text.matchAll(/^[^#\n]+/gm)].flatMap(({ 0: line, index }) => {
    const words = line.replace(/["',]+/g, " ");
    const isFlask = /\bflask\b.* run\b/.test(words) && /(--host|-h)[= ]+0\.0\.0\.0/.test(words);
    const isOpen =
      (isFlask && (isDebugSet || /--debug\b/.test(words)) && !words.includes("--no-debug")) ||
      /--inspect(-brk)?=0\.0\.0\.0|debugpy .*--listen +0\.0\.0\.0/.test(words);
    return isOpen ? [flawIn("debugger", file, index, line)] : [];
  });
}
