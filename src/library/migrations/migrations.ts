import type { NewlyMapped } from './reread-sources';

/** An SQL script, a fresh reading of the sources that records keep, or both in that order. */
export type Migration = string | { script?: string; newlyMapped?: readonly NewlyMapped[] };

/** A record is kept as JSON text, in which SQLite can harm no character, and which has room for a new optional field. */
function recordTable(name: string, ownerField?: string): string {
  if (!ownerField)
    return `CREATE TABLE ${name} (n INTEGER PRIMARY KEY, id TEXT NOT NULL UNIQUE, record TEXT NOT NULL);`;
  return `
    CREATE TABLE ${name} (
      n INTEGER PRIMARY KEY,
      id TEXT NOT NULL UNIQUE,
      owner TEXT GENERATED ALWAYS AS (json_extract(record, '$.${ownerField}')) STORED,
      record TEXT NOT NULL
    );
    CREATE INDEX ${name}_by_owner ON ${name} (owner);`;
}

const TABLES = `
  ${['books', 'worlds', 'characters', 'personas', 'bindings', 'chats', 'tests', 'ignores'].map((name) => recordTable(name)).join('\n')}
  ${recordTable('folders', 'bookId')}
  ${recordTable('entries', 'bookId')}
  ${recordTable('messages', 'chatId')}

  CREATE TABLE past (
    n INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL,
    time INTEGER NOT NULL,
    label TEXT NOT NULL,
    burst TEXT,
    book TEXT NOT NULL,
    source TEXT NOT NULL,
    id TEXT NOT NULL,
    field TEXT NOT NULL,
    value TEXT,
    UNIQUE (id, seq, book, field)
  );
  CREATE INDEX past_by_book ON past (book, seq);

  CREATE TABLE checkpoints (
    id TEXT PRIMARY KEY,
    seq INTEGER NOT NULL,
    time INTEGER NOT NULL,
    book TEXT NOT NULL,
    name TEXT NOT NULL,
    automatic INTEGER NOT NULL
  );
  CREATE INDEX checkpoints_by_book ON checkpoints (book, seq);

  CREATE TABLE bin (
    n INTEGER PRIMARY KEY,
    seq INTEGER NOT NULL,
    time INTEGER NOT NULL,
    item TEXT NOT NULL,
    source TEXT NOT NULL,
    id TEXT NOT NULL,
    record TEXT NOT NULL,
    UNIQUE (item, id)
  );
  CREATE INDEX bin_by_id ON bin (id);`;

const READABLE_VIEWS = `
  CREATE VIEW readable_entries AS
    SELECT
      json_extract(books.record, '$.name') AS book,
      json_extract(entries.record, '$.title') AS title,
      json_extract(entries.record, '$.keys') AS keys,
      json_extract(entries.record, '$.content') AS content
    FROM entries JOIN books ON books.id = entries.owner
    ORDER BY books.n, json_extract(entries.record, '$.place');`;

/** Entries that are already stored stay whole, until they are next edited. */
const BASES = `
  CREATE TABLE bases (id INTEGER PRIMARY KEY AUTOINCREMENT, shape_sum TEXT NOT NULL UNIQUE, record TEXT NOT NULL);
  ALTER TABLE entries ADD COLUMN base INTEGER;`;

/** Rows that are already stored keep their English label alone. */
const MESSAGES = `
  ALTER TABLE past ADD COLUMN message TEXT;
  ALTER TABLE past ADD COLUMN kind TEXT;
  ALTER TABLE past ADD COLUMN imported TEXT;
  ALTER TABLE checkpoints ADD COLUMN message TEXT;`;

/** Reading the sources also gives the books the checksums that format 3 lacked. */
const MESSAGES_AND_NOTES: Migration = {
  script: MESSAGES + recordTable('releases') + recordTable('templates') + recordTable('profiles'),
  newlyMapped: [
    {
      table: 'entries',
      fields: ['note'],
      layouts: ['rows', 'entries', 'lorebook', 'lore', 'items'].map((shape) => `home-made-${shape}`),
    },
    {
      table: 'characters',
      fields: [
        'creator',
        'version',
        'depthPromptDepth',
        'depthPromptRole',
        'regexScripts',
        'risuScripts',
        'defaultVariables',
        'toggles',
      ],
      layouts: ['card_v2', 'card_v3'],
    },
  ],
};

/** Migration number N takes a database to format N. Add to the end, and never change one that has been released. */
export const MIGRATIONS: readonly Migration[] = [TABLES, READABLE_VIEWS, BASES, MESSAGES_AND_NOTES];
