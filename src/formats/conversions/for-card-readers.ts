import { splitDecorators } from '../../model/syntax/decorators';
import { m } from '../../model/words/message';
import type { Rewrite } from '../mapping/dialect';
import type { EntryValues } from '../mapping/values';
import {
  chanceOf,
  constantAsStar,
  priorityFromOrder,
  usesSecondaryKeys,
  type EntryConversion,
} from './common';

// One card is read by several apps. Each of these makes one app do what was meant, and changes nothing in the others.
// So an entry that is on gets no decorator: DiceFrame and Agnai would put the line into the prompt.

/** RisuAI ignores the words after the name. With them SillyTavern ignores the line, so its own switch still works. */
const OFF_LINE = '@@dont_activate in RisuAI';

function hasDecorator(content: string | undefined, name: string): boolean {
  return splitDecorators(content ?? '').lines.some((line) => line.startsWith(`@@${name} `));
}

export const offForRisuAi: EntryConversion = {
  code: 'off-for-risuai',
  covers: ['enabled'],
  mends: true,
  message: m('Entries that are off also get the line “{line}”', { line: OFF_LINE }),
  detail: m('RisuAI ignores a card’s switch. No app puts the line into the prompt while the entry is off.'),
  rewrite: ({ enabled, content = '' }) =>
    enabled === false && !splitDecorators(content).lines.at(-1)?.startsWith('@@dont_activate')
      ? { addLines: [OFF_LINE] }
      : undefined,
};

const QUIET_MEND = { mends: true, quiet: true };

export const SPELT_OUT_FOR_RISUAI: readonly EntryConversion[] = [
  {
    ...QUIET_MEND,
    code: 'chance-switched-on',
    covers: ['probability', 'useProbability'],
    message: m('“Use the chance” is written out'),
    // Beside the author's own line, RisuAI would roll twice.
    rewrite: (values) =>
      chanceOf(values) < 100 && !values.useProbability && !hasDecorator(values.content, 'probability')
        ? { set: { useProbability: true } }
        : undefined,
  },
  {
    ...QUIET_MEND,
    code: 'role-written-out',
    covers: ['position', 'depth', 'role'],
    message: m('The role is written out'),
    // RisuAI takes a depth only beside a role, and counts any but 0 from the wrong end.
    rewrite: ({ position, depth, role }) =>
      position === 'depth' && depth === 0 && !role ? { set: { role: 'system' } } : undefined,
  },
  {
    ...QUIET_MEND,
    code: 'unused-logic',
    covers: ['selective', 'selectiveLogic', 'secondaryKeys'],
    message: m('The logic of secondary keys that are not in use is left out'),
    // RisuAI obeys that logic even while the secondary keys are switched off.
    rewrite(values: EntryValues): Rewrite<EntryValues> | undefined {
      const { secondaryKeys = [], selectiveLogic = 'any' } = values;
      return secondaryKeys.length > 0 && !usesSecondaryKeys(values) && selectiveLogic !== 'any'
        ? { set: { selectiveLogic: undefined } }
        : undefined;
    },
  },
];

/** Agnai reads only V2 cards. */
export const SPELT_OUT_FOR_AGNAI: readonly EntryConversion[] = [
  { ...constantAsStar, mends: true },
  priorityFromOrder,
];
