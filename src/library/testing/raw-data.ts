import { unzipSync } from 'fflate';
import { collect } from '../backup/backup-file';
import { writeRawData } from '../backup/raw-data';

/** The stored library as the page's "Download the raw data" gives it. */
export async function rawDataOf(storageName) {
  return new Uint8Array(await (await collect((sink) => writeRawData(storageName, sink))).arrayBuffer());
}

/** Raw data as plain values that can cross to a browser: bytes are in base 64. */
export function storedValues(rawData) {
  return Object.entries(unzipSync(rawData)).map(([path, bytes]) => {
    const [store, name] = path.replace(/\.json$/, '').split('/');
    const numbers = name.split('-').map(Number);
    const key =
      { journal: numbers, chunks: numbers, manifests: numbers[0] }[store] ?? decodeURIComponent(name);
    const text = Buffer.from(bytes).toString(path.endsWith('.json') ? 'utf8' : 'base64');
    return path.endsWith('.json') ? { store, key, value: JSON.parse(text) } : { store, key, base64: text };
  });
}

/** Puts values into IndexedDB, laid out as the first release did. It stands alone, so that it can run in a page. */
export async function fillStorage([storageName, values]) {
  const opening = indexedDB.open(storageName, 1);
  const stores = ['head', 'journal', 'blobs', 'manifests', 'chunks', 'notes'];
  opening.onupgradeneeded = () => stores.forEach((store) => opening.result.createObjectStore(store));
  await new Promise((resolve) => (opening.onsuccess = resolve));
  const transaction = opening.result.transaction(stores, 'readwrite');
  for (const { store, key, value, base64 } of values) {
    transaction
      .objectStore(store)
      .put(value ?? Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0)), key);
  }
  await new Promise((resolve) => (transaction.oncomplete = resolve));
  opening.result.close();
}
