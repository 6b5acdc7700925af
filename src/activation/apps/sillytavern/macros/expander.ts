import type { Words } from '../../../../model/words/message';
import type { Context, ScanInput, ReadEntry } from '../../../app-rules';
import { BoundedCache } from '../../../bounded-cache';
import { recordExpansion, type Expansion, type ExpansionRecorder } from '../../../macros/expansion';
import type { Limits } from '../../../macros/limits';
import type { Cause } from '../../../macros/variables';
import { rollsForTurn } from '../../../rolls';
import type { TurnAccess } from './definition';
import { Evaluation, type Surroundings } from './evaluation';
import { needsExpanding } from './syntax';

/** For what holds on every turn: the macros that need a turn stay as they are written. */
export function expandOutsideTurn(source: string, context: Context): string {
  if (!needsExpanding(source)) return source;
  return recordExpansion(source, (recorder) => new Evaluation(source, { context, recorder }).run()).text;
}

interface Options extends Pick<Surroundings, 'isField' | 'escape'> {
  /** What the first `{{original}}` gives. */
  original?: string;
  /** Those of the text that this one goes into. */
  limits?: Limits;
}

/** For each text, what it came to if it asked nothing of the turn. It lasts as long as the context does. */
export class SteadyExpansions {
  private readonly ofTexts = new BoundedCache<{ expansion?: Expansion }>(() => ({}));
  private readonly ofFields = new BoundedCache<{ expansion?: Expansion }>(() => ({}));

  slotFor(source: string, { isField, escape }: Options): { expansion?: Expansion } {
    return escape ? {} : (isField ? this.ofFields : this.ofTexts).get(source);
  }
}

type TurnInput = Pick<ScanInput<ReadEntry>, 'variables' | 'messages' | 'now' | 'roll'>;

/** Enough of a text to tell it from others, for a draw. */
const SEED_LENGTH = 200;

/** Expands the texts of one turn. Their changes to variables apply at once. */
export class Expander {
  /** How many messages the chat holds so far, which is fewer than the turn's while they arrive. */
  messageCount: number;
  outlets: TurnAccess['outlets'] = new Map();
  /** Rises whenever a macro asks something of the turn. Work that leaves it as it was can be kept for later turns. */
  dependencies = 0;
  /** The texts that ran into a limit. */
  readonly stopped: { cause: Cause; why: Words }[] = [];
  private draws = new Map<string, number>();

  constructor(
    private readonly context: Context,
    private readonly steady: SteadyExpansions,
    private readonly input: TurnInput,
  ) {
    this.messageCount = input.messages.count;
  }

  /** Another, which goes on from here and whose changes to variables are its own. */
  aside(): Expander {
    const variables = this.input.variables.fork();
    const other = new Expander(this.context, this.steady, { ...this.input, variables });
    other.draws = new Map(this.draws);
    return other;
  }

  text(source: string, cause: Cause, options: Options = {}): string {
    if (needsExpanding(source)) return this.expand(source, cause, options).text;
    return options.isField ? source.replaceAll('\r', '') : source;
  }

  expand(source: string, cause: Cause, options: Options = {}): Expansion {
    const slot = this.steady.slotFor(source, options);
    if (slot.expansion) return slot.expansion;
    const { context, dependencies } = this;
    const { isField, escape, limits } = options;
    const evaluate = (recorder: ExpansionRecorder): string => {
      let turn: TurnAccess | undefined;
      const turnFor = (): TurnAccess => {
        this.dependencies++;
        return (turn ??= this.access(source, cause, recorder, options));
      };
      return new Evaluation(source, { context, recorder, turnFor, isField, escape }).run();
    };
    const expansion = this.record(source, cause, evaluate, limits);
    if (this.dependencies === dependencies) slot.expansion = expansion;
    return expansion;
  }

  /** Does some work on a text within the limits, and notes it if one stops the work. */
  record(
    source: string,
    cause: Cause,
    work: (recorder: ExpansionRecorder) => string,
    limits?: Limits,
  ): Expansion {
    const expansion = recordExpansion(source, work, limits);
    if (expansion.stopped) {
      this.stopped.push({ cause, why: expansion.stopped });
      this.dependencies++;
    }
    return expansion;
  }

  private access(
    source: string,
    cause: Cause,
    recorder: ExpansionRecorder,
    { original }: Options,
  ): TurnAccess {
    const { variables, messages, now, roll } = this.input;
    return {
      chat: { messages, count: this.messageCount },
      now,
      outlets: this.outlets,
      read(scope, name) {
        const value = variables.get(scope, name);
        recorder.read(scope, name, value);
        return value;
      },
      write(scope, name, value) {
        recorder.limits.fit(value?.length ?? 0);
        recorder.limits.handle(value?.length ?? 0);
        variables.set(scope, name, value, cause);
      },
      // Draws are counted for each cause apart, so that editing one entry never changes another's luck.
      draw: () => {
        const subject = Object.values(cause).join(' ');
        const count = this.draws.get(subject) ?? 0;
        this.draws.set(subject, count + 1);
        return roll(`${subject} ${count}`);
      },
      steadyDraw: (offset) =>
        rollsForTurn(this.context.rolls, 0)(`${offset} ${source.length} ${source.slice(0, SEED_LENGTH)}`),
      original() {
        const text = original;
        original &&= '';
        return text;
      },
    };
  }
}
