import startSqlite from 'sql.js';
import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { Database } from '../library/database/database';
import { Migrator } from '../library/migrations/migrator';
import { Replica } from '../library/replica';
import { serve } from './heartbeat';

const sql = startSqlite({ locateFile: () => wasmUrl });
const migrator = new Migrator(async () => (await import('../formats/source-reader')).sourceReader);
serve((heartbeat) => new Replica(async (bytes) => new Database(await sql, bytes, heartbeat), migrator));
