// An app saves its variables as they are after a turn. The scan of that turn needs them as they were before it.
import type { ChatMessage } from '../model/chat';
import type { VariableScope } from '../model/syntax/macro-tree';
import type { VariableChange, Variables } from './macros/variables';

/** The message that holds what this turn left: its reply, or while there is none, the user's own. */
export function holderOfTurn(messages: readonly ChatMessage[], count: number): ChatMessage | undefined {
  const [asking, reply] = [messages[count - 1], messages[count]];
  return [asking?.role === 'user' ? asking : undefined, reply?.role === 'assistant' ? reply : undefined].find(
    (message) => message?.variables ?? message?.globalVariables,
  );
}

/** A counter is wound back by what the turn adds to it. For anything else, only the replay knows. */
function woundBack(saved: string, before: string | undefined, after: string | undefined): string | undefined {
  const wound = Number(saved) - Number(after) + Number(before ?? 0);
  return saved === before || saved === after || Number.isNaN(wound) ? before : String(wound);
}

/**
 * The variables before the turn that left the holder's. `replayed` is what the earlier turns gave, and `changesFrom` tries
 * the turn. A value that the chat starts with is the author's choice, and stands.
 */
export function variablesBefore(
  { variables = {}, globalVariables = {} }: ChatMessage,
  { start, replayed }: { start: Variables; replayed: Variables },
  changesFrom: (variables: Variables) => readonly VariableChange[],
): Variables {
  const saved = [
    ...Object.entries(variables).flatMap(([name, value]) =>
      start.local.has(name) ? [] : { scope: 'local' as VariableScope, name, value },
    ),
    ...Object.entries(globalVariables).flatMap(([name, value]) =>
      start.global.get(name) === value ? { scope: 'global' as VariableScope, name, value } : [],
    ),
  ];
  if (saved.every(({ scope, name, value }) => replayed[scope].get(name) === value)) return replayed;

  const result = { local: new Map(replayed.local), global: new Map(replayed.global) };
  const settled = new Set<object>();
  // The second try is for the entries that only the saved values wake.
  for (let tries = 0; tries < 2; tries++) {
    const changes = changesFrom({ local: new Map(result.local), global: new Map(result.global) });
    const last = new Map(changes.map((change) => [`${change.scope} ${change.name}`, change]));
    for (const variable of saved.filter((each) => !settled.has(each))) {
      const { scope, name, value } = variable;
      const change = last.get(`${scope} ${name}`);
      if (change) settled.add(variable);
      const added = Number(change?.after) - Number(result[scope].get(name) ?? 0);
      const was = replayed[scope].get(name);
      const before = change
        ? woundBack(value, was, Number.isNaN(added) ? change.after : String(Number(was ?? 0) + added))
        : value;
      if (before === undefined) result[scope].delete(name);
      else result[scope].set(name, before);
    }
  }
  return result;
}
