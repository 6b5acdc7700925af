// An archive as plain data, between `readZip` and `writeZip`. Those two wait for the zip library; nothing here does.
import { crc32 } from '@exodus/bytes/crc.js';
import { deflateSync } from 'fflate';
import { Refusal } from '../../model/refusal';
import { m, type Message } from '../../model/words/message';
import { inflate } from './bytes';

const [STORED, DEFLATED] = [0, 8];
/** 1 January 1980, the first date that a zip can hold, so that the same book gives the same bytes. */
const FIRST_DATE = 0x21 << 16;

/** A member stays packed until it is asked for, so assets are copied without ever being unpacked. */
export interface ZipMember {
  name: string;
  /** The bytes of the name, where the archive does not say what encoding they are in. They are written back. */
  rawName?: Uint8Array;
  encrypted?: boolean;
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

export function unpackedSize({ members, prefix }: Zip): number {
  return members.reduce((sum, { size }) => sum + size, prefix.length);
}

export function memberInArchive(name: string): Message {
  return m('“{name}” in the archive', { name });
}

export function unpackMember({ name, encrypted, method, packed, size, crc }: ZipMember): Uint8Array {
  if (encrypted) throw new Refusal(m('“{name}” in the archive is locked with a password.', { name }));
  if (method !== STORED && method !== DEFLATED) {
    throw new Refusal(
      m(
        '“{name}” in the archive is packed in an unusual way. Zip it again with the standard method, Deflate.',
        { name },
      ),
    );
  }
  const bytes = method === STORED ? packed : inflate(packed, memberInArchive(name), size);
  if (crc32(bytes) !== crc)
    throw new Refusal(m('“{name}” in the archive is damaged: its checksum is wrong.', { name }));
  return bytes;
}

export function packMember(name: string, bytes: Uint8Array): ZipMember {
  const isText = name.endsWith('.json');
  return {
    name,
    method: isText ? DEFLATED : STORED,
    modified: FIRST_DATE,
    crc: crc32(bytes),
    size: bytes.length,
    packed: isText ? deflateSync(bytes, { level: 3 }) : bytes,
  };
}
