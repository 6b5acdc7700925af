/**
 * Frees bytes that nothing will read again. Left to the collector, a copy of a large library would stay for as long as its
 * worker is idle. Browsers that cannot transfer a buffer leave it to the collector.
 */
export function release({ buffer }: Uint8Array): void {
  (buffer as { transfer?: (length: number) => unknown }).transfer?.(0);
}
