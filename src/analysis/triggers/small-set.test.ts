import fc from 'fast-check';
import { expect, test } from 'vitest';
import { SmallSet } from './small-set';

test('acts as a Set does, short or long', () => {
  const members = Array.from({ length: 16 }, (_, id) => ({ id }));
  const steps = fc.array(fc.tuple(fc.constantFrom('add', 'add', 'delete'), fc.constantFrom(...members)), {
    minLength: 40,
  });
  fc.assert(
    fc.property(steps, (taken) => {
      const [small, plain] = [new SmallSet(), new Set()];
      for (const [step, member] of taken) {
        small[step](member);
        plain[step](member);
        expect([small.size, ...small]).toEqual([plain.size, ...plain]);
      }
    }),
    { seed: 1, numRuns: 30 },
  );
});
