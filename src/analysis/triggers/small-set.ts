const MOST_LISTED = 8;
const NONE: readonly never[] = [];

/** A set that is a plain list while it is short. A large book has half a million, most with one member or none. */
export class SmallSet<T extends object> implements Iterable<T> {
  private members: readonly T[] | Set<T> = NONE;

  get size(): number {
    return this.members instanceof Set ? this.members.size : this.members.length;
  }

  add(member: T): void {
    const { members } = this;
    if (members instanceof Set) members.add(member);
    else if (members.length === MOST_LISTED) this.members = new Set(members).add(member);
    else if (!members.includes(member)) this.members = members.concat([member]);
  }

  delete(member: T): void {
    if (this.members instanceof Set) this.members.delete(member);
    else this.members = this.members.filter((other) => other !== member);
  }

  [Symbol.iterator](): Iterator<T> {
    return this.members.values();
  }
}
