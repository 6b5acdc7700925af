import type { JsonObject } from '../../../model/json';
import { m } from '../../../model/words/message';
import type { ScanInput, ScanOutput } from '../../app-rules';
import { notRun } from '../../caveats';
import { textOf } from '../../row-values';
import type { PromptPiece, Slot } from '../../turn';
import type { StoryEntry } from './reading';
import { trimmed } from './trimming';

const TRIMMED = notRun(
  'trimmed',
  m('It does not fit whole, so it is trimmed. NovelAI’s own cut may fall elsewhere.'),
);

/** The story goes in at priority 0, so until then "the bottom" is above it. */
function slotOf({ priority, position }: StoryEntry): Slot {
  if (priority > 0 || position >= 0) return { slot: 'before_story' };
  return position === -1 ? { slot: 'after_story' } : { slot: 'in_story', depth: -position - 1 };
}

/** Shares the context out by priority among the matched entries, Memory, the story and the Author's Note. */
export function fillContext(
  matched: readonly StoryEntry[],
  settings: JsonObject,
  { chat, tokens, trace }: ScanInput<StoryEntry>,
): Pick<ScanOutput<StoryEntry>, 'active' | 'prompt' | 'budget'> {
  const limit = Number(settings.context_size);
  const inTokens = (amount: number): number => (amount <= 1 ? Math.floor(amount * limit) : amount);
  const storyTokens = (room: number): number => {
    let weight = 0;
    for (let age = 0; age < chat.length && tokens.tokensOf(weight) < room; age++) {
      weight += tokens.weighLine(chat.message(age).content);
    }
    return tokens.tokensOf(weight);
  };
  const others: { priority: number; size: (room: number) => number }[] = [
    { priority: 800, size: () => tokens.count(textOf(settings.memory)) },
    { priority: 0, size: storyTokens },
    { priority: -400, size: () => tokens.count(textOf(settings.authors_note)) },
  ];
  const items = matched
    .toSorted((a, b) => b.priority - a.priority || a.rank - b.rank)
    .map((entry) => {
      const cost = (text: string): number =>
        tokens.count(text === entry.text ? entry.wrapped : entry.prefix + text + entry.suffix);
      return {
        entry,
        cost,
        held: entry.reserved > 0 ? Math.min(inTokens(entry.reserved), cost(entry.text)) : 0,
      };
    });

  let room = items.reduce((left, { held }) => left - held, limit);
  const active: ScanOutput<StoryEntry>['active'] = [];
  const [top, below]: [PromptPiece[], PromptPiece[]] = [[], []];
  for (const { entry, cost, held } of items) {
    for (let other = others[0]; other && other.priority >= entry.priority; other = others[0]) {
      room -= Math.max(0, Math.min(room, other.size(room)));
      others.shift();
    }
    room += held;
    const allowance = Math.min(room, inTokens(entry.cap));
    const text = allowance > 0 ? trimmed(entry, allowance, cost) : '';
    if (text === '') {
      const whole = cost(entry.text);
      trace.overrule(entry, { code: 'budget', limit, unit: 'tokens', cost: whole, over: whole - allowance });
      continue;
    }
    if (text !== entry.text) trace.flag(entry, TRIMMED);
    room -= cost(text);
    active.push({ id: entry.id, tokens: cost(text) });
    const piece = {
      ...slotOf(entry),
      text: entry.prefix + text + entry.suffix.replace(/\n$/, ''),
      entryId: entry.id,
    };
    (entry.position >= 0 ? top : below).push(piece);
  }
  const used = active.reduce((sum, entry) => sum + entry.tokens, 0);
  return { active, prompt: top.reverse().concat(below), budget: { limit, used, unit: 'tokens' } };
}
