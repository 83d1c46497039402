// Writes zip archives for the tests, true or false in any field.

import { deflateRawSync, gzipSync } from "node:zlib";

/** Little-endian numbers of `width` bytes each. */
const numbers = (width, ...values) =>
  values.map((value) => Buffer.from(Array.from({ length: width }, (_, byte) => value >>> (8 * byte))));

/** A gzip file ends with its text's CRC-32 and length. */
const checksumOf = (text) => gzipSync(text).subarray(-8).readUint32LE();

/** An archive of files, each a `name` and a `text`, and perhaps `flags`, a `method`, a `checksum` or a `size`. */
export function zip(files) {
  let [body, directory] = [Buffer.alloc(0), Buffer.alloc(0)];
  for (const {
    name,
    text,
    flags = 0,
    method = 8,
    checksum = checksumOf(text),
    size = Buffer.byteLength(text),
  } of files) {
    const [path, data] = [Buffer.from(name), method === 0 ? Buffer.from(text) : deflateRawSync(text)];
    const facts = [
      ...numbers(2, 20, flags, method, 0, 0),
      ...numbers(4, checksum, data.length, size),
      ...numbers(2, path.length, 0),
    ];
    const place = [...numbers(2, 0, 0, 0), ...numbers(4, 0, body.length)];
    directory = Buffer.concat([directory, Buffer.from("PK\x01\x02\x14\0"), ...facts, ...place, path]);
    body = Buffer.concat([body, Buffer.from("PK\x03\x04"), ...facts, path, data]);
  }
  const end = [...numbers(2, 0, 0, files.length, files.length), ...numbers(4, directory.length, body.length)];
  return Buffer.concat([body, directory, Buffer.from("PK\x05\x06"), ...end, ...numbers(2, 0)]);
}
