import type { ReactElement } from 'react';
import type { Timeline, TimelineRow } from '../../analysis/timeline/timeline';
import { formatCount } from '../../model/wording';
import { t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { reportStore } from '../tester/live-feed';
import { useVerdict } from '../tester/Verdict';

function EntryNote({ entry }: { entry: TimelineRow }): ReactElement {
  const { value } = useVerdict(entry.id);
  const text = value?.entryId === entry.id ? value.text : '';
  return (
    <span title={text}>
      <strong>{entry.title}.</strong> {text}
    </span>
  );
}

export function turnName(place: number): string {
  const number = formatCount(Math.ceil(place) + 1);
  return Number.isInteger(place) ? `Turn ${number}` : `Before turn ${number}`;
}

interface TurnNoteProps {
  timeline: Timeline;
  /** As `placeAmong` gives it. */
  turn: number;
  entry?: TimelineRow;
}

/** The chosen turn in words, and why the chosen entry is in or out on it. */
export function TurnNote({ timeline: { turns, unit }, turn, entry }: TurnNoteProps): ReactElement {
  const report = useEditorStore(reportStore, ({ value }) => value);
  // Between two turns the replay has no scan, and the result's own figures are given.
  const cost = turns[turn] ?? (report && { ...report, ...report.budget });
  const { messageCount = 0, activeCount = 0, used = 0, cutCount = 0 } = cost ?? {};
  return (
    <p role="status" aria-label={t('Chosen turn')} className="timeline-note small">
      <span className="soft">
        {turnName(turn)}, after message {formatCount(messageCount)}: {formatCount(activeCount)} active,{' '}
        {formatCount(used)} {unit}
        {cutCount > 0 && `, ${formatCount(cutCount)} cut`}. {!entry && 'Choose a mark to see why.'}
      </span>
      {entry && <EntryNote entry={entry} />}
    </p>
  );
}
