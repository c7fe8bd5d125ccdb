import { movedTo } from "../locate";
import { joined, literal, readLeadingOptions } from "../options";
import { type Arg, type Effect, forAll, type ProgramReader, type ShellCall } from "../types";

/** Programs that only start another one. */
export const wrappers: Record<string, ProgramReader> = {
  ...forAll("nohup,setsid,builtin,busybox,unbuffer,chronic,caffeinate,corepack", wrapper()),
  ...forAll("sudo,doas", withSettings("u,user,g,group,h,host,p,prompt,C,T,U,r,t,D,chdir", "D,chdir")),
  ...forAll("env,cross-env", withSettings("u,unset,C,chdir,S,split-string", "C,chdir")),
  time: wrapper("f,format,o,output"),
  exec: wrapper("a"),
  nice: wrapper("n,adjustment"),
  ionice: wrapper("c,class,n,classdata"),
  stdbuf: wrapper("i,o,e"),
  dotenv: wrapper("e,f,v"),
  "xvfb-run": wrapper("n,s,e,f,server-args"),
  timeout: wrapper("s,signal,k,kill-after", 1),
  flock: (call) => {
    const [, ...command] = readLeadingOptions(call.args, "w,timeout,E").rest;
    return command[0]?.text === "-c" ? call.runText(joined(command.slice(1))) : call.run(command);
  },
  command: ({ args, run }) => {
    const { has, rest } = readLeadingOptions(args);
    return has("v,V") ? [] : run(rest);
  },
  watch: ({ args, runText }) => runText(joined(readLeadingOptions(args, "n,interval").rest)),
  concurrently: ({ args, runText }) => args.filter(({ text }) => !text.startsWith("-")).flatMap((arg) => runText(arg)),
  eval: ({ args, runText }) => runText(joined(args)),
  trap: ({ args, runText }) =>
    readLeadingOptions(args)
      .rest.slice(0, 1)
      .flatMap((script) => runText(script)),
  ...forAll("xargs,parallel", xargs),
  ...forAll("cd,pushd", ({ args, scope }) => {
    const [target = literal("~")] = readLeadingOptions(args).rest;
    scope.folder = target.text === "-" ? "." : movedTo(target, scope).folder;
    return [];
  }),
  popd: ({ scope }) => {
    scope.folder = ".";
    return [];
  },
};

function wrapper(valued = "", ownOperands = 0): ProgramReader {
  return ({ args, run }) => run(readLeadingOptions(args, valued).rest.slice(ownOperands));
}

/** These take `NAME=value` words before the program, and can start it in another folder. */
function withSettings(valued: string, folderOption: string): ProgramReader {
  return ({ args, scope, run, runText }) => {
    const { rest, values } = readLeadingOptions(args, valued);
    const start = rest.findIndex(({ text }) => !/^(\w+=|-$)/.test(text));
    const command = start === -1 ? [] : rest.slice(start);
    const where = movedTo(values(folderOption)[0], scope);
    const split = values("S,split-string");
    return split.length > 0 ? runText(joined([...split, ...command]), where) : run(command, where);
  };
}

function xargs({ args, input, run }: ShellCall): Effect[] {
  const { rest, values, has } = readLeadingOptions(args, "I,n,P,L,d,a,s,E,j,max-args,max-procs,delimiter,arg-file");
  if (rest.length === 0) return [];
  const fed = input?.files ?? input?.text?.split(/\s+/).filter(Boolean).map(literal) ?? [unseen];
  const marker = values("I,replace")[0]?.text ?? (has("i,replace") ? "{}" : null);
  return run(marker ? fillIn(rest, marker, fed) : [...rest, ...fed]);
}

const unseen: Arg = { text: "$input", known: false, many: true };

/** Puts each of `files` where `marker` stands, as `xargs -I` and `find -exec` do. */
export function fillIn(words: Arg[], marker: string, files: Arg[]): Arg[] {
  return words.flatMap((word) => {
    if (!word.text.includes(marker)) return [word];
    if (word.text === marker) return files;
    // Inside longer text, such as the script of `sh -c`, the name is still to come.
    return files.map((file) => ({
      ...word,
      many: true,
      text: word.text.replaceAll(marker, () => (file.many ? "$input" : file.text)),
    }));
  });
}
