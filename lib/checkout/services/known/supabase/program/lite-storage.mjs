// Where the embedded server's storage answers differently from the live service, whose answers the clients expect.

/** @typedef {(request: Request) => Promise<Response>} Answer */

const mostListed = 10_000;

/** @param {Request} request @param {Answer} lite */
export async function answerStorage(request, lite) {
  const { pathname } = new URL(request.url);
  const [, action, file] = /^\/storage\/v1\/object\/(list|sign|upload\/sign)\/[^/]+(\/.+)?$/.exec(pathname) ?? [];
  if (request.method !== "POST" || !action) return lite(request);
  const body = await request.json().catch(() => ({}));
  /** @param {object} sent @param {string} [below] */
  const post = (sent, below = "") =>
    lite(new Request(request.url + below, { method: "POST", headers: request.headers, body: JSON.stringify(sent) }));

  if (action === "list") return listFolder(body, post);
  if (file) {
    const response = await post(body);
    return response.ok ? Response.json(withLiveNames(await response.json())) : response;
  }
  const signing = (body.paths ?? []).map(async (/** @type {string} */ path) => {
    const response = await post({ expiresIn: body.expiresIn }, `/${encodeURI(path)}`);
    const signed = await response.json();
    return { path, error: response.ok ? null : signed.message, signedURL: withLiveNames(signed).signedURL };
  });
  return Response.json(await Promise.all(signing));
}

/** The clients put /storage/v1 before it themselves. @param {{ signedUrl?: string }} signed */
function withLiveNames({ signedUrl, ...rest }) {
  const url = signedUrl?.replace(/^\/storage\/v1/, "") ?? null;
  return { ...rest, signedURL: url, url };
}

/**
 * One level of a folder, by short names, with each folder inside it as an entry that has no id.
 * @param {{ prefix?: string, search?: string, limit?: number, offset?: number, sortBy?: object }} asked
 * @param {(sent: object) => Promise<Response>} post
 */
async function listFolder({ prefix = "", search = "", limit = 100, offset = 0, sortBy }, post) {
  const folder = prefix.replace(/([^/])$/, "$1/");
  const response = await post({ prefix: folder, limit: mostListed, offset: 0, sortBy });
  if (!response.ok) return response;
  const entries = new Map();
  for (const file of await response.json()) {
    const [name, ...below] = file.name.slice(folder.length).split("/");
    if (!file.name.startsWith(folder) || !name.toLowerCase().startsWith(search.toLowerCase())) continue;
    entries.set(name, below.length > 0 ? { name, id: null, metadata: null } : { ...file, name });
  }
  return Response.json([...entries.values()].slice(offset, offset + limit));
}
