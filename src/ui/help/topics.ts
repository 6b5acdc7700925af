import type { ProblemCode } from '../../analysis/problems/problem';

/** The places in the manual that the page links to. `links.test.ts` checks that each is there. */
export const HELP_TOPICS = {
  start: 'manual/writing.md',
  placement: 'manual/writing.md#placement',
  matching: 'manual/writing.md#matching',
  timing: 'manual/writing.md#timing-and-chance',
  recursion: 'manual/writing.md#recursion-and-groups',
  special: 'manual/writing.md#other-fields',
  labels: 'manual/writing.md#other-fields',
  'other-apps': 'manual/writing.md#other-fields',
};

export function problemTopic(code: ProblemCode): string {
  return `manual/problems.md#${code}`;
}
