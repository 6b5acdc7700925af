import type { Entry, ZipReader } from '@zip.js/zip.js/lib/zip-core-custom.js';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { MAX_PART_BYTES, refuseLargeContents } from '../limits';
import { joinBytes, latin1Text, utf8, viewOf } from './bytes';
import { memberInArchive, type Zip, type ZipMember } from './zip';

/** The end record, with the longest comment that it can have. */
const MAX_END_BYTES = 22 + 0xffff;
const MAX_MEMBERS = 0xffff;

/** The library is fetched only for an archive. */
const loadLibrary = (): Promise<typeof import('@zip.js/zip.js/lib/zip-core-custom.js')> =>
  import('@zip.js/zip.js/lib/zip-core-custom.js');

function findEndRecord(bytes: Uint8Array): number | undefined {
  const start = Math.max(0, bytes.length - MAX_END_BYTES);
  const at = latin1Text(bytes.subarray(start, -18)).lastIndexOf('PK\x05\x06');
  return at < 0 ? undefined : start + at;
}

async function memberOf(entry: Entry, bytes: Uint8Array): Promise<ZipMember> {
  const { filename, rawFilename, uncompressedSize: size, compressedSize } = entry;
  // Names that only claim to be UTF-8 would all be read as the same replacement characters.
  const isMisread = filename.includes('\ufffd');
  const name = isMisread ? latin1Text(rawFilename) : filename;
  refuseLargeContents(memberInArchive(name), size, MAX_PART_BYTES);
  // Members that share their bytes are how a small archive is made to unpack without end.
  if (!entry.directory) await entry.getData(new WritableStream(), { checkOverlappingEntryOnly: true });
  const start = entry.localDirectory?.dataOffset ?? 0;
  return {
    name,
    rawName: entry.bitFlag?.languageEncodingFlag && !isMisread ? undefined : rawFilename,
    encrypted: entry.encrypted,
    method: entry.directory ? 0 : entry.compressionMethod,
    modified: Number(entry.rawLastModDate),
    crc: entry.crc32 ?? 0,
    size,
    packed: bytes.subarray(start, entry.directory ? start : start + compressedSize),
  };
}

async function membersOf(reader: ZipReader<unknown>, bytes: Uint8Array): Promise<ZipMember[]> {
  const members: ZipMember[] = [];
  for await (const entry of reader.getEntriesGenerator()) {
    if (members.push(await memberOf(entry, bytes)) > MAX_MEMBERS)
      throw new Refusal(m('The zip archive holds more files than the limit of 65,535.'));
  }
  return members;
}

/** Finds an archive from its end, so other bytes may come first. Nothing if there is none. */
export async function readZip(bytes: Uint8Array): Promise<Zip | undefined> {
  const endRecord = findEndRecord(bytes);
  if (endRecord === undefined) return undefined;
  const { Uint8ArrayReader, ZipReader } = await loadLibrary();
  // No name is ever used as a path on disk, so none needs refusing.
  const reader = new ZipReader(new Uint8ArrayReader(bytes), {
    strictness: 'tolerant',
    extractPrependedData: true,
  });
  try {
    return {
      members: await membersOf(reader, bytes),
      prefix: reader.prependedData ?? new Uint8Array(),
      absoluteOffsets: viewOf(bytes).getUint32(endRecord + 16, true) === reader.directoryOffset,
    };
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(m('The zip archive is damaged: its list of files does not fit its contents.'));
  }
}

export async function writeZip({
  members,
  prefix = new Uint8Array(),
  absoluteOffsets,
}: Pick<Zip, 'members'> & Partial<Zip>): Promise<Uint8Array<ArrayBuffer>> {
  if (members.length > MAX_MEMBERS) throw new Refusal(m('The archive would hold more than 65,535 files.'));
  const { Uint8ArrayReader, ZipWriter } = await loadLibrary();
  const parts = [prefix];
  const writer = new ZipWriter(new WritableStream<Uint8Array>({ write: (part) => void parts.push(part) }), {
    offset: absoluteOffsets ? prefix.length : 0,
    passThrough: true,
    dataDescriptor: false,
    extendedTimestamp: false,
    msDosCompatible: true,
    useWebWorkers: false,
  });
  for (const [
    index,
    { name, rawName, encrypted, method, modified, crc, size, packed },
  ] of members.entries()) {
    // The name goes in as bytes, so that it stays as it came even if it is repeated or in another encoding.
    await writer.add(String(index), new Uint8ArrayReader(packed), {
      encodeText: (_, type) => (type === 'filename' ? (rawName ?? utf8(name)) : undefined),
      useUnicodeFileNames: !rawName,
      encrypted,
      zipCrypto: encrypted,
      compressionMethod: method,
      rawLastModDate: modified,
      crc32: crc,
      uncompressedSize: size,
    });
  }
  await writer.close();
  return joinBytes(parts);
}
