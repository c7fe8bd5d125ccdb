import { crc32, deflateRawSync, gzipSync } from "node:zlib";

/** A .tar.gz with these files in one top folder. The same files give the same bytes. */
export function tarball(top: string, files: Record<string, string>): Buffer {
  const entries = Object.entries(files).flatMap(([name, text]) => {
    const content = Buffer.from(text);
    const header = Buffer.alloc(512);
    header.write(`${top}/${name}`);
    header.write(`0000644\0${"0000000\0".repeat(2)}${content.length.toString(8).padStart(11, "0")}\0`, 100);
    header.write(`14000000000\0${" ".repeat(8)}0`, 136);
    header.write("ustar\x0000", 257);
    const sum = header.reduce((total, byte) => total + byte, 0);
    header.write(`${sum.toString(8).padStart(6, "0")}\0`, 148);
    return [header, content, Buffer.alloc(-content.length & 511)];
  });
  return gzipSync(Buffer.concat([...entries, Buffer.alloc(1024)]));
}

/** `name` is the bytes of its name where they are not UTF-8, and `size` is what it claims to unpack to. */
type Zipped = { text: string | Buffer; name?: Buffer; mode?: number; flags?: number; method?: number; size?: number };

/** A zip file, without compression unless `method` is 8. */
export function zip(files: Record<string, string | Zipped>): Buffer {
  const bodies: Buffer[] = [];
  const listed: Buffer[] = [];
  let offset = 0;
  for (const [file, given] of Object.entries(files)) {
    const entry = typeof given === "string" ? { text: given } : given;
    const { text, name = Buffer.from(file), mode = 0, flags = 0, method = 0, size } = entry;
    const plain = Buffer.from(text);
    const content = method === 8 ? deflateRawSync(plain) : plain;
    const sizes = numbers(4, crc32(plain), content.length, size ?? plain.length);
    const shared = [numbers(2, 20, flags, method, 0, 33), sizes, numbers(2, name.length, 0)];
    const place = [numbers(2, 0, 0, 0), numbers(4, mode * 0x10000, offset)];
    const stored = Buffer.concat([numbers(4, 0x04034b50), ...shared, name, content]);
    listed.push(numbers(4, 0x02014b50), numbers(2, 20), ...shared, ...place, name);
    bodies.push(stored);
    offset += stored.length;
  }
  const [body, directory] = [Buffer.concat(bodies), Buffer.concat(listed)];
  const count = Object.keys(files).length;
  const end = [numbers(4, 0x06054b50), numbers(2, 0, 0, count, count), numbers(4, directory.length, body.length)];
  return Buffer.concat([body, directory, ...end, numbers(2, 0)]);
}

function numbers(width: number, ...values: number[]): Buffer {
  const bytes = Buffer.alloc(width * values.length);
  for (const [index, value] of values.entries()) bytes.writeUIntLE(value, index * width, width);
  return bytes;
}
