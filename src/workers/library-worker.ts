import { expose } from 'comlink';
import startSqlite from 'sql.js';
import wasmUrl from 'sql.js/dist/sql-wasm-browser.wasm?url';
import { Keeper } from '../library/keeper';

const PULSE_MS = 500;

expose(new Keeper(startSqlite({ locateFile: () => wasmUrl })));

// A worker that is killed says nothing, so the page listens for this to stop.
setInterval(() => postMessage('pulse'), PULSE_MS);
