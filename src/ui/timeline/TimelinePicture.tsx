import { defaultRangeExtractor, useVirtualizer } from '@tanstack/react-virtual';
import { ZoomIn, ZoomOut } from 'lucide-react';
import {
  useEffect,
  useId,
  useMemo,
  useRef,
  useState,
  type CSSProperties,
  type KeyboardEvent,
  type MouseEvent,
  type ReactElement,
} from 'react';
import { valueOn, type Series } from '../../analysis/timeline/series';
import { placeAmong, type Timeline, type TimelineRow } from '../../analysis/timeline/timeline';
import { markAt, nextRunStart } from '../../analysis/timeline/track';
import { chooseTurn, chosenTurnStore } from '../../editor/current-test';
import type { Id } from '../../model/ids';
import { m, type Words } from '../../model/words/message';
import { IconButton } from '../kit/Button';
import { say, t } from '../kit/words';
import { liveStore } from '../store/live';
import { useEditor, useEditorStore } from '../store/use-editor';
import { openFromTest } from '../tester/open-from-test';
import { variableLabel } from '../tester/variable-label';
import { MARK_LABELS, ROW_HEIGHT } from './mark-shapes';
import { COST_HEIGHT, CostBars, Legend, Marks, Plot } from './Marks';
import { turnName, TurnNote } from './TurnNote';
import { SCROLL_STEP, useViewport } from './use-viewport';

const TURN_WIDTHS = { narrowest: 14, widest: 36 };
const PAGE_ROWS = 10;
const END_MARGIN = 12;

const clamp = (value: number, low: number, high: number): number => Math.max(low, Math.min(high, value));

type PictureRow = TimelineRow | Series;

const entryOf = (row: PictureRow | undefined): TimelineRow | undefined =>
  row && 'track' in row ? row : undefined;

function valueText(series: Series, turn: number): string {
  const value = valueOn(series, turn);
  return value === undefined ? t('Not set') : String(value);
}

/** Where a key leads, as a row and a turn, either of which may be out of range. */
function destination(
  event: KeyboardEvent,
  row: number,
  turn: number,
  entry?: TimelineRow,
): [number, number] | undefined {
  const beside = (way: 1 | -1): number => (way > 0 ? Math.floor(turn) + 1 : Math.ceil(turn) - 1);
  const sideways = (way: 1 | -1): [number, number] => [
    row,
    event.shiftKey ? (nextRunStart(entry?.track ?? [], turn, way) ?? turn) : beside(way),
  ];
  const moves: Record<string, [number, number]> = {
    ArrowLeft: sideways(-1),
    ArrowRight: sideways(1),
    ArrowUp: [row - 1, turn],
    ArrowDown: [row + 1, turn],
    PageUp: [row - PAGE_ROWS, turn],
    PageDown: [row + PAGE_ROWS, turn],
    Home: event.ctrlKey ? [0, turn] : [row, 0],
    End: event.ctrlKey ? [Infinity, turn] : [row, Infinity],
  };
  return event.altKey || event.metaKey ? undefined : moves[event.key];
}

