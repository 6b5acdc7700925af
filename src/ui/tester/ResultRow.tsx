import { CircleCheck, CircleDashed, CircleSlash } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { ReportRow } from '../../analysis/bench/turn-report';
import { navigationStore } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { Button } from '../kit/Button';
import { rich, say, sayWith, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { AsSent } from './AsSent';
import { CaveatIcons, Caveats } from './Caveats';
import { FixList } from './FixList';
import { openFromTest } from './open-from-test';
import { useVerdict } from './Verdict';

export type State = 'active' | 'silent' | 'near';

const ICONS = {
  active: <CircleCheck className="good" />,
  silent: <CircleSlash className="soft" />,
  near: <CircleDashed className="warn" />,
};

function briefWithKey({ brief, key }: ReportRow, state: State): ReactNode {
  return sayWith(brief, 'key', (text) =>
    text === key ? (
      <mark className={`key-mark key-mark-${state === 'near' ? 'near' : 'active'}`}>{text}</mark>
    ) : (
      text
    ),
  );
}

function Details({ entryId, onApplied }: { entryId: Id; onApplied: () => void }): ReactElement | undefined {
  const { value } = useVerdict(entryId);
  if (!value) return undefined;
  return (
    <div className="result-details">
      <p>{say(value.text)}</p>
      <Caveats caveats={value.caveats} />
      {value.sent && <AsSent sent={value.sent} />}
      <FixList entryId={entryId} onApplied={onApplied} />
    </div>
  );
}

export function ResultRow({ row, state }: { row: ReportRow; state: State }): ReactElement {
  const editor = useEditor();
  const isOpen = useEditorStore(navigationStore, ({ entryId }) => entryId === row.id);
  const [unfolded, setUnfolded] = useState(false);
  const active = state !== 'near';
  const item = useRef<HTMLLIElement>(null);
  function fold(): void {
    setUnfolded(false);
    // The row is about to leave this list, and would take the focus with it.
    item.current?.closest<HTMLElement>('.result')?.focus({ preventScroll: true });
  }
  return (
    <li ref={item}>
      <div className="result-row" aria-current={isOpen || undefined}>
        {ICONS[state]}
        <button type="button" className="result-entry" onClick={() => openFromTest(editor, row)}>
          <span className="result-title truncate" title={say(row.title)}>
            {say(row.title)}
          </span>{' '}
          <span className="result-brief soft" title={say(row.brief)}>
            {briefWithKey(row, state)}
          </span>
        </button>
        <CaveatIcons caveats={row.caveats} />
        <Button
          look="link"
          className={active ? 'result-why' : ''}
          aria-label={
            active ? t('Why did {entry} fire?', { entry: row.title }) : t('Fix {entry}', { entry: row.title })
          }
          aria-expanded={unfolded}
          onPress={() => setUnfolded(!unfolded)}
        >
          {active ? t('Why?') : t('Fix')}
        </Button>
        {row.tokens !== undefined && (
          <span className="result-tokens soft number">
            {rich('{count, number}<unseen> {count, plural, one {token} other {tokens}}</unseen>', {
              count: row.tokens,
              unseen: (inside) => <span className="visually-hidden">{inside}</span>,
            })}
          </span>
        )}
      </div>
      {unfolded && <Details entryId={row.id} onApplied={fold} />}
    </li>
  );
}
