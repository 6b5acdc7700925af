import * as z from 'zod/mini';
import { m } from '../../model/words/message';
import { checksum } from './checksum';
import { FaultError } from '../fault';
import { keysBetween, write, type Manifest, type Reading, type Storage, type Writing } from './storage';

const CHUNK_BYTES = 65_536;
/** IndexedDB copies each chunk that waits to be written, so only this many may wait at once. */
const CHUNKS_A_ROUND = 128;

/** Snapshots take turns in two slots that share nothing, so damage to one leaves the other whole. */
export const SLOTS = [0, 1] as const;

const manifestSchema = z.object({
  seq: z.int().check(z.gte(0)),
  version: z.int().check(z.gte(0)),
  size: z.int().check(z.gte(0)),
  sums: z.array(z.string()),
});

export interface Snapshot {
  seq: number;
  version: number;
  bytes: Uint8Array;
  /** If not, chunks are missing from `bytes` or differ from what was stored. */
  intact: boolean;
}

function damagedSnapshot(): FaultError {
  return new FaultError('damaged', m('The stored copy of the library is damaged.'));
}

async function inRounds(indexes: readonly number[], move: (index: number) => Promise<void>): Promise<void> {
  for (let at = 0; at < indexes.length; at += CHUNKS_A_ROUND)
    await Promise.all(indexes.slice(at, at + CHUNKS_A_ROUND).map(move));
}

async function readManifest(transaction: Reading, slot: number): Promise<Manifest | undefined> {
  const manifest = await transaction.objectStore('manifests').get(slot);
  if (manifest === undefined) return undefined;
  const { success } = manifestSchema.safeParse(manifest);
  if (!success || manifest.sums.length !== Math.ceil(manifest.size / CHUNK_BYTES)) throw damagedSnapshot();
  return manifest;
}

/** Both slots, the one with the newer snapshot first. */
async function readSlots(transaction: Reading): Promise<{ slot: number; manifest?: Manifest }[]> {
  const slots = await Promise.all(
    SLOTS.map(async (slot) => ({ slot, manifest: await readManifest(transaction, slot) })),
  );
  return slots.sort(
    ({ manifest: a }, { manifest: b }) =>
      (b?.seq ?? -1) - (a?.seq ?? -1) || (b?.version ?? 0) - (a?.version ?? 0),
  );
}

export async function readSnapshot(transaction: Reading, slot: number): Promise<Snapshot | undefined> {
  const manifest = await readManifest(transaction, slot);
  if (!manifest) return undefined;
  const store = transaction.objectStore('chunks');
  const bytes = new Uint8Array(manifest.size);
  let intact = true;
  await inRounds([...manifest.sums.keys()], async (index) => {
    const chunk = await store.get([slot, index]);
    if (!(chunk instanceof Uint8Array)) return void (intact = false);
    const place = chunkOf(bytes, index);
    place.set(chunk.subarray(0, place.length));
    intact &&= checksum(chunk) === manifest.sums[index];
    freeBytes(chunk);
  });
  return { seq: manifest.seq, version: manifest.version, bytes, intact };
}

export async function readNewestSnapshot(transaction: Reading): Promise<Snapshot | undefined> {
  const [newest] = await readSlots(transaction);
  const snapshot = newest && (await readSnapshot(transaction, newest.slot));
  if (snapshot?.intact === false) throw damagedSnapshot();
  return snapshot;
}

function chunkOf(bytes: Uint8Array, index: number): Uint8Array {
  return bytes.subarray(index * CHUNK_BYTES, (index + 1) * CHUNK_BYTES);
}

export function describeSnapshot(bytes: Uint8Array, seq: number, version: number): Manifest {
  const length = Math.ceil(bytes.length / CHUNK_BYTES);
  const sums = Array.from({ length }, (_, index) => checksum(chunkOf(bytes, index)));
  return { seq, version, size: bytes.length, sums };
}

/** Writes only the chunks that differ from `replaced`, which describes what the slot holds now. */
export async function fillSlot(
  transaction: Writing,
  slot: number,
  bytes: Uint8Array,
  manifest: Manifest,
  replaced?: Manifest,
): Promise<void> {
  const chunks = transaction.objectStore('chunks');
  const changed = [...manifest.sums.keys()].filter((index) => manifest.sums[index] !== replaced?.sums[index]);
  await inRounds(changed, async (index) => {
    const chunk = chunkOf(bytes, index).slice();
    await chunks.put(chunk, [slot, index]);
    freeBytes(chunk);
  });
  await Promise.all([
    chunks.delete(IDBKeyRange.bound([slot, manifest.sums.length], [slot, Infinity])),
    transaction.objectStore('manifests').put(manifest, slot),
  ]);
}

/**
 * Replaces the older snapshot, then drops the journal records that both include. A snapshot never replaces a later one, so
 * a tab that has lost the library can do no harm here. The journal has its own transaction so that saving need not wait.
 */
export async function storeSnapshot(storage: Storage, bytes: Uint8Array, manifest: Manifest): Promise<void> {
  const included = await write(storage, ['manifests', 'chunks'], async (transaction) => {
    const [newer, older] = await readSlots(transaction);
    const kept = newer?.manifest;
    if (!older || (kept && (kept.seq > manifest.seq || kept.version > manifest.version))) return 0;
    await fillSlot(transaction, older.slot, bytes, manifest, older.manifest);
    return kept?.seq ?? 0;
  });
  await write(storage, ['journal'], (transaction) =>
    transaction.objectStore('journal').delete(keysBetween(0, included)),
  );
}

/** Left to the garbage collector, a copy of a large library would stay in memory for as long as its worker is idle. */
export function freeBytes({ buffer }: Uint8Array): void {
  (buffer as { transfer?: (length: number) => unknown }).transfer?.(0);
}
