import { DomUtils, parseDocument } from "htmlparser2";
import { fieldsOf, listOf } from "../../../analysis/imports/read-settings";
import { jsonOf } from "../../../domain/json-of";
import { text } from "../manifests/manifest";
import type { RegistryConnection } from "./connection";

export type IndexFile = {
  version: string;
  url: string;
  isWheel: boolean;
  isYanked: boolean;
  date: string;
  python: string;
  index: string;
};
export type IndexPage = { files: IndexFile[]; isQuarantined: boolean };

const accept = ["application/vnd.pypi.simple.v1+json", "text/html;q=0.1"].join();

/** The page that pip itself reads, which every mirror has. Null when it has no such package. Throws when it is down. */
export async function readIndexPage(
  index: string,
  name: string,
  { request }: RegistryConnection,
): Promise<IndexPage | null> {
  const { status, type, body, url } = await request("pypi", `${index.replace(/\/$/, "")}/${name}/`, { accept });
  if (status === 404 || status === 410) return null;
  if (status !== 200) throw new Error(`HTTP ${status} from the index`);
  const page = type.includes("json") ? fieldsOf(jsonOf(body)) : fromHtml(String(body));
  if (!Array.isArray(page.files)) throw new Error("The answer is not a list of a package's files");
  const files = listOf(page.files).flatMap((each): IndexFile[] => {
    const file = fieldsOf(each);
    // Old names of files keep their dashes, so the name is told from the version by its count of words.
    const afterName = text(file.filename).replace(new RegExp(`^([^-_.]+[-_.]+){${name.split("-").length}}`), "");
    const isWheel = afterName.endsWith(".whl");
    const version = isWheel ? afterName.split("-")[0] : /^(.+)\.(tar\.gz|tgz|tar\.bz2|zip)$/.exec(afterName)?.[1];
    if (!version || !URL.canParse(text(file.url), url)) return [];
    const facts = {
      isYanked: Boolean(file.yanked),
      date: text(file["upload-time"]),
      python: text(file["requires-python"]),
    };
    return [{ version, url: new URL(text(file.url), url).href, isWheel, index, ...facts }];
  });
  return { files, isQuarantined: fieldsOf(page["project-status"]).status === "quarantined" };
}

function fromHtml(html: string): Record<string, unknown> {
  const elements = DomUtils.findAll(({ name }) => name === "a" || name === "meta", parseDocument(html).children);
  const links = elements.filter(({ name }) => name === "a");
  const files = links.map((link) => ({
    filename: DomUtils.textContent(link).trim(),
    url: link.attribs.href,
    yanked: "data-yanked" in link.attribs,
    "upload-time": link.attribs["data-upload-time"],
    "requires-python": link.attribs["data-requires-python"],
  }));
  const status = elements.find(({ attribs }) => attribs.name === "pypi:project-status")?.attribs.content;
  // A page with no file on it is more likely a network's sign-in page than a package's.
  const isListing = status || files.some(({ filename }) => /\.(whl|gz|zip|bz2|egg)$/.test(filename));
  return { files: isListing ? files : undefined, "project-status": { status } };
}
