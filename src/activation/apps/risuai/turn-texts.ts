import type { Id } from '../../../model/ids';
import { m } from '../../../model/words/message';
import type { Context, ReadEntry, ScanInput } from '../../app-rules';
import { notRun, stoppedMacros } from '../../caveats';
import { wallTime } from '../../clock';
import type { PatternWatch } from '../../keys/key';
import { mayHoldMacro } from '../../macros/simple';
import { asWritten, recordExpansion, type Expansion } from '../../macros/expansion';
import type { Caveat } from '../../verdict';
import { expand, type Surroundings } from './macros/expand';
import type { Scene } from './macros/tag';
import { withoutPlaceholders } from './macros/values';
import { isCommand, runRegexScript, type RegexScript } from './regex-scripts';

/** What the card and the modules bring to every turn. */
export interface CardRules {
  context: Context;
  defaults: ReadonlyMap<string, string>;
  scripts: readonly RegexScript[];
}

const SCRIPT_TYPES: Partial<Record<string, string>> = { user: 'editinput', assistant: 'editoutput' };

const COMMAND_NOT_RUN = notRun(
  'script-command',
  m('The test does not run regex scripts whose replacement starts with @@.'),
);

/** Expands the messages and the entries of one turn. */
export class TurnTexts {
  /** What is to be said of the turn as a whole. */
  readonly caveats: Caveat[] = [];
  private readonly scene: Scene;
  private readonly draws = new Map<string, number>();

  constructor(
    private readonly card: CardRules,
    private readonly input: Omit<ScanInput<ReadEntry>, 'search'>,
    private readonly watch: PatternWatch,
  ) {
    const { character, persona, settings } = card.context;
    const { chat, now } = input;
    const index = Number(settings.fmIndex);
    this.scene = {
      user: persona.name,
      character: character.nickname || character.name,
      fields: { ...character, persona: persona.description },
      greeting: {
        index,
        text: (index < 0 ? character.firstMessage : character.alternateGreetings?.[index]) ?? '',
      },
      chat: {
        length: 0,
        at(position) {
          if (!Number.isInteger(position) || position < 0 || position >= this.length) return undefined;
          const { role, content } = chat.message(chat.length - 1 - position);
          return { isReply: role === 'assistant', text: content };
        },
      },
      now: { utc: new Date(now.time), local: wallTime(now) },
    };
  }

  /** Takes in the turn's new messages, and runs the macros of all that are stored. Only this sets variables. */
  receiveMessages(): void {
    const { messages } = this.input;
    for (let index = messages.firstNew; index < messages.count; index++) {
      const { raw } = messages.at(index);
      if (raw) messages.store(index, this.arrivingText(index));
      if (mayHoldMacro(messages.at(index).content)) messages.unsettled.add(index);
      if (raw) this.expandStored(index + 1);
    }
    this.expandStored(messages.count);
  }

  /** As it is sent. */
  entry(id: Id, text: string): Expansion {
    const expansion = mayHoldMacro(text) ? expand(text, this.surroundings(`entry ${id}`)) : asWritten(text);
    if (expansion.stopped) this.input.trace.flag({ id }, stoppedMacros(expansion.stopped));
    return { ...expansion, text: withoutPlaceholders(this.noted(expansion)).trim() };
  }

  /** As it is sent. Asked again, it rolls the same. */
  field(name: string, text: string): string {
    this.draws.delete(`field ${name}`);
    return withoutPlaceholders(expand(text, this.surroundings(`field ${name}`)).text);
  }

  private showChatUpTo(count: number): void {
    const { chat } = this.input;
    this.scene.chat.length = chat.length - 1 - chat.ageOf(count);
  }

  private arrivingText(index: number): string {
    const { role, content } = this.input.messages.at(index);
    const surroundings = this.surroundings(`message ${index}`);
    this.showChatUpTo(index);
    let text = this.noted(expand(role === 'user' ? content : content.trim(), surroundings));
    for (const script of this.card.scripts) {
      if (script.type !== SCRIPT_TYPES[role]) continue;
      const before = text;
      const replaced = recordExpansion(before, ({ limits }) => {
        const after = runRegexScript(script, before, this.watch);
        limits.fit(after.length);
        return after;
      });
      text = this.noted(expand(this.noted(replaced), surroundings));
      if (isCommand(script)) this.note(COMMAND_NOT_RUN);
    }
    return text;
  }

  /** A message is run again on later turns for as long as that changes it. */
  private expandStored(count: number): void {
    const { messages, variables } = this.input;
    this.showChatUpTo(count);
    for (const index of messages.unsettled) {
      if (index >= count) continue;
      const { content } = messages.at(index);
      const set: Surroundings['set'] = (name, value) =>
        variables.set('local', name, value, { kind: 'message', index });
      const text = this.noted(expand(content, { ...this.surroundings(`message ${index}`), set }));
      messages.store(index, text);
      if (text === content || !mayHoldMacro(text)) messages.unsettled.delete(index);
    }
  }

  /** Each entry and message counts its own draws, so that they are independent and an edit changes no other's luck. */
  private surroundings(subject: string): Surroundings {
    const { variables, roll } = this.input;
    return {
      scene: this.scene,
      variable: (scope, name) =>
        variables.get(scope, name) ?? (scope === 'local' ? this.card.defaults.get(name) : undefined),
      draw: () => {
        const count = this.draws.get(subject) ?? 0;
        this.draws.set(subject, count + 1);
        return roll(`${subject} ${count}`);
      },
      sharedDraw: () => roll('pick'),
    };
  }

  private noted({ text, stopped }: Expansion): string {
    if (stopped) this.note(stoppedMacros(stopped));
    return text;
  }

  private note(caveat: Caveat): void {
    if (!this.caveats.some(({ code }) => code === caveat.code)) this.caveats.push(caveat);
  }
}
