import { crc32 } from "node:zlib";

/** Small files with plain names, stored as they are. */
export function writeZip(files: Record<string, string>): Buffer {
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const [path, text] of Object.entries(files)) {
    const [name, content] = [Buffer.from(path), Buffer.from(text)];
    // The version needed, flags, method, time and date; the checksum and both sizes; the lengths of name and extras.
    const facts = [
      numbers(2, 20, 0, 0, 0, 33),
      numbers(4, crc32(content), content.length, content.length),
      numbers(2, name.length, 0),
    ];
    const place = [numbers(2, 0, 0, 0), numbers(4, 0, body.length)];
    directory = Buffer.concat([directory, numbers(4, 0x02014b50), numbers(2, 20), ...facts, ...place, name]);
    body = Buffer.concat([body, numbers(4, 0x04034b50), ...facts, name, content]);
  }
  const count = Object.keys(files).length;
  const end = [numbers(4, 0x06054b50), numbers(2, 0, 0, count, count), numbers(4, directory.length, body.length)];
  return Buffer.concat([body, directory, ...end, numbers(2, 0)]);
}

function numbers(width: number, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(width * values.length);
  for (const [index, value] of values.entries()) bytes.writeUIntLE(value, index * width, width);
  return bytes;
}
