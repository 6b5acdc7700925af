import type { ReactElement } from 'react';
import { runawaysStore } from '../../editor/workers';
import { firstFew, inQuotes, m, sentences } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { reportStore } from './live-feed';

const MOST_PATTERNS_NAMED = 5;

/** Every view of the test leaves these patterns out, so it stands above each. */
export function Runaways(): ReactElement | undefined {
  const editor = useEditor();
  const skipped = useEditorStore(reportStore, ({ value }) =>
    value?.skipped.ranAway.length ? value.skipped : undefined,
  );
  if (!skipped) return undefined;
  const { ranAway, untriedCount } = skipped;
  const warning = sentences(
    m('Skipped for running too long: {patterns}. Such a pattern can freeze the app too.', {
      patterns: firstFew(ranAway.map(inQuotes), MOST_PATTERNS_NAMED),
    }),
    untriedCount > 0 &&
      m('No time was left to try {count, plural, one {# other} other {# others}} that may be as slow.', {
        count: untriedCount,
      }),
  );
  return (
    <Callout tone="warn">
      <span role="alert">{say(warning)}</span>{' '}
      <Button look="link" onPress={() => runawaysStore(editor).setState({ patterns: [] })}>
        {t('Try again')}
      </Button>
    </Callout>
  );
}
