import { valueAfter } from '../../activation/macros/variables';
import type { Turn } from '../../activation/turn';
import { variableKey, type VariableName } from '../variables/variable-name';

/** A numeric variable over a chat. */
export interface Series extends VariableName {
  id: string;
  /** Each holds from its turn until the next. With no value, the variable is not set, or is no number. */
  steps: { turn: number; value?: number }[];
  least: number;
  most: number;
}

export function valueOn({ steps }: Series, turn: number): number | undefined {
  return steps.findLast((step) => step.turn <= turn)?.value;
}

function asNumber(text: string | undefined): number | undefined {
  return text?.trim() && Number.isFinite(Number(text)) ? Number(text) : undefined;
}

/** Follows the variables that a replay changes. */
export class SeriesRecorder {
  private readonly byId = new Map<string, Series>();

  record(turn: Turn, index: number): void {
    for (const { scope, name, before } of turn.changes) {
      const id = variableKey({ scope, name });
      let series = this.byId.get(id);
      if (!series) {
        this.byId.set(id, (series = { id, scope, name, steps: [], least: Infinity, most: -Infinity }));
        if (index > 0) step(series, 0, before ?? (scope === 'local' ? turn.defaults?.get(name) : undefined));
      }
      step(series, index, valueAfter(turn, scope, name));
    }
  }

  /** Those that were a number on some turn. */
  get numeric(): Series[] {
    return Array.from(this.byId.values()).filter(({ least, most }) => least <= most);
  }
}

function step(series: Series, turn: number, text: string | undefined): void {
  const value = asNumber(text);
  if (series.steps.at(-1)?.value === value) return;
  series.steps.push({ turn, value });
  series.least = Math.min(series.least, value ?? Infinity);
  series.most = Math.max(series.most, value ?? -Infinity);
}
