import type { ReactElement } from 'react';
import { amountOf } from '../../activation/reason-text';
import type { Timeline, TimelineRow } from '../../analysis/timeline/timeline';
import { m, type Message } from '../../model/words/message';
import { rich, say, t } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { reportStore } from '../tester/live-feed';
import { useVerdict } from '../tester/Verdict';

function EntryNote({ entry }: { entry: TimelineRow }): ReactElement {
  const { value } = useVerdict(entry.id);
  const text = value?.entryId === entry.id ? say(value.text) : '';
  return (
    <span title={text}>
      {rich('<b>{title}.</b> {reason}', {
        title: say(entry.title),
        reason: text,
        b: (inside) => <strong>{inside}</strong>,
      })}
    </span>
  );
}

export function turnName(place: number): Message {
  const number = Math.ceil(place) + 1;
  return Number.isInteger(place)
    ? m('Turn {number, number}', { number })
    : m('Before turn {number, number}', { number });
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
        {t(
          '{turn}, after message {messageCount, number}: {activeCount, number} active, {cutCount, plural, =0 {{cost}} other {{cost}, # cut}}.',
          { turn: turnName(turn), messageCount, activeCount, cost: amountOf(used, unit), cutCount },
        )}{' '}
        {!entry && t('Choose a mark to see why.')}
      </span>
      {entry && <EntryNote entry={entry} />}
    </p>
  );
}
