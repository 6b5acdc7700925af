import type { ConditionRecord, Expansion, VariableRead } from '../../activation/macros/expansion';
import { m, sentences, type Message, type Words } from '../../model/words/message';
import { clipped } from './clipped';
import { shownValue } from './variable-rows';

interface Branch {
  /** The condition's opening tag, as written. */
  tag: Words;
  holds: boolean;
  why: Words;
}

/** What an entry's macros and the regex scripts made of its text. */
export interface SentText {
  text: Words;
  /** They are cut at `MOST_BRANCHES`; the count is not. */
  branches: Branch[];
  branchCount: number;
}

const MOST_BRANCHES = 30;
const MOST_READS = 6;
const LONGEST_TAG = 200;
const LONGEST_TEXT = 10_000;

const OUTCOMES: Record<ConditionRecord['branch'], Message> = {
  then: m('True, so its text is used.'),
  else: m('False, so its else is used.'),
  none: m('False, so its text is left out.'),
};

export function valueSentence({ name, value }: Pick<VariableRead, 'name' | 'value'>): Message {
  const shown = shownValue(value);
  return shown === undefined
    ? m('{name} is not set.', { name })
    : m('{name} is “{value}”.', { name, value: shown });
}

function branchOf({ from, to, reads, value, branch }: ConditionRecord, source: string): Branch {
  const grounds =
    reads.length > 0
      ? reads.slice(0, MOST_READS).map(valueSentence)
      : [m('It came to “{value}”.', { value: clipped(value, LONGEST_TAG) })];
  return {
    tag: clipped(source.slice(from, to), LONGEST_TAG),
    holds: branch === 'then',
    why: sentences(OUTCOMES[branch], ...grounds),
  };
}

/** Nothing for a text that is sent as it is written. */
export function sentText(expansion: Expansion | undefined): SentText | undefined {
  if (!expansion || expansion.text.trim() === expansion.source.trim()) return undefined;
  const { source, text, conditions } = expansion;
  return {
    text: clipped(text.trim(), LONGEST_TEXT),
    branches: conditions.slice(0, MOST_BRANCHES).map((condition) => branchOf(condition, source)),
    branchCount: conditions.length,
  };
}
