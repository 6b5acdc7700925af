import { CircleCheck, Minus } from 'lucide-react';
import { useCallback, type ReactElement } from 'react';
import type { Agreement } from '../../analysis/compare/agreement';
import type { ComparedEntry, Side } from '../../analysis/compare/comparison';
import type { Id } from '../../model/ids';
import { Button } from '../kit/Button';
import { Caveats } from '../tester/Caveats';
import { useCurrentTest } from '../tester/current-test';
import { FixChoice } from '../tester/FixList';
import { openFromTest } from '../tester/open-from-test';
import { appNames, useAppsAnswer, type AppsQuestion } from './compared';

function outcomeOf({ active, stillDiffering }: Agreement): string {
  const but = stillDiffering.length > 0 ? ` but ${appNames(stillDiffering)}` : '';
  return `Then it fires in ${active ? 'every' : 'no'} app${but}.`;
}

function Agreements({ entryId }: { entryId: Id }): ReactElement {
  const { value, failure, request } = useAppsAnswer(
    useCallback<AppsQuestion<Agreement[]>>(
      (remote, asked, apps) => remote.agreements(asked, apps, entryId),
      [entryId],
    ),
  );
  const stale = useCurrentTest((current) => current.request !== request);
  if (failure !== undefined) return <p role="alert">The fixes could not be tried. {failure}</p>;
  if (!value) return <p className="soft small">Trying fixes in each app…</p>;
  if (value.length === 0)
    return (
      <p className="soft small">
        No edit that Lorebench tried makes them agree. Try an app’s settings, or another delivery.
      </p>
    );
  return (
    <ul aria-label="Fixes" className="fixes">
      {value.map((fix) => (
        <FixChoice key={fix.label} fix={fix} outcome={outcomeOf(fix)} stale={stale} />
      ))}
    </ul>
  );
}

/** Why each app treats an entry as it does, and what would make them agree. */
export function Difference({ entry, differs }: { entry: ComparedEntry; differs: boolean }): ReactElement {
  const { value: sides = [], failure } = useAppsAnswer(
    useCallback<AppsQuestion<Side[]>>(
      (remote, asked, apps) => remote.sides(asked, apps, entry.id),
      [entry.id],
    ),
  );
  return (
    <section aria-label="Reasons" className="difference" tabIndex={0}>
      <div className="row">
        <h3 className="grow truncate">{entry.title}</h3>
        <Button look="link" onPress={() => openFromTest(entry)}>
          Open
        </Button>
      </div>
      {failure !== undefined && <p role="alert">{failure}</p>}
      {sides.map(({ apps, active, text, caveats }) => (
        <div key={apps.join()} className="difference-side">
          {active ? <CircleCheck className="good" /> : <Minus className="soft" />}
          <div className="grow soft">
            <span className="difference-apps">
              {active ? 'Active' : 'Not'} in {appNames(apps)}.
            </span>{' '}
            {text}
            <Caveats caveats={caveats} />
          </div>
        </div>
      ))}
      {differs && <Agreements entryId={entry.id} />}
    </section>
  );
}
