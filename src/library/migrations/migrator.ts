import { wordsOf } from '../../model/refusal';
import type { SourceReader } from '../../model/source-reader';
import { m } from '../../model/words/message';
import type { Database } from '../database/database';
import { FaultError, newerVersion } from '../fault';
import { MIGRATIONS, type Migration } from './migrations';
import { hasSources, rereadSources } from './reread-sources';

/** Takes databases from one format to the next. */
export class Migrator {
  /** `loadReader` is called only when a migration has sources to read, so that an ordinary start need not fetch it. */
  constructor(
    private readonly loadReader: () => Promise<SourceReader>,
    private readonly migrations: readonly Migration[] = MIGRATIONS,
  ) {}

  get latest(): number {
    return this.migrations.length;
  }

  /** Takes the database up to `target`. Each migration is all or nothing. */
  async migrate(database: Database, target = this.latest): Promise<void> {
    const from = database.version;
    if (Math.max(from, target) > this.latest) throw newerVersion();
    for (const [index, migration] of this.migrations.slice(from, target).entries()) {
      const version = from + index + 1;
      const { script, newlyMapped }: Exclude<Migration, string> =
        typeof migration === 'string' ? { script: migration } : migration;
      const needsReader = newlyMapped && upgrading(version, () => hasSources(database));
      // Outside `upgrading`, because a fetch that fails is no damage to the library.
      const reader = needsReader ? await this.loadReader() : undefined;
      upgrading(version, () =>
        database.transact(() => {
          if (script) database.runScript(script);
          if (newlyMapped && reader) rereadSources(database, newlyMapped, reader);
          database.runScript(`PRAGMA user_version = ${version}`);
        }),
      );
    }
  }
}

function upgrading<T>(version: number, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw new FaultError(
      'damaged',
      m('The library cannot be upgraded to format {version}: {cause}', { version, cause: wordsOf(error) }),
    );
  }
}
