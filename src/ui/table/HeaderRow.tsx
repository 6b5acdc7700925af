import { ArrowDown, ArrowUp } from 'lucide-react';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { selectionStore } from '../../editor/navigation';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { columnChoiceStore, findColumn } from './columns';
import { choose, chooseAll } from './cursor';
import type { Listed } from './listing';
import { NARROWEST_COLUMN, type TableHeader } from './table-model';

const DIRECTIONS: Record<string, number> = { ArrowLeft: -1, ArrowRight: 1 };
const RESIZE_STEP = 16;

function focusHeadingBeside(heading: HTMLButtonElement, direction: number): void {
  const headings = [...(heading.closest('[role=row]')?.querySelectorAll('button') ?? [])];
  headings[headings.indexOf(heading) + direction]?.focus();
}

/** Tab stops only at the first heading. Passing through them all would leave the titles scrolled out of sight. */
function HeaderCell({ header, isFirst }: { header: TableHeader; isFirst: boolean }): ReactElement {
  const editor = useEditor();
  const { label = '', numeric, id } = findColumn(header.column.id) ?? {};
  const sorted = header.column.getIsSorted();
  function resizeBy(step: number): void {
    columnChoiceStore(editor).setState(({ widths }) => ({
      widths: { ...widths, [header.column.id]: Math.max(NARROWEST_COLUMN, header.getSize() + step) },
    }));
  }
  function onKeyDown(event: KeyboardEvent<HTMLButtonElement>): void {
    const direction = DIRECTIONS[event.key];
    if (!direction || event.altKey || event.metaKey) return;
    event.preventDefault();
    if (event.shiftKey) resizeBy(direction * RESIZE_STEP);
    else focusHeadingBeside(event.currentTarget, direction);
  }
  return (
    <div
      role="columnheader"
      aria-sort={sorted ? (sorted === 'asc' ? 'ascending' : 'descending') : undefined}
      className="grid-heading"
    >
      <button
        type="button"
        className={`grid-cell ${numeric ? 'grid-cell-number' : ''}`}
        title={t('Sort by: {column}', { column: label })}
        onClick={() => header.column.toggleSorting()}
        tabIndex={isFirst ? 0 : -1}
        onKeyDown={onKeyDown}
      >
        <span className={id === 'state' ? 'visually-hidden' : 'truncate'}>{say(label)}</span>
        {sorted && (sorted === 'asc' ? <ArrowUp /> : <ArrowDown />)}
      </button>
      <div
        className="grid-resizer"
        onMouseDown={header.getResizeHandler()}
        onTouchStart={header.getResizeHandler()}
        onDoubleClick={() => header.column.resetSize()}
      />
    </div>
  );
}

export function HeaderRow({
  headers,
  listed,
  keyboard,
}: {
  headers: readonly TableHeader[];
  listed: readonly Listed[];
  /** It is kept here, in the one row that is always drawn. */
  keyboard: ReactNode;
}): ReactElement {
  const editor = useEditor();
  const all = useEditorStore(
    selectionStore,
    ({ ids }) => listed.length > 0 && ids.size >= listed.length && listed.every(({ id }) => ids.has(id)),
  );
  return (
    <div role="row" aria-rowindex={1} className="grid-row grid-header">
      <div role="columnheader" className="grid-cell grid-cell-choose">
        <span className="visually-hidden">{t('Chosen')}</span>
        {keyboard}
        <input
          type="checkbox"
          aria-label={t('Choose all listed entries')}
          checked={all}
          onChange={() => (all ? choose(editor, { ids: [], openId: undefined }) : chooseAll(editor, listed))}
        />
      </div>
      {headers.map((header, index) => (
        <HeaderCell key={header.id} header={header} isFirst={index === 0} />
      ))}
    </div>
  );
}
