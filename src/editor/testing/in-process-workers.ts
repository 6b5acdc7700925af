import { sourceReader } from '../../formats/source-reader';
import { Migrator } from '../../library/migrations/migrator';
import { Replica } from '../../library/replica';
import { openDatabase } from '../../library/testing/sessions';
import { serveAnalysis } from '../../workers/analysis-calls';
import { serve } from '../../workers/heartbeat';
import { servePatterns } from '../../workers/pattern-calls';
import { serveTest } from '../../workers/test-calls';

const SERVERS = {
  library: (port) => serve(() => new Replica(openDatabase, new Migrator(async () => sourceReader)), port),
  test: serveTest,
  analysis: serveAnalysis,
  patterns: servePatterns,
};

/**
 * Runs the real workers' code in this thread, each at the far end of a `MessageChannel`. `started` lists them, each with the
 * calls that it has `received`. One falls silent for good at `freeze()`, or after it posts a message that `freezesAfter` picks.
 */
export function inProcessWorkers({ freezesAfter = () => false } = {}) {
  const started = [];

  function start(name) {
    const { port1, port2 } = new MessageChannel();
    const post = port2.postMessage.bind(port2);
    const freeze = () => void (port2.postMessage = () => {});
    port2.postMessage = (message, transfers) => {
      post(message, transfers);
      if (freezesAfter(message)) freeze();
    };
    const stopHeartbeat = SERVERS[name](port2);
    const received = [];
    port2.addEventListener('message', ({ data }) =>
      received.push([data.path?.[0], ...(data.argumentList ?? []).map(({ value }) => value)]),
    );
    function terminate() {
      stopHeartbeat();
      port1.close();
    }
    started.push(Object.assign(port1, { name, received, freeze, terminate }));
    return port1;
  }

  return { start, started, named: (name) => started.filter((worker) => worker.name === name) };
}
