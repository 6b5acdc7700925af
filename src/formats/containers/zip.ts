import { deflateSync } from 'fflate';
import { Refusal } from '../../model/refusal';
import { quoted } from '../../model/wording';
import { MAX_PART_BYTES, refuseIfLarger } from '../limits';
import { crc32, inflate, joinBytes, utf8, viewOf } from './bytes';

const LOCAL_HEADER = 0x04034b50;
const CENTRAL_HEADER = 0x02014b50;
const END_RECORD = 0x06054b50;
const ZIP64_END_RECORD = 0x06064b50;
const END_BYTES = 22;
/** The zip64 end record and its locator, which stand before the end record. */
const ZIP64_END_BYTES = 56 + 20;
const SEE_ZIP64 = 0xffffffff;
const [STORED, DEFLATED] = [0, 8];
const [ENCRYPTED_FLAG, UTF8_FLAG] = [1, 0x800];
/** 1 January 1980, the first date that a zip can hold, so that the same book gives the same bytes. */
const FIRST_DATE = 0x21 << 16;

/** A member stays packed until it is asked for, so assets are copied without ever being unpacked. */
export interface ZipMember {
  name: string;
  rawName: Uint8Array;
  flags: number;
  method: number;
  modified: number;
  crc: number;
  size: number;
  packed: Uint8Array;
}

export interface Zip {
  members: ZipMember[];
  /** What stands before the archive: a whole JPEG, in RisuAI's cards. */
  prefix: Uint8Array;
  /** Offsets count from the start of the file, and not from the end of the prefix. */
  absoluteOffsets?: boolean;
}

function findEndRecord(bytes: Uint8Array): number | undefined {
  const view = viewOf(bytes);
  for (let at = bytes.length - END_BYTES; at >= Math.max(0, bytes.length - END_BYTES - 0xffff); at--) {
    if (view.getUint32(at, true) === END_RECORD) return at;
  }
  return undefined;
}

/** The unpacked size, the packed size and the offset of a member, each from its zip64 field if it is there. */
function readSizes(view: DataView, header: number): number[] {
  const sizes = [24, 20, 42].map((offset) => view.getUint32(header + offset, true));
  if (!sizes.includes(SEE_ZIP64)) return sizes;
  let field = header + 46 + view.getUint16(header + 28, true);
  while (view.getUint16(field, true) !== 1) field += 4 + view.getUint16(field + 2, true);
  let next = field - 4;
  return sizes.map((size) => (size === SEE_ZIP64 ? Number(view.getBigUint64((next += 8), true)) : size));
}

function readDirectory(bytes: Uint8Array, endRecord: number): Zip {
  const view = viewOf(bytes);
  const zip64 = endRecord - ZIP64_END_BYTES;
  const isZip64 = zip64 >= 0 && view.getUint32(zip64, true) === ZIP64_END_RECORD;
  const end = isZip64 ? zip64 : endRecord;
  const length = isZip64 ? Number(view.getBigUint64(end + 40, true)) : view.getUint32(end + 12, true);
  const offset = isZip64 ? Number(view.getBigUint64(end + 48, true)) : view.getUint32(end + 16, true);
  const base = end - length - offset;
  const members: ZipMember[] = [];
  let first = end - length;
  let packedBytes = 0;
  for (let at = end - length; at < end;) {
    const [size = 0, packedSize = 0, place = 0] = readSizes(view, at);
    const local = base + place;
    const start = local + 30 + view.getUint16(local + 26, true) + view.getUint16(local + 28, true);
    const signed =
      view.getUint32(at, true) === CENTRAL_HEADER && view.getUint32(local, true) === LOCAL_HEADER;
    // Members that share their bytes are how a small archive is made to unpack without end.
    packedBytes += packedSize;
    if (!signed || start + packedSize > end || packedBytes > end) throw new RangeError('not a member');
    const rawName = bytes.subarray(at + 46, at + 46 + view.getUint16(at + 28, true));
    const name = new TextDecoder().decode(rawName);
    refuseIfLarger(`${quoted(name)} in the archive, once unpacked,`, size, MAX_PART_BYTES);
    members.push({
      name,
      rawName,
      flags: view.getUint16(at + 8, true) & (ENCRYPTED_FLAG | UTF8_FLAG),
      method: view.getUint16(at + 10, true),
      modified: view.getUint32(at + 12, true),
      crc: view.getUint32(at + 16, true),
      size,
      packed: bytes.subarray(start, start + packedSize),
    });
    first = Math.min(first, local);
    at += 46 + rawName.length + view.getUint16(at + 30, true) + view.getUint16(at + 32, true);
  }
  return { members, prefix: bytes.subarray(0, first), absoluteOffsets: base === 0 };
}

/** Finds an archive from its end, so other bytes may come first. Nothing if there is none. */
export function readZip(bytes: Uint8Array): Zip | undefined {
  const endRecord = findEndRecord(bytes);
  try {
    return endRecord === undefined ? undefined : readDirectory(bytes, endRecord);
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    throw new Refusal('The zip archive is damaged: its list of files does not fit its contents.');
  }
}

export function unpackMember({ name, flags, method, packed, size, crc }: ZipMember): Uint8Array {
  const what = `${quoted(name)} in the archive`;
  if (flags & ENCRYPTED_FLAG) throw new Refusal(`${what} is locked with a password.`);
  if (method !== STORED && method !== DEFLATED) {
    throw new Refusal(`${what} is packed in an unusual way. Zip it again with the standard method, Deflate.`);
  }
  const bytes = method === STORED ? packed : inflate(packed, what, size);
  if (crc32(bytes) !== crc) throw new Refusal(`${what} is damaged: its checksum is wrong.`);
  return bytes;
}

export function packMember(name: string, bytes: Uint8Array): ZipMember {
  const isText = name.endsWith('.json');
  return {
    name,
    rawName: utf8(name),
    flags: UTF8_FLAG,
    method: isText ? DEFLATED : STORED,
    modified: FIRST_DATE,
    crc: crc32(bytes),
    size: bytes.length,
    packed: isText ? deflateSync(bytes, { level: 3 }) : bytes,
  };
}

/** Little-endian numbers, each given with its width in bytes. */
function record(...fields: [width: number, value: number][]): Uint8Array {
  return Uint8Array.from(
    fields.flatMap(([width, value]) =>
      Array.from({ length: width }, (_, byte) => Math.floor(value / 256 ** byte) % 256),
    ),
  );
}

export function writeZip({ members, prefix, absoluteOffsets }: Zip): Uint8Array<ArrayBuffer> {
  if (members.length > 0xffff) throw new Refusal('The archive would hold more than 65,535 files.');
  const bodies: Uint8Array[] = [prefix];
  const headers: Uint8Array[] = [];
  let offset = absoluteOffsets ? prefix.length : 0;
  for (const { rawName, flags, method, modified, crc, size, packed } of members) {
    const facts = joinBytes([
      record([2, 20], [2, flags], [2, method], [4, modified]),
      record([4, crc], [4, packed.length], [4, size], [2, rawName.length], [2, 0]),
    ]);
    bodies.push(record([4, LOCAL_HEADER]), facts, rawName, packed);
    headers.push(record([4, CENTRAL_HEADER], [2, 20]), facts, record([10, 0], [4, offset]), rawName);
    offset += 30 + rawName.length + packed.length;
  }
  const directory = joinBytes(headers);
  const count = members.length;
  const end = record(
    [4, END_RECORD],
    [4, 0],
    [2, count],
    [2, count],
    [4, directory.length],
    [4, offset],
    [2, 0],
  );
  return joinBytes([...bodies, directory, end]);
}
