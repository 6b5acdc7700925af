export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

/** What is still held after a full collection, in megabytes. `npm run bench` exposes the collector. */
export function liveMegabytes(): number {
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return (heapUsed + arrayBuffers) / 2 ** 20;
}

/** To two significant digits, or whole if it has more. */
export function figure(value: number): string {
  return value.toLocaleString(
    'en',
    value < 10 ? { maximumSignificantDigits: 2 } : { maximumFractionDigits: 0 },
  );
}

/** A row of a Markdown table, so that results can be pasted into the docs. */
export function printRow(...cells: (string | number)[]): void {
  console.log(`| ${cells.map((cell) => (typeof cell === 'number' ? figure(cell) : cell)).join(' | ')} |`);
}

export function printHeader(...titles: string[]): void {
  printRow(...titles);
  printRow(...titles.map(() => '---'));
}

/** Milliseconds of processor time, the collector's and the compiler's included. Other programs disturb it far less. */
export function processorTime(work: () => unknown): number {
  const start = process.cpuUsage();
  work();
  const { user, system } = process.cpuUsage(start);
  return (user + system) / 1000;
}
