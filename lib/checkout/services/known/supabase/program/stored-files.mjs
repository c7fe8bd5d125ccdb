import { createHash } from "node:crypto";

/**
 * Supabase's storage adapter. The bytes are kept in the app's database, so they are saved and put back with it.
 * @param {(sql: string, values: unknown[]) => Promise<Row[]>} ask
 * @typedef {{ bytes: Buffer, mimetype: string, cache_control: string, changed_at: Date }} Row
 */
export function storedFiles(ask) {
  /** @param {string} bucket @param {string} key */
  const find = async (bucket, key) => {
    const [row] = await ask("select * from wheelhouse.files where bucket = $1 and key = $2", [bucket, key]);
    if (!row) throw new Error("Object not found");
    return row;
  };
  /** @param {string} bucket @param {string} key @param {Buffer} bytes @param {string} type @param {string} caching */
  const put = async (bucket, key, bytes, type, caching) => {
    await ask(
      `insert into wheelhouse.files values ($1, $2, $3, $4, $5, now()) on conflict (bucket, key)
        do update set bytes = $3, mimetype = $4, cache_control = $5, changed_at = now()`,
      [bucket, key, bytes, type, caching],
    );
    return describe({ bytes, mimetype: type, cache_control: caching, changed_at: new Date() });
  };
  /** @param {string} bucket @param {string[]} keys */
  const deleteObjects = (bucket, keys) =>
    ask("delete from wheelhouse.files where bucket = $1 and key = any($2)", [bucket, keys]);

  return {
    deleteObjects,
    /** @param {string} bucket @param {string} key */
    deleteObject: (bucket, key) => deleteObjects(bucket, [key]),
    /** @param {string} bucket @param {string} key */
    headObject: async (bucket, key) => describe(await find(bucket, key)),
    /** @param {string} bucket @param {string} key */
    async getObject(bucket, key) {
      const row = await find(bucket, key);
      return { metadata: describe(row), httpStatusCode: 200, body: row.bytes };
    },
    /** @param {[string, string, unknown, BodyInit, string, string]} given */
    async uploadObject(...[bucket, key, , body, type, caching]) {
      return put(bucket, key, Buffer.from(await new Response(body).arrayBuffer()), type, caching);
    },
    /** @param {[string, string, unknown, string, string]} given */
    async copyObject(...[bucket, key, , toBucket, toKey]) {
      const row = await find(bucket, key);
      return { ...(await put(toBucket, toKey, row.bytes, row.mimetype, row.cache_control)), httpStatusCode: 200 };
    },
  };
}

/** @param {Row} row */
function describe({ bytes, mimetype, cache_control: cacheControl, changed_at: lastModified }) {
  const eTag = `"${createHash("md5").update(bytes).digest("hex")}"`;
  return { size: bytes.length, contentLength: bytes.length, mimetype, cacheControl, lastModified, eTag };
}
