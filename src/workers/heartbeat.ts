import { expose, type Endpoint } from 'comlink';
import { sendErrorsWithWords } from './worded-errors';

/** A worker that is killed says nothing, so a living one keeps sending this. */
export interface Heartbeat {
  /** The pattern that it is about to run, which starts the short deadline. */
  pattern?: string;
  /** The patterns that have together run past their deadline. */
  overdue?: string[];
}

export const HEARTBEAT_MS = 250;

/** Long work that never awaits must call this now and then. With nothing to tell, it sends only when one is due. */
export type SendHeartbeat = (news?: Heartbeat) => void;

/** Answers a `Supervisor` with the calls that `make` gives. Returns how to stop the heartbeat. */
export function serve(
  make: (heartbeat: SendHeartbeat, port: Endpoint) => object,
  port = self as Endpoint,
): () => void {
  let lastSentAt = 0;
  const heartbeat: SendHeartbeat = (news) => {
    if (!news && performance.now() - lastSentAt < HEARTBEAT_MS) return;
    lastSentAt = performance.now();
    port.postMessage(news ?? {});
  };
  sendErrorsWithWords();
  expose(make(heartbeat, port), port);
  const timer = setInterval(() => heartbeat(), HEARTBEAT_MS);
  return () => clearInterval(timer);
}
