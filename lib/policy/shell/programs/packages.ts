import { installs, publishes, readsKeys, unclear } from "../effects";
import { movedTo } from "../locate";
import { literal, readLeadingOptions, readOptions } from "../options";
import { type Arg, type Effect, forAll, type ProgramReader, type ShellCall } from "../types";
import { scriptEffects } from "./tools";

const installing =
  /^(i|in|ins|inst|insta|instal|install|isnt|isnta|isntal|isntall|it|ci|cit|ic|add|update|up|upgrade|sync|get|require|download|install-test|install-clean|clean-install)$/;
const publishing = /^(publish|unpublish|deprecate|dist-tag|push)$/;
const folderOptions = "C,prefix,dir,cwd,directory,project";
const valued = `${folderOptions},w,workspace,F,filter,registry,loglevel,with,from,python`;

export const packageManagers: Record<string, ProgramReader> = {
  ...forAll("npx,pnpx,bunx,uvx", fetchAndRun),
  ...forAll("npm,pnpm,yarn,bun", nodeManager),
  ...forAll("pip,pipx,pipenv,uv,poetry,pdm,hatch,conda,mamba,micromamba,bundle", (call) => {
    const [verb, ...args] = readLeadingOptions(call.args, valued).rest;
    if (/^(run|exec)$/.test(verb?.text ?? "")) return call.run(readLeadingOptions(args, `${valued},n`).rest);
    if (verb && /^(pip|tool)$/.test(verb.text)) return call.run([literal("pip"), ...args]);
    return verbEffects(verb);
  }),
  ...forAll("apt,apt-get,apk,dnf,yum,brew,gem,cargo,go,composer,deno", ({ args }) =>
    verbEffects(readLeadingOptions(args).rest[0]),
  ),
  ...forAll("make,just,task,rake", ({ args }) => readOptions(args, "C,f,j").operands.flatMap(scriptEffects)),
};

function nodeManager(call: ShellCall): Effect[] {
  const { rest, values, has } = readLeadingOptions(
    call.args,
    call.program === "pnpm" ? valued.replace(",w,", ",") : valued,
  );
  const [verb, ...args] = rest;
  const scope = movedTo(values(folderOptions)[0], call.scope);
  if (!verb) return call.program === "yarn" && !has("v,version,h,help") ? [installs] : [];
  if (/^(exec|dlx|x)$/.test(verb.text)) return fetchAndRun({ ...call, args, scope });
  if (/^(run|run-script)$/.test(verb.text)) return readLeadingOptions(args, valued).rest.slice(0, 1).flatMap(script);
  if (verb.text === "workspace") return nodeManager({ ...call, args: args.slice(1), scope });
  if (/^(token|login|adduser)$/.test(verb.text)) return [readsKeys];
  if (/^(rm|remove|ln|link|unlink)$/.test(verb.text)) return [];
  const known = verbEffects(verb);
  if (known.length > 0 || call.program === "npm") return known;
  // The others run a script, or an installed program, by its bare name.
  return [...scriptEffects(verb), ...call.run(rest, scope)];
}

function script(name: Arg): Effect[] {
  return name.known ? scriptEffects(name) : [unknownVerb];
}

function fetchAndRun({ args, scope, run, runText }: ShellCall): Effect[] {
  const { rest, values } = readLeadingOptions(args, `p,package,c,call,${valued}`);
  const [name, ...passed] = rest;
  const scripts = values("c,call").flatMap((text) => runText(text, scope));
  return name
    ? [...scripts, ...run([{ ...name, text: name.text.replace(/(?<=.)@[^/]*$/, "") }, ...passed], scope)]
    : scripts;
}

const unknownVerb = unclear("What it asks the package tool to do is known only once it runs.");

function verbEffects(verb: Arg | undefined): Effect[] {
  if (!verb) return [];
  if (!verb.known) return [unknownVerb];
  if (installing.test(verb.text)) return [installs];
  return publishing.test(verb.text) ? [publishes] : [];
}
