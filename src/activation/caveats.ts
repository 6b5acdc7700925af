import { m, type Message, type Words } from '../model/words/message';
import { ComputedKey, PatternKey, type Key, type PatternWatch } from './keys/key';
import type { Caveat } from './verdict';

export function appBug(code: string, text: Message): Caveat {
  return { kind: 'app-bug', code, text };
}

export function notRun(code: string, text: Message): Caveat {
  return { kind: 'not-run', code, text };
}

export const VECTOR_MATCH = notRun(
  'vector-match',
  m('The app may also pick this entry by its meaning (a vector match), which Lorebench does not run.'),
);

/** For an app with many macros: the first that is still there after those that we know were expanded. */
export function unexpandedMacro(expanded: readonly string[]): Caveat[] {
  const macro = expanded.map((text) => /\{\{[^{}]{0,60}(?:\}\})?/.exec(text)?.[0]).find(Boolean);
  if (macro === undefined) return [];
  const shown = macro.endsWith('}}') ? macro : `${macro}…`;
  return [
    notRun(
      'macro',
      m('Lorebench does not run the macro “{macro}”, and treats it as plain text.', { macro: shown }),
    ),
  ];
}

export function stoppedMacros(why: Words): Caveat {
  return notRun('macro-limit', m('{why} They are left as they are written.', { why }));
}

export function skippedPatterns(keys: readonly Key[], watch: PatternWatch): Caveat[] {
  return skippedAmong(
    keys.filter((key) => key instanceof PatternKey || key instanceof ComputedKey).map((key) => key.written),
    watch,
  );
}

/** Of patterns as they are written, those that were not run. */
export function skippedAmong(patterns: readonly string[], { skip, untried }: PatternWatch): Caveat[] {
  return Array.from(new Set(patterns)).flatMap((written) => {
    if (skip?.has(written)) {
      return notRun(
        'runaway-pattern',
        m('The pattern “{key}” ran for too long and was skipped. It could freeze the app too.', {
          key: written,
        }),
      );
    }
    if (!untried?.has(written)) return [];
    return notRun(
      'untried-pattern',
      m(
        'The pattern “{key}” was not tried. It may be slow too, and others had used up the time for slow patterns.',
        { key: written },
      ),
    );
  });
}
