import { ClassIndex } from '../../activation/keys/class-index';
import type { Fold } from '../../activation/keys/folding';
import { PatternKey, type Key, type PatternWatch } from '../../activation/keys/key';
import { KeyIndex } from '../../activation/keys/key-index';

/** Two letters or fewer, which nearly every text holds. */
const COMMON_LITERAL = /^ *[!-~]{0,2} *$/;

/** Finds the cues in a text. Every entry's text is searched, so no kind of key may be tried on each of them. */
export class CueIndex<Cue extends { readonly keys: readonly [Key] }> {
  private readonly byLiteral: KeyIndex<Cue>;
  private readonly byClasses = new ClassIndex<Cue>();

  constructor(cut: Fold | undefined) {
    this.byLiteral = new KeyIndex(cut);
  }

  update(added: readonly Cue[], removed: Iterable<Cue> = []): void {
    const withLiterals: Cue[] = [];
    for (const cue of added) {
      const [key] = cue.keys;
      if (key instanceof PatternKey && key.literals.some((literal) => COMMON_LITERAL.test(literal)))
        this.byClasses.add(key.pattern, cue);
      else withLiterals.push(cue);
    }
    this.byLiteral.update(withLiterals, new Set([...removed].filter((cue) => !this.byClasses.delete(cue))));
  }

  cuesIn(raw: string, watch: PatternWatch): Cue[] {
    const { text, postings } = this.byLiteral.walk(raw);
    const candidates = [
      ...postings.map(({ owner }) => owner),
      ...this.byLiteral.unanchored.values(),
      ...this.byClasses.candidatesIn(raw),
    ];
    // The list is kept, and `filter` leaves room in it for many more.
    return candidates.filter(({ keys }) => keys[0].indexIn(text, watch) >= 0).slice();
  }
}
