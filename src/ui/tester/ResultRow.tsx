import { CircleCheck, CircleDashed } from 'lucide-react';
import { useRef, useState, type ReactElement, type ReactNode } from 'react';
import type { ReportRow } from '../../analysis/bench/turn-report';
import { navigationStore } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { formatCount, quoted } from '../../model/wording';
import { Button } from '../kit/Button';
import { useEditor, useEditorStore } from '../store/use-editor';
import { CaveatIcons, Caveats } from './Caveats';
import { FixList } from './FixList';
import { openFromTest } from './open-from-test';
import { useVerdict } from './Verdict';

type State = 'active' | 'near';

function briefWithKey({ brief, key }: ReportRow, state: State): ReactNode {
  const at = key === undefined ? -1 : brief.lastIndexOf(quoted(key));
  if (key === undefined || at < 0) return brief;
  return (
    <>
      {brief.slice(0, at)}
      <mark className={`key-mark key-mark-${state}`}>{key}</mark>
      {brief.slice(at + quoted(key).length)}
    </>
  );
}

function Details({ entryId, onApplied }: { entryId: Id; onApplied: () => void }): ReactElement | undefined {
  const { value } = useVerdict(entryId);
  if (!value) return undefined;
  return (
    <div className="result-details">
      <p>{value.text}</p>
      <Caveats caveats={value.caveats} />
      <FixList entryId={entryId} onApplied={onApplied} />
    </div>
  );
}

export function ResultRow({ row, state }: { row: ReportRow; state: State }): ReactElement {
  const editor = useEditor();
  const isOpen = useEditorStore(navigationStore, ({ entryId }) => entryId === row.id);
  const [unfolded, setUnfolded] = useState(false);
  const active = state === 'active';
  const item = useRef<HTMLLIElement>(null);
  function fold(): void {
    setUnfolded(false);
    // The row is about to leave this list, and would take the focus with it.
    item.current?.closest<HTMLElement>('.result')?.focus({ preventScroll: true });
  }
  return (
    <li ref={item}>
      <div className="result-row" aria-current={isOpen || undefined}>
        {active ? <CircleCheck className="good" /> : <CircleDashed className="warn" />}
        <button type="button" className="result-entry" onClick={() => openFromTest(editor, row)}>
          <span className="result-title truncate" title={row.title}>
            {row.title}
          </span>{' '}
          <span className="result-brief soft" title={row.brief}>
            {briefWithKey(row, state)}
          </span>
        </button>
        <CaveatIcons caveats={row.caveats} />
        <Button
          look="link"
          className={active ? 'result-why' : ''}
          aria-label={active ? `Why did ${row.title} fire?` : `Fix ${row.title}`}
          aria-expanded={unfolded}
          onPress={() => setUnfolded(!unfolded)}
        >
          {active ? 'Why?' : 'Fix'}
        </Button>
        {row.tokens !== undefined && (
          <span className="result-tokens soft number">
            {formatCount(row.tokens)}
            <span className="visually-hidden"> tokens</span>
          </span>
        )}
      </div>
      {unfolded && <Details entryId={row.id} onApplied={fold} />}
    </li>
  );
}
