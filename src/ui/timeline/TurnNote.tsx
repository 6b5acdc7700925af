import type { ReactElement } from 'react';
import type { Timeline, TimelineRow } from '../../analysis/timeline/timeline';
import { formatCount } from '../../model/wording';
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

interface TurnNoteProps {
  timeline: Timeline;
  turn: number;
  entry?: TimelineRow;
}

/** The chosen turn in words, and why the chosen entry is in or out on it. */
export function TurnNote({ timeline: { turns, unit }, turn, entry }: TurnNoteProps): ReactElement {
  const { messageCount = 0, activeCount = 0, used = 0, cutCount = 0 } = turns[turn] ?? {};
  return (
    <p role="status" aria-label="Chosen turn" className="timeline-note small">
      <span className="soft">
        Turn {formatCount(turn + 1)}, after message {formatCount(messageCount)}: {formatCount(activeCount)}{' '}
        active, {formatCount(used)} {unit}
        {cutCount > 0 && `, ${formatCount(cutCount)} cut`}. {!entry && 'Choose a mark to see why.'}
      </span>
      {entry && <EntryNote entry={entry} />}
    </p>
  );
}
