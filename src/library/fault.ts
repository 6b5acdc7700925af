import { WordedError, wordsOf } from '../model/refusal';
import { m, type Words } from '../model/words/message';

/** Why the stored library cannot be used. Nothing more is written to it. */
export interface Fault {
  kind: 'damaged' | 'newer';
  /** A sentence for the author. */
  detail: Words;
}

export class FaultError extends WordedError {
  /** The name is the kind, because a worker's errors arrive with no class. */
  constructor(kind: Fault['kind'], detail: Words) {
    super(detail);
    this.name = kind;
  }
}

export function faultOf(error: unknown): Fault | undefined {
  if (!(error instanceof Error)) return undefined;
  const { name } = error;
  return name === 'damaged' || name === 'newer' ? { kind: name, detail: wordsOf(error) } : undefined;
}

export function newerVersion(): FaultError {
  return new FaultError('newer', m('This library was saved by a newer version of Lorebench.'));
}
