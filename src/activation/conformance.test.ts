import { describe, expect, test } from 'vitest';
import { english } from '../model/testing/english';
import { fixtureScenarios, run } from './testing/scenarios';

/** An app reading a rival's file, which Lorebench never hands it, and patterns that only Python can run. */
const OUT_OF_SCOPE = /^(other-formats\/|python-regex\/|import\/sillytavern-world$)/;

describe.each([
  'sillytavern',
  'sillytavern-mixed',
  'sillytavern-edges',
  'sillytavern-macros',
  'sillytavern-macro-edges',
  'card',
  'risuai',
  'risuai-macros',
  'agnai',
  'diceframe',
])('%s', (file) => {
  test.each(fixtureScenarios(file).filter(({ name }) => !OUT_OF_SCOPE.test(name)))(
    '$name',
    async (scenario) => {
      const { failures, turns, names } = await run(scenario);
      expect(failures).toEqual([]);

      for (const turn of turns) {
        const reasons = names.all().map((id) => ({ id, ...english(turn.reason(id)) }));
        const saidActive = reasons.filter(({ active }) => active).map(({ id }) => id);
        expect(saidActive).toEqual(names.inFileOrder(turn.active.map(({ id }) => id)));
        expect(
          reasons.filter(
            ({ text }) =>
              !/^\S[^]*\.$/.test(text) || /undefined|NaN| {2}/.test(text.replace(/“[^”]*”/g, 'x')),
          ),
        ).toEqual([]);
      }
    },
  );
});

test.each(fixtureScenarios('diceframe').filter(({ name }) => name.startsWith('python-regex/')))(
  '$name says that its patterns were not run',
  async (scenario) => {
    const { turns, names } = await run(scenario);
    const missed = scenario.turns[0].active
      .map((name) => turns[0].reason(names.idOf(name)))
      .filter(({ active }) => !active);
    expect(missed.length).toBeGreaterThan(0);
    for (const { caveats } of missed)
      expect(caveats).toMatchObject([{ kind: 'not-run', code: 'python-pattern' }]);
  },
);
