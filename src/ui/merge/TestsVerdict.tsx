import { useMemo, type ReactElement } from 'react';
import type { Choices } from '../../analysis/merge/changes';
import type { Merge } from '../../analysis/merge/merge';
import type { WorkIds } from '../../model/release';
import { testTitle } from '../../model/saved-test';
import { firstFew } from '../../model/words/message';
import { Chip } from '../kit/Chip';
import { t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor } from '../store/use-editor';
import { testsAfter, type TestsAfter } from './tests-after';

const PAUSE_MS = 200;

function verdictOf({ count, broken, failing }: TestsAfter): ReactElement | false {
  if (broken.length > 0) {
    const names = firstFew(broken.map(testTitle), 2);
    return (
      <Chip tone="bad">
        {t('{count, plural, one {# saved test} other {# saved tests}} would fail: {names}', {
          count: broken.length,
          names,
        })}
      </Chip>
    );
  }
  if (failing > 0)
    return (
      <Chip tone="warn">
        {t('Breaks no saved test, but {failing, plural, one {# fails} other {# fail}} already', { failing })}
      </Chip>
    );
  return (
    count > 0 && (
      <Chip tone="good">
        {t('{count, plural, one {Your saved test still passes} other {Your # saved tests still pass}}', {
          count,
        })}
      </Chip>
    )
  );
}

/** What the merge, as chosen, would do to the saved tests. */
export function TestsVerdict({
  ids,
  merge,
  choices,
}: {
  ids: WorkIds;
  merge: Merge;
  choices?: Choices;
}): ReactElement {
  const editor = useEditor();
  const asked = useMemo(() => [merge, choices], [merge, choices]);
  const { value, cause, stale } = useAnswer(
    (signal) => testsAfter(editor, ids, merge.steps(choices), signal),
    asked,
    PAUSE_MS,
  );
  return (
    <span role="status" aria-label={t('Saved tests')} aria-busy={stale} className="merge-verdict">
      {cause ? (
        <Chip tone="warn">{t('The saved tests could not be run. {cause}', { cause })}</Chip>
      ) : (
        value && verdictOf(value)
      )}
    </span>
  );
}
