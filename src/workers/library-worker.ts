import startSqlite from 'sql.js';
import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { Database } from '../library/database';
import { Replica } from '../library/replica';
import { serve } from './heartbeat';

const sql = startSqlite({ locateFile: () => wasmUrl });
serve((heartbeat) => new Replica(async (bytes) => new Database(await sql, bytes, heartbeat)));
