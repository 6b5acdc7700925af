import { classFlags, classPattern, requiredClasses } from './required-classes';

/** The end of a run of classes, which all the runs that start alike share. */
class ClassNode<Owner> {
  readonly owners = new Set<Owner>();
  private readonly children = new Map<string, ClassNode<Owner>>();
  /** The children that match a character, for each that has been met here. */
  private readonly steps = new Map<number, ClassNode<Owner>[]>();

  constructor(private readonly flags: string) {}

  child(source: string): ClassNode<Owner> {
    let child = this.children.get(source);
    if (!child) {
      this.children.set(source, (child = new ClassNode(this.flags)));
      this.steps.clear();
    }
    return child;
  }

  after(code: number): readonly ClassNode<Owner>[] {
    let next = this.steps.get(code);
    if (next) return next;
    this.steps.set(code, (next = []));
    for (const [source, child] of this.children) {
      if (classPattern(source, this.flags).test(String.fromCodePoint(code))) next.push(child);
    }
    return next;
  }
}

/**
 * Says which patterns may match a text, for those that have no literal for a `KeyIndex` to file them under. It is a
 * trie of the character classes that they require, so its cost follows the text and not the number of patterns.
 */
export class ClassIndex<Owner> {
  /** A trie for each set of flags. */
  private readonly roots = new Map<string, ClassNode<Owner>>();
  private readonly filed = new Map<Owner, ClassNode<Owner>[]>();

  add(pattern: RegExp, owner: Owner): void {
    const flags = classFlags(pattern);
    const root = this.roots.get(flags) ?? new ClassNode<Owner>(flags);
    this.roots.set(flags, root);
    const ends = requiredClasses(pattern).map((run) =>
      run.reduce((node, source) => node.child(source), root),
    );
    for (const { owners } of ends) owners.add(owner);
    this.filed.set(owner, ends);
  }

  /** Whether it was there. Its nodes are left behind, until the index is empty. */
  delete(owner: Owner): boolean {
    for (const { owners } of this.filed.get(owner) ?? []) owners.delete(owner);
    const wasFiled = this.filed.delete(owner);
    if (this.filed.size === 0) this.roots.clear();
    return wasFiled;
  }

  /** Every owner whose pattern matches the text, and some whose does not. */
  candidatesIn(text: string): Set<Owner> {
    const reached = new Set<ClassNode<Owner>>();
    for (const [flags, root] of this.roots) {
      const byCodePoint = /[uv]/.test(flags);
      const walk = (node: ClassNode<Owner>, at: number): void => {
        if (node.owners.size > 0) reached.add(node);
        if (at >= text.length) return;
        const code = byCodePoint ? (text.codePointAt(at) ?? 0) : text.charCodeAt(at);
        for (const next of node.after(code)) walk(next, at + (code > 0xffff ? 2 : 1));
      };
      for (let start = 0; start <= text.length; start++) walk(root, start);
    }
    return new Set([...reached].flatMap(({ owners }) => [...owners]));
  }
}
