import type { ReactElement } from 'react';
import type { WorkIds } from '../../model/release';
import { testTitle } from '../../model/saved-test';
import { firstFew } from '../../model/words/message';
import { Chip } from '../kit/Chip';
import { t } from '../kit/words';
import type { TestsAcross } from './run-saved-tests';
import './trial.css';
import { useTestsAcross, type GetVersions } from './use-trial';

function verdictOf({ count, broken, mended, failing }: TestsAcross, isPast: boolean): ReactElement | false {
  if (broken.length > 0) {
    const names = firstFew(broken.map(testTitle), 2);
    return (
      <Chip tone="bad">
        {isPast
          ? t('{count, plural, one {# saved test} other {# saved tests}} passed then, but not now: {names}', {
              count: broken.length,
              names,
            })
          : t('{count, plural, one {# saved test} other {# saved tests}} would fail: {names}', {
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
        {mended > 0
          ? t('Mends {mended, plural, one {# saved test} other {# saved tests}}, and none fails', { mended })
          : t('{count, plural, one {Your saved test still passes} other {Your # saved tests still pass}}', {
              count,
            })}
      </Chip>
    )
  );
}

interface TestsStandingProps {
  ids: WorkIds;
  getVersions: GetVersions;
  /** The newer version is the present one, and no proposal. */
  isPast?: boolean;
  /** What to say if there is no saved test. */
  whenNone?: string;
}

/** What the newer of two versions does to the saved tests. */
export function TestsStanding({
  ids,
  getVersions,
  isPast = false,
  whenNone,
}: TestsStandingProps): ReactElement {
  const { value, cause, stale } = useTestsAcross(ids, getVersions);
  return (
    <span role="status" aria-label={t('Saved tests')} aria-busy={stale} className="tests-standing">
      {cause ? (
        <Chip tone="warn">{t('The saved tests could not be run. {cause}', { cause })}</Chip>
      ) : (
        value && (verdictOf(value, isPast) || <span className="soft small">{whenNone}</span>)
      )}
    </span>
  );
}
