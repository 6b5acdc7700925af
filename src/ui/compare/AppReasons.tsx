import { CircleCheck, Minus } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import type { Agreement } from '../../analysis/compare/agreement';
import type { ComparedEntry, Side } from '../../analysis/compare/comparison';
import type { Id } from '../../model/ids';
import { anyOf, m, sentences } from '../../model/words/message';
import { Button } from '../kit/Button';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { Caveats } from '../tester/Caveats';
import { FixChoice } from '../tester/FixList';
import { openFromTest } from '../tester/open-from-test';
import { appNames, useAppsAnswer, type AppsQuestion } from './compared';

function outcomeOf({ active, stillDiffering }: Agreement): string {
  if (stillDiffering.length === 0)
    return active ? t('Then it fires in every app.') : t('Then it fires in no app.');
  const apps = appNames(stillDiffering);
  return active
    ? t('Then it fires in every app but {apps}.', { apps })
    : t('Then it fires only in {apps}.', { apps });
}

function Agreements({ entryId }: { entryId: Id }): ReactElement {
  const {
    value,
    cause,
    stale = false,
  } = useAppsAnswer(
    useCallback<AppsQuestion<Agreement[]>>(
      (remote, onSlice, asked, apps) => remote.agreements(onSlice, asked, apps, entryId),
      [entryId],
    ),
  );
  if (cause !== undefined)
    return <p role="alert">{say(sentences(m('The fixes could not be tried.'), cause))}</p>;
  if (!value) return <p className="soft small">{t('Trying fixes in each app…')}</p>;
  if (value.length === 0)
    return (
      <p className="soft small">
        {t('Lorebench found no edit that makes them agree. Try an app’s settings, or another delivery.')}
      </p>
    );
  return (
    <ul aria-label={t('Fixes')} className="fixes">
      {value.map((fix) => (
        <FixChoice key={say(fix.label)} fix={fix} outcome={outcomeOf(fix)} stale={stale} />
      ))}
    </ul>
  );
}

function Reason({ side: { apps, active, text } }: { side: Side }): ReactElement {
  return (
    <div className="difference-side">
      {active ? <CircleCheck className="good" /> : <Minus className="soft" />}
      <p className="grow">
        {active
          ? t('Active in {apps}.', { apps: appNames(apps) })
          : t('Not in {apps}.', { apps: appNames(apps, anyOf) })}{' '}
        <span className="soft">{say(text)}</span>
      </p>
    </div>
  );
}

/** Why each app treats an entry as it does, and what would make them agree. */
export function AppReasons({ entry, differs }: { entry: ComparedEntry; differs: boolean }): ReactElement {
  const editor = useEditor();
  const { value: sides = [], cause } = useAppsAnswer(
    useCallback<AppsQuestion<Side[]>>(
      (remote, onSlice, asked, apps) => remote.sides(onSlice, asked, apps, entry.id),
      [entry.id],
    ),
  );
  // The two reasons that explain most of the difference come before the fixes, and the other apps' after them.
  const leading = [false, true].flatMap((active) => sides.find((side) => side.active === active) ?? []);
  return (
    <section aria-label={t('Reasons')} className="difference" tabIndex={0}>
      <div className="row">
        <h3 className="grow truncate">{say(entry.title)}</h3>
        <Button look="link" onPress={() => openFromTest(editor, entry)}>
          {t('Open')}
        </Button>
      </div>
      {cause !== undefined && <p role="alert">{say(cause)}</p>}
      {leading.map((side) => (
        <Reason key={side.apps[0]} side={side} />
      ))}
      {differs && <Agreements entryId={entry.id} />}
      {sides.map((side) => !leading.includes(side) && <Reason key={side.apps[0]} side={side} />)}
      <Caveats caveats={sides.flatMap(({ caveats }) => caveats)} />
    </section>
  );
}