/** Variables and entries against turns. The chosen turn is the test's own, so choosing one here shows it everywhere. */
export function TimelinePicture({
  timeline,
  rows,
}: {
  timeline: Timeline;
  rows: readonly PictureRow[];
}): ReactElement {
  const editor = useEditor();
  const { turns, unit } = timeline;
  const scroller = useRef<HTMLDivElement>(null);
  const id = useId();
  const viewport = useViewport(scroller);
  const [zoomed, setZoomed] = useState(false);
  const [entryId, setEntryId] = useState<Id>();
  const row = rows.findIndex((candidate) => candidate.id === entryId);
  const turn = useEditorStore(chosenTurnStore, ({ messageCount }) => placeAmong(turns, messageCount));
  const isBetween = !Number.isInteger(turn);
  const states = useEditorStore(liveStore, (live) => (isBetween ? live.states : undefined));
  const peak = useMemo(() => turns.reduce((highest, { used }) => Math.max(highest, used), 0), [turns]);

  const titleWidth = clamp(Math.round(viewport.width * 0.3), 100, 220);
  const room = Math.max(1, viewport.width - titleWidth - END_MARGIN);
  const fitting = Math.min(TURN_WIDTHS.widest, room / turns.length);
  const canZoom = fitting < TURN_WIDTHS.narrowest;
  const turnWidth = zoomed && canZoom ? TURN_WIDTHS.narrowest : fitting;
  const stretch = {
    turnWidth,
    from: zoomed ? Math.max(0, Math.floor((viewport.left - SCROLL_STEP) / turnWidth)) : 0,
    to: Math.min(turns.length, Math.ceil((viewport.left + room + 2 * SCROLL_STEP) / turnWidth)),
  };

  const virtualizer = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    paddingStart: COST_HEIGHT,
    scrollPaddingStart: COST_HEIGHT,
    overscan: 6,
    // The row that has the focus must stay in the page for a screen reader to name it.
    rangeExtractor: (range) =>
      [...new Set([...defaultRangeExtractor(range), ...(row < 0 ? [] : [row])])].sort((a, b) => a - b),
  });

  useEffect(() => {
    const element = scroller.current;
    const offset = turn * turnWidth - (element?.scrollLeft ?? 0);
    if (element && (offset < 0 || offset + turnWidth > room))
      element.scrollLeft = turn * turnWidth - room / 2;
  }, [turn, turnWidth, room]);

  function showTurn(index: number): void {
    chooseTurn(editor, index >= turns.length - 1 ? undefined : turns[Math.max(0, index)]?.messageCount);
  }

  function onKeyDown(event: KeyboardEvent): void {
    const entry = entryOf(rows[row]);
    if (event.key === 'Enter' && entry) return openFromTest(editor, entry);
    const to = destination(event, row, turn, entry);
    if (!to) return;
    event.preventDefault();
    const toRow = clamp(to[0], 0, rows.length - 1);
    setEntryId(rows[toRow]?.id);
    virtualizer.scrollToIndex(toRow);
    if (to[1] !== turn) showTurn(to[1]);
  }

  function showTurnAt({ clientX, currentTarget }: MouseEvent): void {
    showTurn(Math.floor((clientX - currentTarget.getBoundingClientRect().left) / turnWidth));
  }

  function standingOf(entry: PictureRow): Words {
    if ('steps' in entry) return valueText(entry, turn);
    if (states) return states.get(entry.id)?.state === 'active' ? m('Active') : m('Not active');
    const mark = markAt(entry.track, turn);
    return mark ? MARK_LABELS[mark] : m('Not active');
  }

  const layout = {
    '--title-width': `${titleWidth}px`,
    '--turn-left': `${isBetween ? Math.ceil(turn) * turnWidth - 1 : turn * turnWidth}px`,
    '--turn-width': `${isBetween ? 0 : turnWidth}px`,
    width: titleWidth + turns.length * turnWidth + END_MARGIN,
    height: virtualizer.getTotalSize(),
  } as CSSProperties;
  return (
    <>
      <div
        ref={scroller}
        role="grid"
        aria-label={t('Entries by turn')}
        aria-description={t(
          'Left and Right choose a turn, or with Shift the entry’s next change. Enter opens the entry.',
        )}
        aria-rowcount={rows.length + 1}
        aria-activedescendant={row < 0 ? undefined : `${id}-${row}`}
        tabIndex={0}
        className="timeline-picture"
        onKeyDown={onKeyDown}
      >
        <div role="rowgroup" className="timeline-sheet" style={layout}>
          <div
            role="row"
            aria-rowindex={1}
            className="timeline-row timeline-head"
            style={{ height: COST_HEIGHT }}
          >
            <div role="columnheader" className="timeline-title soft">
              <span>
                {unit === 'tokens'
                  ? t('Tokens, up to {peak, number}', { peak })
                  : t('Characters, up to {peak, number}', { peak })}
              </span>
              <span>{t('Turn')}</span>
            </div>
            <div role="columnheader" className="timeline-cells" onClick={showTurnAt}>
              <span className="visually-hidden">{say(turnName(turn))}</span>
              <CostBars turns={turns} peak={peak} {...stretch} />
            </div>
          </div>
          {virtualizer.getVirtualItems().map(({ index, start }) => {
            const entry = rows[index] as PictureRow;
            return (
              <div
                key={entry.id}
                role="row"
                aria-rowindex={index + 2}
                aria-selected={index === row}
                className="timeline-row"
                style={{ top: start, height: ROW_HEIGHT }}
                onClick={() => setEntryId(entry.id)}
              >
                {'steps' in entry ? (
                  <div
                    role="rowheader"
                    className="timeline-title"
                    title={t('From {least, number} to {most, number}', {
                      least: entry.least,
                      most: entry.most,
                    })}
                  >
                    <span className="row">
                      <code className="grow truncate">{variableLabel(entry)}</code>
                      <span aria-hidden className="soft number">
                        {valueText(entry, turn)}
                      </span>
                    </span>
                  </div>
                ) : (
                  <div
                    role="rowheader"
                    className="timeline-title"
                    onClick={() => openFromTest(editor, entry)}
                  >
                    <span className="truncate" title={say(entry.title)}>
                      {say(entry.title)}
                    </span>
                  </div>
                )}
                <div role="gridcell" id={`${id}-${index}`} className="timeline-cells" onClick={showTurnAt}>
                  <span className="visually-hidden">
                    {t('{turn}: {standing}', { turn: turnName(turn), standing: standingOf(entry) })}
                  </span>
                  {'steps' in entry ? (
                    <Plot series={entry} {...stretch} />
                  ) : (
                    <Marks track={entry.track} {...stretch} />
                  )}
                </div>
              </div>
            );
          })}
        </div>
      </div>
      <div className="timeline-foot">
        <div className="row">
          <Legend turnWidth={turnWidth} hasSilent={timeline.hasSilent} />
          {canZoom && (
            <IconButton
              icon={zoomed ? ZoomOut : ZoomIn}
              label={zoomed ? t('Fit the whole chat') : t('Zoom in on this turn')}
              onPress={() => setZoomed(!zoomed)}
            />
          )}
        </div>
        <TurnNote timeline={timeline} turn={turn} entry={entryOf(rows[row])} />
      </div>
    </>
  );
}
