import type { KeyFinder } from '../../activation/key-finder';
import type { Span } from '../../activation/keys/key';
import type { Turn } from '../../activation/turn';
import type { Reason } from '../../activation/verdict';
import type { ChatMessage } from '../../model/chat';
import type { Id } from '../../model/ids';
import { m, sentences, type Words } from '../../model/words/message';
import type { FormFinder, FormHit } from '../word-forms/key-forms';
import { LETTER } from '../word-forms/phrase-index';

/** An entry that is not active, but is one small step from it. */
export type NearMiss = { entryId: Id; brief: Words; text: Words } & (
  | { kind: 'stopped'; key?: string }
  /** `spelling` is the word as the message has it. */
  | { kind: 'too-old' | 'case' | 'inside-word'; key: string; messageIndex: number; spelling: string }
  | ({ kind: 'form'; messageIndex: number } & FormHit)
);

/** How many messages before the app's window count as just too old. */
export const JUST_BEFORE = 20;
/** In a window of a whole long chat, only the newest messages are searched. */
const MOST_MESSAGES = 200;

/** An entry that is out for a reason that the author chose is not reported as a near miss. */
const ON_PURPOSE: ReadonlySet<Reason['code']> = new Set(['off', 'folder', 'forced-off']);

const WORD_END = new RegExp(`${LETTER}*$`, 'u');
const WORD_START = new RegExp(`^${LETTER}*`, 'u');
const LONGEST_AFFIX = 24;

function wordAround(text: string, { start, end }: Span): string {
  const before = WORD_END.exec(text.slice(Math.max(0, start - LONGEST_AFFIX), start))?.[0] ?? '';
  const after = WORD_START.exec(text.slice(end, end + LONGEST_AFFIX))?.[0] ?? '';
  return before + text.slice(start, end) + after;
}

/** What touches a key that is no part of a longer word: a letter of a script without spaces, or else a mark or a line's end. */
function neighbourOf(text: string, { start, end }: Span): string {
  const beside = [
    /.$/su.exec(text.slice(Math.max(0, start - 2), start)),
    /^./su.exec(text.slice(end, end + 2)),
  ];
  const touching = beside.flatMap((match) => (match && match[0] !== ' ' ? match[0] : []));
  const neighbour = touching.find((character) => /\p{L}/u.test(character)) ?? touching[0] ?? '';
  return neighbour.replace(/[\r\n]/, '↵');
}

function missesIn(
  keys: KeyFinder,
  turn: Turn,
  { content }: ChatMessage,
  messageIndex: number,
  isOpen: (id: Id) => boolean,
): NearMiss[] {
  const number = messageIndex + 1;
  const hits = [
    ...keys.in(content).map((hit) => ({ ...hit, miss: 'too-old' as const })),
    ...(messageIndex >= turn.windowStart ? keys.nearlyIn(content) : []),
  ];
  return hits.flatMap(({ entryId, key, spans: [span], miss: kind }): NearMiss | [] => {
    const reason = span && isOpen(entryId) && turn.reason(entryId);
    if (!reason || reason.code !== 'no-key-found') return [];
    const spelling = kind === 'inside-word' ? wordAround(content, span) : content.slice(span.start, span.end);
    const wordings = {
      'too-old': {
        brief: m('“{key}” is in message {number, number}, outside the scan', { key, number }),
        text: m('“{key}” is in message {number, number}, but the app searches only {scanned}.', {
          key,
          number,
          scanned: reason.within,
        }),
      },
      case: {
        brief: m('“{word}” is not in the case of “{key}”', { word: spelling, key }),
        text: m('“{word}” is in message {number, number}, but it has to be written “{key}”, in that case.', {
          word: spelling,
          number,
          key,
        }),
      },
      'inside-word':
        spelling.length > span.end - span.start
          ? {
              brief: m('“{word}” is not the whole word “{key}”', { word: spelling, key }),
              text: m(
                '“{word}” is in message {number, number}, but “{key}” has to stand alone, as a whole word.',
                { word: spelling, number, key },
              ),
            }
          : {
              brief: m('“{key}” does not stand alone in message {number, number}', { key, number }),
              text: m(
                '“{word}” is in message {number, number}, but with whole words on, the app takes the “{neighbour}” beside it for part of the word.',
                { word: spelling, number, neighbour: neighbourOf(content, span) },
              ),
            },
    };
    const why = kind === 'inside-word' && reason.misread?.keys.find((misread) => misread.key === key)?.why;
    const wording = why
      ? {
          brief: m('“{key}” is in message {number, number}, but the app misreads the key', {
            key: spelling,
            number,
          }),
          text: sentences(m('“{word}” is in message {number, number}.', { word: spelling, number }), why),
        }
      : wordings[kind];
    return { entryId, kind, key, messageIndex, spelling, ...wording };
  });
}

function formsIn(forms: FormFinder, turn: Turn, { content }: ChatMessage, messageIndex: number): NearMiss[] {
  return forms(content)
    .filter(({ entryId }) => turn.reason(entryId).code === 'no-key-found')
    .map((hit) => {
      const { key, spelling: word } = hit;
      return {
        ...hit,
        kind: 'form',
        messageIndex,
        brief: m('“{word}” is another form of “{key}”', { word, key }),
        text: m('“{word}” is in message {number, number}, but the app looks only for “{key}”.', {
          word,
          number: messageIndex + 1,
          key,
        }),
      };
    });
}

const NEAREST_FIRST: readonly NearMiss['kind'][] = ['stopped', 'too-old', 'case', 'inside-word', 'form'];

/** One for each entry, the nearest first. `keys` and `forms` must be of the engine that ran the turn. */
export function nearMisses(
  keys: KeyFinder,
  forms: FormFinder,
  turn: Turn,
  messages: readonly ChatMessage[],
): NearMiss[] {
  const misses = new Map<Id, NearMiss>();
  for (const entryId of turn.stopped()) {
    const { code, brief, text, found } = turn.reason(entryId);
    if (!ON_PURPOSE.has(code) && code !== 'no-key-found')
      misses.set(entryId, { entryId, kind: 'stopped', key: found?.key, brief, text });
  }
  const oldest = Math.max(0, turn.windowStart - JUST_BEFORE, turn.messageCount - MOST_MESSAGES);
  for (let index = turn.messageCount - 1; index >= oldest; index--) {
    const message = messages[index];
    if (!message || message.hidden) continue;
    const found = [
      ...missesIn(keys, turn, message, index, (id) => !misses.has(id)),
      ...(index >= turn.windowStart ? formsIn(forms, turn, message, index) : []),
    ];
    for (const miss of found) if (!misses.has(miss.entryId)) misses.set(miss.entryId, miss);
  }
  const rank = ({ kind }: NearMiss): number => NEAREST_FIRST.indexOf(kind);
  return [...misses.values()].sort((a, b) => rank(a) - rank(b));
}
