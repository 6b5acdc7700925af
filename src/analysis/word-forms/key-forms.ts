import type { Engine } from '../../activation/engine';
import type { Span } from '../../activation/keys/key';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import type { Bench } from '../bench/bench';
import type { ChatTest } from '../bench/chat-test';
import { PhraseIndex } from './phrase-index';
import { germanLead, type Stem } from './stemmers';

/** A primary key that a text has in another form. */
export interface FormHit {
  entryId: Id;
  key: string;
  /** As the text has it. */
  spelling: string;
  span: Span;
}

export type FormFinder = (text: string) => FormHit[];

/** It is only added to, so an edit costs little. The engine says whose a key is now, if anyone's. */
interface KeyPhrases {
  index: PhraseIndex;
  added: WeakSet<Entry | readonly Entry[]>;
}

const phrasesByEngine = new WeakMap<Engine, Map<Stem, KeyPhrases>>();

function keyPhrases(engine: Engine, { setup }: ChatTest, stem: Stem): PhraseIndex {
  const byStem = phrasesByEngine.get(engine) ?? new Map<Stem, KeyPhrases>();
  const phrases = byStem.get(stem) ?? { index: new PhraseIndex(stem), added: new WeakSet() };
  phrasesByEngine.set(engine, byStem.set(stem, phrases));
  const { index, added } = phrases;
  for (const { contents } of setup.books) {
    if (added.has(contents.entries)) continue;
    added.add(contents.entries);
    for (const entry of contents.entries) {
      if (!added.has(entry)) for (const key of entry.keys) index.add(key.trim());
      added.add(entry);
    }
  }
  return index;
}

/** Finds nothing in a test without `stemmers`. Use it before the bench runs another test of this app. */
export function formFinder(bench: Bench, test: ChatTest): FormFinder {
  if (!test.stemmers) return () => [];
  const { stem, germanStem } = test.stemmers;
  const engine = bench.engine(test);
  const owners = new Map<string, Id[]>();
  function ownersOf(key: string): Id[] {
    const ids =
      owners.get(key) ?? engine.keys.in(key).flatMap((hit) => (hit.key.trim() === key ? hit.entryId : []));
    owners.set(key, ids);
    return ids;
  }
  return (text) => {
    const hits = new Map<string, FormHit[]>();
    for (const each of germanStem && germanLead(text) >= 0 ? [stem, germanStem] : [stem])
      for (const { phrase: key, start, end } of keyPhrases(engine, test, each).in(text)) {
        const spelling = text.slice(start, end).replace(/\s+/g, ' ');
        if (!hits.has(key) && spelling.toLowerCase() !== key.toLowerCase())
          hits.set(
            key,
            ownersOf(key).map((entryId) => ({ entryId, key, spelling, span: { start, end } })),
          );
      }
    return [...hits.values()].flat();
  };
}
