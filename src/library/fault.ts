/** Why the stored library cannot be used. Nothing more is written to it. */
export interface Fault {
  kind: 'damaged' | 'newer';
  /** A sentence for the author. */
  detail: string;
}

export class FaultError extends Error {
  /** The name is the kind, because a worker's errors arrive with nothing but a name and a message. */
  constructor(kind: Fault['kind'], detail: string) {
    super(detail);
    this.name = kind;
  }
}

export function faultOf(error: unknown): Fault | undefined {
  if (!(error instanceof Error)) return undefined;
  const { name, message } = error;
  return name === 'damaged' || name === 'newer' ? { kind: name, detail: message } : undefined;
}

export function newerVersion(): FaultError {
  return new FaultError('newer', 'This library was saved by a newer version of Lorebench.');
}
