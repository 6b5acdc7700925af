import { readBatch } from './batches';
import { listBin } from './bin';
import { stepsFromBin } from './bin-restore';
import type { Database } from './database';
import { readOverview } from './overview';
import { ownWork } from './own-work';
import { blobsInUse } from './prune';
import { entryHomes, searchEntries } from './search';
import { bookCheckpoints, differencesSince, editedEntries, entryVersions } from './versions';

/** What the page can ask the replica. None of them changes the database. */
export const QUERIES = {
  readOverview,
  readBatch,
  searchEntries,
  entryHomes,
  entryVersions,
  editedEntries,
  bookCheckpoints,
  differencesSince,
  ownWork,
  listBin,
  stepsFromBin,
  blobsInUse,
};

export type QueryName = keyof typeof QUERIES;
export type QueryValues<N extends QueryName> =
  Parameters<(typeof QUERIES)[N]> extends [Database?, ...infer Values] ? Values : never;
export type QueryResult<N extends QueryName> = ReturnType<(typeof QUERIES)[N]>;
