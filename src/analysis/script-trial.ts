import { SCRIPT_DIALECTS } from '../activation/apps/script-dialects';
import { Engine, type Setup } from '../activation/engine';
import type { VariableChange } from '../activation/macros/variables';
import type { ScriptDialect } from '../activation/script-dialect';
import type { ChatMessage } from '../model/chat';
import type { JsonObject } from '../model/json';
import type { Character } from '../model/scopes';
import type { Words } from '../model/words/message';

export interface ScriptTrial extends Pick<Setup, 'persona' | 'variables'> {
  field: ScriptDialect['field'];
  script: JsonObject;
  character: Pick<Character, 'name' | 'nickname' | 'defaultVariables'>;
  sample: string;
}

export interface ScriptOutcome {
  /** The app takes its pattern. */
  ran: boolean;
  text: string;
  changes: readonly VariableChange[];
  caveats: Words[];
}

/** Runs one script by its app's engine, on or off, and whatever it is set to run on. `beforePattern` hears of each pattern. */
export function tryScript(
  { field, script, character, sample, ...setup }: ScriptTrial,
  beforePattern: (pattern: string) => void,
): ScriptOutcome {
  const dialect = SCRIPT_DIALECTS[field];
  let ran = false;
  const engine = new Engine(
    dialect.app,
    {
      ...setup,
      books: [],
      character: { ...character, [field]: [dialect.onArrivingReply(script)] },
    },
    {
      before(pattern) {
        ran = true;
        beforePattern(pattern);
      },
    },
  );
  // A chat's first message is treated as no other is.
  const messages: ChatMessage[] = [
    { role: 'user', content: '' },
    { role: 'assistant', content: sample, raw: true },
  ];
  const { turn, state } = engine.scan(engine.start, { messages });
  return {
    ran,
    text: state.messages.texts[1] ?? sample,
    changes: dialect.setsVariables(script) ? turn.changes : [],
    caveats: turn.caveats.map(({ text }) => text),
  };
}
