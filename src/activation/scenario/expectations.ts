import type { Id } from '../../model/ids';
import { inQuotes, m, sentences, type Message, type Words } from '../../model/words/message';
import type { Turn } from '../turn';
import type { EntryNames } from './entry-names';
import type { ScenarioPiece, ScenarioTurn } from './scenario';

const CONTEXT_LENGTH = 30;

function textsBySlot(pieces: readonly ScenarioPiece[]): Map<string, string> {
  const slots = new Map<string, string>();
  for (const { slot, depth, role, name, text } of pieces) {
    const label = [slot, depth, role, name].filter((part) => part != null).join('/');
    slots.set(label, slots.has(label) ? `${slots.get(label)}\n${text}` : text);
  }
  return slots;
}

function slotDifference(slot: string, expected: string | undefined, actual: string | undefined): Message {
  let same = 0;
  while (expected && actual && same < expected.length && expected[same] === actual[same]) same++;
  const start = Math.max(0, same - CONTEXT_LENGTH);
  const excerpt = (text: string | undefined): Message => {
    if (text === undefined) return m('nothing');
    const end = same + CONTEXT_LENGTH;
    return inQuotes(
      `${start > 0 ? '…' : ''}${text.slice(start, end).replaceAll('\n', '\\n')}${end < text.length ? '…' : ''}`,
    );
  };
  return m('The slot {slot} should hold {expected}, but holds {actual}.', {
    slot,
    expected: excerpt(expected),
    actual: excerpt(actual),
  });
}

/** What a turn expects of the app's macros. Nothing works these out, so they must not count as met. */
export function uncheckedExpectations(turn: ScenarioTurn): string[] {
  return (['text', 'variables', 'request'] as const).filter((field) => turn[field] !== undefined);
}

/** A sentence or two for each expectation that the turn does not meet. */
export function failuresOf(expected: ScenarioTurn, turn: Turn, names: EntryNames): Words[] {
  const ids = (list: readonly string[] = []): Id[] => list.map((name) => names.idOf(name));
  const active = new Set(turn.active.map(({ id }) => id));
  const exactly = new Set(ids(expected.active));
  const wanted = new Set([...exactly, ...ids(expected.must)]);
  const unlisted = expected.active ? Array.from(active).filter((id) => !exactly.has(id)) : [];
  const unwanted = new Set([...unlisted, ...ids(expected.mustNot)]);
  const explain = (id: Id, fault: Message): Words => {
    const { text, caveats } = turn.reason(id);
    return sentences(fault, text, ...caveats.map((caveat) => caveat.text));
  };
  const failures = [
    ...Array.from(wanted)
      .filter((id) => !active.has(id))
      .map((id) => explain(id, m('{entry} should be active, and is not.', { entry: names.labelOf(id) }))),
    ...Array.from(unwanted)
      .filter((id) => active.has(id))
      .map((id) => explain(id, m('{entry} should not be active, and is.', { entry: names.labelOf(id) }))),
    ...uncheckedExpectations(expected).map((field) =>
      m('Lorebench cannot check a turn’s “{field}”.', { field }),
    ),
  ];
  if (!expected.prompt) return failures;
  const [want, have] = [textsBySlot(expected.prompt), textsBySlot(turn.prompt)];
  const differing = Array.from(new Set([...want.keys(), ...have.keys()])).filter(
    (slot) => want.get(slot) !== have.get(slot),
  );
  return failures.concat(differing.map((slot) => slotDifference(slot, want.get(slot), have.get(slot))));
}

export function hasExpectations({ active, prompt, must, mustNot }: ScenarioTurn): boolean {
  return Boolean(active ?? prompt ?? must ?? mustNot);
}
