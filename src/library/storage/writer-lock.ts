/** Decides which tab writes. It is advisory: the claim in storage is what stops a second writer. */
export interface WriterLock {
  /** Whether this tab may write. `handOver` is called when another asks to, and should finish saving. */
  acquire(handOver: () => Promise<void>): Promise<boolean>;
  /** Whether any tab has the lock now. */
  isTaken(): Promise<boolean>;
  /** Frees the lock, whoever has it, so that this tab gets it when it loads again. */
  takeOver(): Promise<void>;
}

type Signal = 'anyone-writing' | 'writing' | 'hand-over' | 'handed-over';

/** A page that is reloading may still hold the lock for a moment. */
const RELEASE_WAIT_MS = 700;
const ANSWER_WAIT_MS = 400;
const HAND_OVER_WAIT_MS = 3000;

export function tabLock(name: string): WriterLock {
  const channel = new BroadcastChannel(name);
  // Absent on plain HTTP, where tabs can only ask one another.
  const locks = navigator.locks as LockManager | undefined;
  let held = false;

  function ask(question: Signal, answer: Signal, waitMs: number): Promise<boolean> {
    return new Promise((resolve) => {
      const signal = AbortSignal.timeout(waitMs);
      channel.addEventListener('message', ({ data }) => data === answer && resolve(true), { signal });
      setTimeout(() => resolve(false), waitMs);
      channel.postMessage(question);
    });
  }

  function hold(manager: LockManager, options: LockOptions, onLost: () => void): Promise<boolean> {
    return new Promise((resolve) => {
      manager
        .request(name, options, (lock) => {
          resolve(lock !== null);
          return lock && new Promise(() => undefined);
        })
        .catch(() => {
          resolve(false);
          onLost();
        });
    });
  }

  async function isTaken(): Promise<boolean> {
    if (!locks) return ask('anyone-writing', 'writing', ANSWER_WAIT_MS);
    return (await locks.query()).held?.some((lock) => lock.name === name) === true;
  }

  return {
    isTaken,

    async acquire(handOver) {
      if (held) return true;
      function giveUp(): void {
        if (!held) return;
        held = false;
        void handOver().then(() => channel.postMessage('handed-over' satisfies Signal));
      }
      channel.onmessage = ({ data }: MessageEvent<Signal>) => {
        if (data === 'anyone-writing' && held) channel.postMessage('writing' satisfies Signal);
        if (data === 'hand-over') giveUp();
      };
      held = locks
        ? (await hold(locks, { ifAvailable: true }, giveUp)) ||
          (await hold(locks, { signal: AbortSignal.timeout(RELEASE_WAIT_MS) }, giveUp))
        : !(await isTaken());
      return held;
    },

    async takeOver() {
      // Without locks, a tab that is too busy to answer at once may still be writing.
      if (!locks || (await isTaken())) await ask('hand-over', 'handed-over', HAND_OVER_WAIT_MS);
      await locks?.request(name, { steal: true }, () => undefined);
    },
  };
}
