import type { Id } from '../../model/ids';
import type { VariableScope } from '../../model/syntax/macro-tree';
import { inQuotes, m, sentences, type Message, type Words } from '../../model/words/message';
import { startingVariables, valueAfter } from '../macros/variables';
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

/** Each of two texts, round the place where they first differ. */
function excerpts(expected: string | undefined, actual: string | undefined): [Message, Message] {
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
  return [excerpt(expected), excerpt(actual)];
}

function differences(
  want: ReadonlyMap<string, string>,
  have: ReadonlyMap<string, string | undefined>,
  describe: (name: string, expected: Message, actual: Message) => Message,
): Message[] {
  return Array.from(new Set([...want.keys(), ...have.keys()]))
    .filter((name) => want.get(name) !== have.get(name))
    .map((name) => describe(name, ...excerpts(want.get(name), have.get(name))));
}

function promptFailures({ prompt }: ScenarioTurn, turn: Turn): Message[] {
  if (!prompt) return [];
  return differences(textsBySlot(prompt), textsBySlot(turn.prompt), (slot, expected, actual) =>
    m('The slot {slot} should hold {expected}, but holds {actual}.', { slot, expected, actual }),
  );
}

function textFailures({ text = {} }: ScenarioTurn, turn: Turn, names: EntryNames): Message[] {
  return Object.entries(text).flatMap(([name, wanted]) => {
    const id = names.idOf(name);
    const [entry, sent] = [names.labelOf(id), turn.expansion(id)?.text];
    if (sent === wanted) return [];
    if (sent === undefined) return m('{entry} should have a text, but is not active.', { entry });
    const [expected, actual] = excerpts(wanted, sent);
    return m('The text of {entry} should be {expected}, but is {actual}.', { entry, expected, actual });
  });
}

function wordFailures({ mustSay = {} }: ScenarioTurn, turn: Turn, names: EntryNames): Message[] {
  return Object.entries(mustSay).flatMap(([name, words]) => {
    const id = names.idOf(name);
    const [entry, sent] = [names.labelOf(id), turn.expansion(id)?.text];
    if (sent === undefined) return m('{entry} should have a text, but is not active.', { entry });
    return sent.includes(words)
      ? []
      : m('The text of {entry} should have “{words}” in it.', { entry, words });
  });
}

/** If `isWhole`, a scope that is given must have no other variable. */
function variableFailures(variables: ScenarioTurn['variables'], turn: Turn, isWhole: boolean): Message[] {
  const wanted = startingVariables(variables);
  const held = (scope: VariableScope): ReadonlyMap<string, string | undefined> =>
    isWhole
      ? turn.variables[scope]
      : new Map(Array.from(wanted[scope].keys(), (name) => [name, valueAfter(turn, scope, name)]));
  return (['local', 'global'] as const)
    .filter((scope) => variables?.[scope])
    .flatMap((scope) =>
      differences(wanted[scope], held(scope), (name, expected, actual) =>
        m(
          '{scope, select, global {The global variable “{name}” should hold {expected}, but holds {actual}.} other {The variable “{name}” should hold {expected}, but holds {actual}.}}',
          { scope, name, expected, actual },
        ),
      ),
    );
}

/** Only the first difference, since one message more or less moves all the rest. */
function requestFailures({ request }: ScenarioTurn, turn: Turn): Message[] {
  if (!request) return [];
  if (!turn.request) return [m('Lorebench cannot check the request of this app.')];
  const numbered = (messages: typeof request): Map<string, string> =>
    new Map(
      messages.map(({ role, name, content }, place) => [
        String(place + 1),
        `${name ? `${role}/${name}` : role}: ${content}`,
      ]),
    );
  return differences(numbered(request), numbered(turn.request()), (number, expected, actual) =>
    m('Message {number} of the request should be {expected}, but is {actual}.', { number, expected, actual }),
  ).slice(0, 1);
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
  return [
    ...Array.from(wanted)
      .filter((id) => !active.has(id))
      .map((id) => explain(id, m('{entry} should be active, and is not.', { entry: names.labelOf(id) }))),
    ...Array.from(unwanted)
      .filter((id) => active.has(id))
      .map((id) => explain(id, m('{entry} should not be active, and is.', { entry: names.labelOf(id) }))),
    ...promptFailures(expected, turn),
    ...textFailures(expected, turn, names),
    ...wordFailures(expected, turn, names),
    ...variableFailures(expected.variables, turn, true),
    ...variableFailures(expected.mustHold, turn, false),
    ...requestFailures(expected, turn),
  ];
}

export function hasExpectations(turn: ScenarioTurn): boolean {
  const { messages, ...expectations } = turn;
  return Object.values(expectations).some(Boolean);
}
