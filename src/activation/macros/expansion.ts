import type { SourceSpan, VariableScope } from '../../model/syntax/macro-tree';
import type { Words } from '../../model/words/message';
import { Limits, MacroLimit } from './limits';

export interface VariableRead {
  scope: VariableScope;
  name: string;
  /** Absent if there is no such variable. */
  value?: string;
}

/** One condition that was tested. Its span is its opening tag, in the expansion's `source`. */
export interface ConditionRecord extends SourceSpan {
  reads: VariableRead[];
  /** What the condition came to, before the app judged it. */
  value: string;
  /** `none` if it failed and has no else. */
  branch: 'then' | 'else' | 'none';
}

/** What became of one text. It is plain data. */
export interface Expansion {
  /** The text as the app has read it. */
  source: string;
  /** As sent: after macros, and after any regex scripts. */
  text: string;
  /** In the order that they were decided. */
  conditions: readonly ConditionRecord[];
  /** The limit that it ran into. Its macros then stay as written. */
  stopped?: Words;
}

/** Goes along with the expansion of one text. */
export class ExpansionRecorder {
  readonly conditions: ConditionRecord[] = [];
  private readonly reads: VariableRead[] = [];

  constructor(readonly limits: Limits) {}

  read(scope: VariableScope, name: string, value: string | undefined): void {
    this.limits.handle(value?.length ?? 0);
    this.reads.push({ scope, name, value });
  }

  /** Take it before a condition is expanded, and hand it to `readsSince` afterwards. */
  get mark(): number {
    return this.reads.length;
  }

  /** Each variable once, with the value that it had at first. */
  readsSince(mark: number): VariableRead[] {
    const firsts = new Map<string, VariableRead>();
    for (const read of this.reads.slice(mark)) {
      const label = `${read.scope} ${read.name}`;
      if (!firsts.has(label)) firsts.set(label, read);
    }
    return Array.from(firsts.values());
  }
}

/** Expands a text by `run`, within limits of its own or those of the text that it is part of. */
export function recordExpansion(
  source: string,
  run: (recorder: ExpansionRecorder) => string,
  limits = new Limits(),
): Expansion {
  const recorder = new ExpansionRecorder(limits);
  try {
    return { source, text: run(recorder), conditions: recorder.conditions };
  } catch (error) {
    if (!(error instanceof MacroLimit)) throw error;
    return { source, text: source, conditions: [], stopped: error.words };
  }
}

export function asWritten(source: string): Expansion {
  return { source, text: source, conditions: [] };
}
