import { ArrowDown, ArrowUp } from 'lucide-react';
import type { KeyboardEvent, ReactElement, ReactNode } from 'react';
import { selectionStore } from '../../editor/navigation';
import { useEditor, useEditorStore } from '../store/use-editor';
import { columnChoiceStore, findColumn } from './columns';
import { choose, chooseAll } from './cursor';
import type { Listed } from './listing';
import { NARROWEST_COLUMN, type TableHeader } from './table-model';

const RESIZE_STEPS: Record<string, number> = { ArrowLeft: -16, ArrowRight: 16 };

function HeaderCell({ header }: { header: TableHeader }): ReactElement {
  const editor = useEditor();
  const { label, numeric, id } = findColumn(header.column.id) ?? {};
  const sorted = header.column.getIsSorted();
  function resizeByKey(event: KeyboardEvent): void {
    const step = RESIZE_STEPS[event.key];
    if (!step || !event.shiftKey) return;
    columnChoiceStore(editor).setState(({ widths }) => ({
      widths: { ...widths, [header.column.id]: Math.max(NARROWEST_COLUMN, header.getSize() + step) },
    }));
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
        title={`Sort by ${label?.toLowerCase()}`}
        onClick={() => header.column.toggleSorting()}
        onKeyDown={resizeByKey}
      >
        <span className={id === 'state' ? 'visually-hidden' : 'truncate'}>{label}</span>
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
        <span className="visually-hidden">Chosen</span>
        {keyboard}
        <input
          type="checkbox"
          aria-label="Choose all listed entries"
          checked={all}
          onChange={() => (all ? choose(editor, { ids: [], openId: undefined }) : chooseAll(editor, listed))}
        />
      </div>
      {headers.map((header) => (
        <HeaderCell key={header.id} header={header} />
      ))}
    </div>
  );
}
