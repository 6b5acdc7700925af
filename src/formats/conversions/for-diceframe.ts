import { keyMismatch, passesDiceFrameImport } from '../../model/syntax/pattern-dialects';
import { m } from '../../model/words/message';
import { TIERS } from '../adapters/diceframe-columns';
import type { Dialect } from '../mapping/dialect';
import type { EntryValues } from '../mapping/values';
import {
  agnaiWildcards,
  keysInUse,
  noChanceAsOff,
  priorityFromOrder,
  unusedChanceLeftOut,
  USUAL_CONVERSIONS,
  type EntryCaution,
  type EntryConversion,
} from './common';
import { decoratorsAsFields, decoratorsAsText, decoratorsRemoved } from './from-decorators';

const TRAPS_AVOIDED: EntryConversion[] = [
  {
    code: 'orders-shifted',
    covers: ['order'],
    message: m('The order is raised by 1'),
    detail: m('DiceFrame would read an order of 0 as 100. The entries keep their sequence.'),
    rewrite: ({ order = 100 }, { hasOrderZero }) =>
      hasOrderZero && order >= 0 ? { set: { order: order + 1 } } : undefined,
  },
  {
    code: 'vectorized-as-hybrid',
    covers: ['vectorized'],
    quiet: true,
    message: m('“Match by meaning” is written as vector activation'),
    rewrite: ({ vectorized, vectorActivation }) =>
      vectorized && !vectorActivation ? { set: { vectorActivation: 'hybrid' } } : undefined,
  },
  {
    code: 'patterns-not-run',
    covers: ['keys', 'secondaryKeys', 'useRegex'],
    message: m('Python is told not to run patterns that it would misread'),
    detail: m(
      'With “Keys are patterns”, none of such an entry’s keys match until you rewrite them for Python.',
    ),
    rewrite(values) {
      const isMisread =
        values.patternDialect !== 'python' &&
        keysInUse(values).some((key) => keyMismatch(key, values.useRegex));
      return isMisread && values.regexExecutable !== false ? { set: { regexExecutable: false } } : undefined;
    },
  },
  {
    code: 'tier-as-background',
    covers: ['tier'],
    message: m('A tier that DiceFrame does not know is written as background'),
    rewrite: ({ tier }) => (tier && !TIERS.includes(tier) ? { set: { tier: 'background' } } : undefined),
  },
];

const TRAPS_NAMED: EntryCaution[] = [
  {
    code: 'diceframe-links',
    message: m('DiceFrame’s import breaks links and connections'),
    detail: m('It gives the entries new ids, and leaves the references as they were. Link them again there.'),
    applies: ({ links = [], connectedTo = [] }) => links.length + connectedTo.length > 0,
  },
  {
    code: 'diceframe-pattern-check',
    message: m('DiceFrame’s import switches off patterns with \\d, \\w, \\s or \\b'),
    applies: ({ useRegex, patternDialect, regexExecutable = true, keys = [] }) =>
      Boolean(useRegex) &&
      regexExecutable &&
      patternDialect === 'python' &&
      !keys.every(passesDiceFrameImport),
  },
  {
    code: 'macros-as-text',
    message: m('Macros such as {macro} stay as plain text', { macro: '{{char}}' }),
    applies: ({ content = '' }, { origin }) => origin !== 'diceframe' && /\{\{[^{}]{1,200}\}\}/.test(content),
  },
  {
    code: 'second-name-dropped',
    message: m('DiceFrame drops the second name'),
    applies: ({ name, title }) => Boolean(name && title) && name !== title,
  },
  {
    code: 'timers-in-rounds',
    message: m('DiceFrame counts sticky, cooldown and delay in rounds, not in messages'),
    applies: ({ sticky, cooldown, delay }, { origin }) =>
      origin !== 'diceframe' && Boolean(sticky || cooldown || delay),
  },
];

const decorators = decoratorsAsFields([
  'enabled',
  'constant',
  'probability',
  'useProbability',
  'priority',
  'selective',
  'secondaryKeys',
  'selectiveLogic',
  'matchWholeWords',
  'excludeRecursion',
  'preventRecursion',
]);

/** Keeps an entry out of the traps of DiceFrame's import, and names those that cannot be avoided. */
export const FOR_DICEFRAME: Pick<Dialect<EntryValues>, 'conversions' | 'cautions'> = {
  conversions: [
    ...USUAL_CONVERSIONS,
    decorators.conversion,
    decoratorsRemoved,
    unusedChanceLeftOut,
    noChanceAsOff,
    priorityFromOrder,
    ...TRAPS_AVOIDED,
  ],
  cautions: [...TRAPS_NAMED, decorators.caution, decoratorsAsText, agnaiWildcards],
};
