import { readBatch } from './database/batches';
import { listBin } from './history/bin';
import { stepsFromBin } from './history/bin-restore';
import type { Database } from './database/database';
import { readOverview } from './database/overview';
import { lastEdits } from './history/last-edits';
import { ownWork } from './history/own-work';
import { blobsInUse } from './history/prune';
import { entryHomes, searchEntries } from './database/search';
import { bookCheckpoints, differencesSince, editedEntries, recordVersions } from './history/versions';

/** What the page can ask the replica. None of them changes the database. */
export const QUERIES = {
  readOverview,
  readBatch,
  searchEntries,
  entryHomes,
  recordVersions,
  editedEntries,
  bookCheckpoints,
  differencesSince,
  lastEdits,
  ownWork,
  listBin,
  stepsFromBin,
  blobsInUse,
};

export type QueryName = keyof typeof QUERIES;
export type QueryValues<N extends QueryName> =
  Parameters<(typeof QUERIES)[N]> extends [Database?, ...infer Values] ? Values : never;
export type QueryResult<N extends QueryName> = ReturnType<(typeof QUERIES)[N]>;
