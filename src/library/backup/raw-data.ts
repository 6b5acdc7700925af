import { openDB } from 'idb';
import type { Member } from './archive';
import { writeZip } from './backup-file';

/** Every value in storage as a file of its own, whatever its layout or its state. */
export function writeRawData(
  storageName: string,
  sink: WritableStream,
  leftOut: readonly string[] = [],
): Promise<void> {
  async function* members(): AsyncGenerator<Member> {
    const storage = await openDB(storageName);
    try {
      for (const store of Array.from(storage.objectStoreNames).filter((name) => !leftOut.includes(name))) {
        for (const key of await storage.getAllKeys(store)) {
          const value: unknown = await storage.get(store, key);
          const parts = [key].flat() as (string | number)[];
          const name = `${store}/${parts.map((part) => (typeof part === 'number' ? String(part).padStart(8, '0') : encodeURIComponent(part))).join('-')}`;
          if (value instanceof Uint8Array) yield { name, bytes: value, compress: true };
          else if (value instanceof Blob)
            yield { name, bytes: new Uint8Array(await value.arrayBuffer()), compress: false };
          else
            yield {
              name: `${name}.json`,
              bytes: new TextEncoder().encode(JSON.stringify(value)),
              compress: true,
            };
        }
      }
    } finally {
      storage.close();
    }
  }
  return writeZip(members(), sink);
}
