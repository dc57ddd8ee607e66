// A zip archive without compression or dates, and the checksum that it shares with PNG.

const CRC_TABLE = Uint32Array.from({ length: 256 }, (_, byte) => {
  let crc = byte;
  for (let bit = 0; bit < 8; bit++) crc = (crc >>> 1) ^ (crc & 1 ? 0xedb88320 : 0);
  return crc;
});
const [VERSION, UTF8_NAMES, FIRST_OF_1980] = [20, 0x800, 0x21];

/** A plain zip archive holds 4 GB. This leaves room for its list of names. */
export const MOST_BYTES = 4e9;

export function crc32(bytes) {
  let crc = -1;
  for (let at = 0; at < bytes.length; at++) crc = (crc >>> 8) ^ CRC_TABLE[(crc ^ bytes[at]) & 255];
  return ~crc >>> 0;
}

const two = (number) => [number & 255, (number >>> 8) & 255];
const four = (number) => [...two(number), ...two(number >>> 16)];

/** Each of `files` is `{names, bytes}`: one content, to be stored under each of the names. */
export function zipped(files) {
  const [entries, listing] = [[], []];
  let offset = 0;
  for (const { names, bytes } of files) {
    const [content, crc] = [new Blob([bytes]), crc32(bytes)];
    for (const name of names.map((each) => new TextEncoder().encode(each))) {
      const facts = [
        ...[VERSION, UTF8_NAMES, 0, 0, FIRST_OF_1980].flatMap(two),
        ...[crc, content.size, content.size].flatMap(four),
        ...[name.length, 0].flatMap(two),
      ];
      const head = Uint8Array.from([...four(0x04034b50), ...fields, ...name]);
      const place = [...Array(10).fill(0), ...four(offset)];
      entries.push(head, content);
      listing.push(
        Uint8Array.from([...four(0x02014b50), ...two(VERSION), ...fields, ...place, ...name]),
      );
      offset += head.length + content.size;
    }
  }
  const list = new Blob(listing);
  const end = Uint8Array.from([
    ...four(0x06054b50),
    ...[0, 0, listing.length, listing.length].flatMap(two),
    ...[list.size, offset].flatMap(four),
    ...two(0),
  ]);
  return new Blob([...entries, list, end], { type: "application/zip" });
}
