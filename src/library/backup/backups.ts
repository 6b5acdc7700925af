import { makeChange, type Change } from '../../model/change';
import { randomIds, type Id } from '../../model/ids';
import { WordedError } from '../../model/refusal';
import { m } from '../../model/words/message';
import type { BackupContents } from './backup-contents';
import { collect, openBackupFile, writeBackupFile, type BackupFile } from './backup-file';
import { writeRawData } from './raw-data';
import type { RemoteReplica } from '../replica';
import { additionOf } from '../history/restore-changes';
import type { Salvage } from './salvage';
import type { Saver } from '../storage/saver';
import { describeSnapshot, fillSlot, SLOTS } from '../storage/snapshots';
import { write } from '../storage/storage';

/** The note that holds the raw data of a damaged library, once what was recovered has taken its place. */
export const SET_ASIDE_NOTE = 'set-aside';

export type Backup = BackupContents & Pick<BackupFile, 'blobs'>;

interface BackupsOptions {
  storageName: string;
  version: number;
  saver: Saver;
  /** Runs a job on the replica as it is, however damaged the journal. */
  run: <T>(job: (replica: RemoteReplica) => Promise<T>) => Promise<T>;
  /** Runs a job on the replica, once it has the changes committed so far. */
  ask: <T>(job: (replica: RemoteReplica) => Promise<T>) => Promise<T>;
}

/** The whole library as a file: out, back in, and rescued from damage. */
export class Backups {
  constructor(private readonly options: BackupsOptions) {}

  /** Writes a backup with every change committed so far, saved or not. */
  async write(sink: WritableStream): Promise<void> {
    const database = await this.options.ask((replica) => replica.export());
    await writeBackupFile(database, this.blobs(), sink);
  }

  private async *blobs(): AsyncGenerator<[Id, Uint8Array]> {
    const { saver } = this.options;
    const unsaved = new Map(saver.unsaved.flatMap(({ blobs }) => Array.from(blobs)));
    yield* unsaved;
    // Storage that never opened holds nothing of this library.
    if (saver.saved === 0 && saver.state.status === 'failed') return;
    for (const id of await (await saver.connection()).getAllKeys('blobs')) {
      const bytes = unsaved.has(id) ? undefined : await (await saver.connection()).get('blobs', id);
      if (bytes) yield [id, bytes];
    }
  }

  /** Stores nothing. Undefined if the file is not a backup; a `Refusal` if it is one that cannot be read. */
  async read(file: Blob, asCopy = false): Promise<Backup | undefined> {
    const opened = await openBackupFile(file);
    if (!opened) return undefined;
    const bytes = await opened.readDatabase();
    const contents = await this.options.ask((replica) =>
      replica.readBackup(bytes, { prefix: `${randomIds()()}~`, always: asCopy }),
    );
    return { ...contents, blobs: opened.blobs };
  }

  /** Stores the blobs, one at a time, and gives the change that restores the rest. Until then the blobs count for nothing. */
  async prepare({ blobs, records, history }: Backup): Promise<Change> {
    for (const [id, read] of blobs) await this.options.saver.storeBlob(id, await read());
    return { ...makeChange(m('Restore a backup'), additionOf(records), 'import'), history };
  }

  salvage(): Promise<Salvage> {
    const { run, saver, storageName } = this.options;
    return run((replica) =>
      replica.salvage(
        storageName,
        saver.unsaved.map(({ record }) => record),
      ),
    );
  }

  writeSalvage({ bytes }: Salvage, sink: WritableStream): Promise<void> {
    return writeBackupFile(bytes, this.blobs(), sink);
  }

  /** Sets the damaged data aside and puts what can be recovered in its place, in one transaction. The page must then load again. */
  async adoptSalvage(): Promise<void> {
    const { saver, storageName, version } = this.options;
    const storage = await saver.connection();
    const headBefore = JSON.stringify(await storage.get('head', 'head'));
    const raw = await collect((sink) => writeRawData(storageName, sink, ['blobs']));
    const { bytes, seq: end } = await this.salvage();
    const seq = end + saver.unsaved.length + 1;
    const manifest = describeSnapshot(bytes, seq, version);
    await write(
      storage,
      ['head', 'journal', 'blobs', 'manifests', 'chunks', 'notes'],
      async (transaction) => {
        const heads = transaction.objectStore('head');
        if (JSON.stringify(await heads.get('head')) !== headBefore)
          throw new WordedError(m('Another tab has changed the library. Reload the page.'));
        await transaction.objectStore('notes').put(raw, SET_ASIDE_NOTE);
        await transaction.objectStore('journal').clear();
        for (const slot of SLOTS) await fillSlot(transaction, slot, bytes, manifest);
        for (const { blobs } of saver.unsaved) {
          for (const [id, blob] of blobs) await transaction.objectStore('blobs').put(blob.slice(), id);
        }
        await heads.put({ seq, version, writer: saver.writer }, 'head');
      },
    );
    saver.forgetUnsaved();
  }
}
