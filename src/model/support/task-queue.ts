export type TaskQueue = <T>(task: () => Promise<T> | T) => Promise<T>;

/** Runs tasks one at a time, in the order given. One that fails does not stop the next. */
export function taskQueue(): TaskQueue {
  let last: Promise<unknown> = Promise.resolve();
  return (task) => {
    const result = last.then(task);
    last = result.catch(() => undefined);
    return result;
  };
}
