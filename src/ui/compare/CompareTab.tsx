import { ChevronDown, CircleCheck, Minus } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { Cell, Column, Row, Table, TableBody, TableHeader } from 'react-aria-components';
import { APPS } from '../../activation/apps/descriptions';
import type { Comparison } from '../../analysis/compare/comparison';
import { APP_IDS } from '../../model/chat';
import type { Id } from '../../model/ids';
import { Button } from '../kit/Button';
import { Checkbox } from '../kit/inputs';
import { Flyout } from '../kit/Menu';
import { EmptyState } from '../kit/notices';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { NoAnswer } from '../tester/ResultTab';
import { AppReasons } from './AppReasons';
import './compare.css';
import { appNames, comparisonStore, leftOutAppsStore, useComparedApps } from './compared';

const MOST_ROWS = 200;

function AppChoice(): ReactElement {
  const editor = useEditor();
  const apps = useComparedApps();
  const button = (
    <Button look="link">
      {t('{count, plural, one {# app} other {# apps}}', { count: apps.length })}
      <ChevronDown />
    </Button>
  );
  return (
    <Flyout label={t('Apps to compare')} button={button}>
      {APP_IDS.map((app) => (
        <Checkbox
          key={app}
          checked={apps.includes(app)}
          disabled={apps.length === 1 && apps.includes(app)}
          onChange={(compared) => leftOutAppsStore(editor).setState({ [app]: !compared })}
        >
          {APPS[app].estimate ? t('{app} (an estimate)', { app: APPS[app].name }) : say(APPS[app].name)}
        </Checkbox>
      ))}
    </Flyout>
  );
}

function Differences({
  comparison: { apps, rows, differenceCount },
}: {
  comparison: Comparison;
}): ReactElement {
  const [chosenId, setChosenId] = useState<Id>();
  const chosen = rows.find(({ id }) => id === chosenId) ?? rows[0];
  if (!chosen)
    return (
      <EmptyState title={t('Nothing is active in any app')}>
        <p>{t('Type a message that has one of the keys.')}</p>
      </EmptyState>
    );
  return (
    <>
      <div className="compare-table">
        <Table
          key={apps.join()}
          aria-label={t('Entries by app')}
          selectionMode="single"
          selectionBehavior="replace"
          disallowEmptySelection
          selectedKeys={[chosen.id]}
          onSelectionChange={([id]) => setChosenId(String(id))}
        >
          <TableHeader>
            <Column isRowHeader>{t('Entry')}</Column>
            {apps.map((app) => (
              <Column key={app}>{say(APPS[app].name)}</Column>
            ))}
          </TableHeader>
          <TableBody>
            {rows.slice(0, MOST_ROWS).map(({ id, title, activeIn }, index) => (
              <Row key={id} id={id} data-agreed={index >= differenceCount || undefined}>
                <Cell>{say(title)}</Cell>
                {apps.map((app) => (
                  <Cell key={app}>
                    {activeIn.includes(app) ? (
                      <CircleCheck role="img" aria-label={t('Active')} className="good" />
                    ) : (
                      <Minus role="img" aria-label={t('Not active')} className="soft" />
                    )}
                  </Cell>
                ))}
              </Row>
            ))}
          </TableBody>
        </Table>
        {rows.length > MOST_ROWS && (
          <p className="result-note soft">
            {t('And {count, number} more.', { count: rows.length - MOST_ROWS })}
          </p>
        )}
      </div>
      <AppReasons key={chosen.id} entry={chosen} differs={chosen.activeIn.length < apps.length} />
    </>
  );
}

export function CompareTab(): ReactElement {
  const { value: comparison, cause } = useEditorStore(comparisonStore);
  if (!comparison) return <NoAnswer cause={cause} />;
  const { apps, differenceCount } = comparison;
  const estimated = apps.filter((app) => APPS[app].estimate);
  return (
    <div className="compare">
      <div className="compare-lead row small">
        <span role="status" className="grow soft">
          {differenceCount > 0
            ? t('The apps differ on {count, plural, one {# entry} other {# entries}}.', {
                count: differenceCount,
              })
            : apps.length > 1
              ? t('The apps agree on this turn.')
              : t('Choose a second app to compare with.')}
        </span>
        {estimated.length > 0 && (
          <span className="soft">{t('{apps} is an estimate.', { apps: appNames(estimated) })}</span>
        )}
        <AppChoice />
      </div>
      <Differences comparison={comparison} />
    </div>
  );
}
