import { goesOnline, reaches } from "../effects";
import { deletes, namesKeys, reads, writes } from "../files";
import { readOptions } from "../options";
import { type Arg, type Effect, forAll, type ProgramReader, type ShellCall } from "../types";
import { transfer } from "./file-programs";

const curlValued = [
  "o,output,X,request,H,header,d,data,data-raw,data-binary,data-urlencode,json,F,form,u,user,A,user-agent,e,referer",
  "b,cookie,c,cookie-jar,T,upload-file,w,write-out,m,max-time,connect-timeout,retry,retry-delay,retry-max-time,x,proxy",
  "url,K,config,D,dump-header,r,range,cacert,E,cert,key,resolve,connect-to,max-redirs,noproxy,limit-rate,output-dir",
].join(",");

export const networkPrograms: Record<string, ProgramReader> = {
  curl: ({ args, scope }) => {
    const { operands, values, has } = readOptions(args, curlValued);
    const attached = values("d,data,data-binary,data-urlencode,json,F,form").flatMap((value) => {
      const file = /^(?:[\w-]+=)?@([^;]+)/.exec(value.text)?.[1];
      return file ? [{ ...value, text: file }] : [];
    });
    return [
      ...[...operands, ...values("url,x,proxy")].flatMap((address) =>
        address.text.startsWith("file:") ? namesKeys(address, scope) : reaches(address),
      ),
      // Each of these can send the request somewhere other than the address shown.
      ...(has("K,config,resolve,connect-to") ? [goesOnline] : []),
      ...[...attached, ...values("T,upload-file")].flatMap((file) => reads(file, scope)),
      ...saved(values("o,output,D,dump-header,c,cookie-jar"), scope),
    ];
  },
  wget: ({ args, scope }) => {
    const valued = "O,output-document,o,P,t,tries,T,timeout,U,header,post-data,post-file,i,input-file";
    const { operands, values, has } = readOptions(args, valued);
    return [
      ...operands.flatMap(reaches),
      ...(has("i,input-file") ? [goesOnline] : []),
      ...values("post-file").flatMap((file) => reads(file, scope)),
      ...saved(values("O,output-document"), scope),
    ];
  },
  ...forAll("http,https,xh", ({ args }) =>
    readOptions(args, "a,auth,o,output")
      .operands.filter(({ text }) => !/^[A-Z]+$/.test(text))
      .slice(0, 1)
      .flatMap((address) => (address.text.startsWith(":") ? [] : reaches(address))),
  ),
  ...forAll("ssh,sftp,ftp,telnet,mosh", firstHost("p,P,i,l,o,F,J,L,R,D")),
  ...forAll("ping,ping6,traceroute,dig,nslookup,host,whois,nmap", firstHost("c,W,w,i,p,t")),
  ...forAll("nc,ncat,netcat", (call) => (readOptions(call.args).has("l") ? [] : firstHost("w,p,s,q,i")(call))),
  ...forAll("socat,ngrok,cloudflared", () => [goesOnline]),
  ...forAll("scp,rsync", copy),
};

function firstHost(valued: string): ProgramReader {
  return ({ args }) => readOptions(args, valued).operands.slice(0, 1).flatMap(reaches);
}

function saved(files: Arg[], scope: ShellCall["scope"]): Effect[] {
  return files.filter(({ text }) => text !== "-").flatMap((file) => writes(file, scope, { keepsContents: false }));
}

function copy(call: ShellCall): Effect[] {
  const { operands, has } = readOptions(call.args, call.program === "scp" ? "P,i,o,F" : "e,exclude,include");
  const isRemote = ({ text }: Arg): boolean => /^[^/]+:/.test(text);
  const remote = operands.filter(isRemote);
  const target = operands.at(-1);
  if (!target) return [];
  const pruned = has("delete") && !isRemote(target) ? deletes(target, call.scope, { recursive: true }) : [];
  if (remote.length === 0) return [...transfer({ ...call, args: operands }), ...pruned];
  return [
    ...remote.flatMap((arg) => reaches({ ...arg, text: arg.text.replace(/:(?!\/\/).*/, "") })),
    ...operands.filter((arg) => !isRemote(arg)).flatMap((file) => (file === target ? writes : reads)(file, call.scope)),
    ...pruned,
  ];
}
