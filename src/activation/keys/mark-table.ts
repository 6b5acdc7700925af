/** Two bits for each of many hashes, four to a byte. Hashes that fall on one slot share its bits. */
export class MarkTable {
  private readonly bytes: Uint8Array;
  private readonly mask: number;
  private marked = 0;

  /** It is not crowded by `room` hashes. */
  constructor(room = 0) {
    const slots = 2 ** Math.ceil(Math.log2(4 * room + 1024));
    this.bytes = new Uint8Array(slots / 4);
    this.mask = slots - 1;
  }

  get isCrowded(): boolean {
    return this.marked * 3 > this.bytes.length * 4;
  }

  get(hash: number): number {
    return ((this.bytes[(hash & this.mask) >> 2] ?? 0) >> ((hash & 3) * 2)) & 3;
  }

  add(hash: number, bits: 1 | 2): void {
    if (this.get(hash) === 0) this.marked++;
    const at = (hash & this.mask) >> 2;
    this.bytes[at] = (this.bytes[at] ?? 0) | (bits << ((hash & 3) * 2));
  }
}
