import type { Id } from '../../model/ids';
import type { VariableScope } from '../../model/syntax/macro-tree';

/** Every value is text. A map is never changed once a turn has handed it on. */
export type Variables = Readonly<Record<VariableScope, ReadonlyMap<string, string>>>;

/** Variables as a chat or a scenario gives them. */
export type GivenVariables = Partial<Record<VariableScope, Readonly<Record<string, string | number>>>>;

/** Whose text was being expanded. */
export type Cause =
  | { kind: 'entry'; id: Id }
  /** `index` is its place in the whole chat. */
  | { kind: 'message'; index: number }
  /** A field of the card, the persona or the settings, under its name in the app's files. */
  | { kind: 'field'; field: string }
  | { kind: 'script'; name: string };

export interface VariableChange {
  scope: VariableScope;
  name: string;
  /** Absent where the variable did not exist, or no longer does. */
  before?: string;
  after?: string;
  cause: Cause;
}

/** A control in RisuAI's sidebar. */
export interface Toggle {
  /** The global variable that holds its value. */
  variable: string;
  label: string;
  /** A switch holds 1 or 0, and a choice the number of its option, from 0. The kind of an `undeclared` one is unknown. */
  kind: 'switch' | 'choice' | 'text' | 'undeclared';
  options: string[];
}

/** What a macro would read after a turn. */
export function valueAfter(
  { variables, defaults }: { variables: Variables; defaults?: ReadonlyMap<string, string> },
  scope: VariableScope,
  name: string,
): string | undefined {
  return variables[scope].get(name) ?? (scope === 'local' ? defaults?.get(name) : undefined);
}

export function startingVariables({ local = {}, global = {} }: GivenVariables = {}): Variables {
  const asTexts = (given: typeof local): Map<string, string> =>
    new Map(Object.entries(given).map(([name, value]) => [name, String(value)]));
  return { local: asTexts(local), global: asTexts(global) };
}

/** The variables during one turn. It leaves those that it was given as they are, and writes down each change. */
export class VariableStore {
  /** In order. Setting a variable to the value that it has is no change. */
  readonly changes: VariableChange[] = [];
  private readonly changed: Partial<Record<VariableScope, Map<string, string>>> = {};

  constructor(private readonly start: Variables) {}

  get(scope: VariableScope, name: string): string | undefined {
    return (this.changed[scope] ?? this.start[scope]).get(name);
  }

  /** With no value, the variable is removed. */
  set(scope: VariableScope, name: string, after: string | undefined, cause: Cause): void {
    const before = this.get(scope, name);
    if (before === after) return;
    const values = (this.changed[scope] ??= new Map(this.start[scope]));
    if (after === undefined) values.delete(name);
    else values.set(name, after);
    this.changes.push({ scope, name, before, after, cause });
  }

  /** Takes the local variables from a saved chat, in place of those worked out so far. Those in `kept` stay. */
  restore(saved: Readonly<Record<string, string>>, kept: ReadonlyMap<string, string>): void {
    const values = new Map(Object.entries(saved));
    for (const name of new Set([...this.result.local.keys(), ...values.keys()]))
      if (!kept.has(name)) this.set('local', name, values.get(name), { kind: 'field', field: 'variables' });
  }

  /** Another store with these values, whose changes are its own. Use it before this one changes again. */
  fork(): VariableStore {
    return new VariableStore(this.result);
  }

  /** Take it when the turn is over, and set nothing afterwards. */
  get result(): Variables {
    return this.changes.length === 0 ? this.start : { ...this.start, ...this.changed };
  }
}
