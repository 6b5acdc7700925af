import { expose } from 'comlink';
import startSqlite from 'sql.js';
import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { Database } from '../library/database';
import { Keeper } from '../library/keeper';

const PULSE_MS = 500;
let lastPulse = 0;

/** A worker that is killed says nothing, so the page listens for this to stop. */
function pulse(): void {
  if (Date.now() - lastPulse < PULSE_MS) return;
  lastPulse = Date.now();
  postMessage('pulse');
}

const sql = startSqlite({ locateFile: () => wasmUrl });
expose(new Keeper(async (bytes) => new Database(await sql, bytes, pulse)));
setInterval(pulse, PULSE_MS);
