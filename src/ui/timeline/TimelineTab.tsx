import { Search, Timer } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { fitFor, looseForm } from '../../analysis/name-search';
import { NEARLY_ALWAYS, type Summaries } from '../../analysis/timeline/summaries';
import type { Timeline } from '../../analysis/timeline/timeline';
import type { Id } from '../../model/ids';
import { m, type Message, type Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { showDialog } from '../kit/dialogs';
import { optionsOf, Select, TextInput } from '../kit/inputs';
import { JobStatus } from '../kit/JobStatus';
import { EmptyState } from '../kit/notices';
import { say, t } from '../kit/words';
import { useChosenApp, useTestChat } from '../store/chosen-chat';
import { useEditor, useEditorStore } from '../store/use-editor';
import { useJob, type ChatJob } from '../store/use-job';
import { timelineViewStore, type TimelineView as View } from '../tester/chosen-tab';
import { OddsView } from './OddsView';
import { SummaryList } from './SummaryList';
import './timeline.css';
import { TimelinePicture } from './TimelinePicture';
import { TimersDialog } from './TimersDialog';

const VIEWS: Record<View, Message> = {
  picture: m('Entries by turn'),
  never: m('Never fired'),
  always: m('Fired nearly always'),
  costliest: m('Costliest'),
  odds: m('Odds'),
};

type Emptiness = [title: Message, advice: Message];

const NOTHING_FIRES: Emptiness = [
  m('Nothing fires in this chat'),
  m('Type a message that has one of the keys, or import a real chat.'),
];
const NOTHING_MATCHES: Emptiness = [m('No title here has that'), m('Clear the filter to see them all.')];
const WHEN_EMPTY: Record<Exclude<View, 'odds'>, Emptiness> = {
  picture: NOTHING_FIRES,
  never: [m('Every entry fired'), m('Each was active on at least one turn of this chat.')],
  always: [
    m('No entry fired nearly always'),
    m('None was active on {share, number, percent} of the turns or more.', { share: NEARLY_ALWAYS }),
  ],
  costliest: NOTHING_FIRES,
};

const replayChat: ChatJob<Timeline> = (remote, onSlice, request) => remote.timeline(onSlice, request);

function useFiltered<Row extends { title: Words }>(rows: readonly Row[], filter: string): readonly Row[] {
  return useMemo(() => {
    const fit = fitFor(filter);
    return filter.trim() ? rows.filter(({ title }) => fit(looseForm(say(title))) !== undefined) : rows;
  }, [rows, filter]);
}

function Nothing({ view, filter }: { view: keyof typeof WHEN_EMPTY; filter: string }): ReactElement {
  const [title, advice] = filter ? NOTHING_MATCHES : WHEN_EMPTY[view];
  return (
    <EmptyState title={say(title)}>
      <p>{say(advice)}</p>
    </EmptyState>
  );
}

function PictureView({ timeline, filter }: { timeline: Timeline; filter: string }): ReactElement {
  const all = useMemo(
    () => [...timeline.variables.map((series) => ({ ...series, title: series.name })), ...timeline.rows],
    [timeline],
  );
  const rows = useFiltered(all, filter);
  return rows.length > 0 ? (
    <TimelinePicture timeline={timeline} rows={rows} />
  ) : (
    <Nothing view="picture" filter={filter} />
  );
}

interface SummaryViewProps {
  timeline: Timeline;
  view: keyof Summaries;
  filter: string;
}

function SummaryView({ timeline, view, filter }: SummaryViewProps): ReactElement {
  const summary = timeline.summaries[view];
  const rows = useFiltered(summary.rows, filter);
  if (rows.length === 0) return <Nothing view={view} filter={filter} />;
  return (
    <>
      <p className="timeline-lead soft small">
        {t(
          '{count, plural, one {# entry} other {# entries}}, in a chat of {turns, plural, one {# turn} other {# turns}}.',
          { count: summary.count, turns: timeline.turns.length },
        )}{' '}
        {summary.count > summary.rows.length &&
          t('The first {count, number} are listed.', { count: summary.rows.length })}
      </p>
      <SummaryList label={say(VIEWS[view])} rows={rows} />
    </>
  );
}

function Replay({ view, filter }: { view: Exclude<View, 'odds'>; filter: string }): ReactElement {
  const job = useJob(replayChat);
  const { value: timeline, cancelled, cause } = job;
  return (
    <>
      {!timeline && (
        <EmptyState title={cancelled || cause ? t('The chat was not replayed') : t('Replaying the chat…')} />
      )}
      {timeline && view === 'picture' && <PictureView timeline={timeline} filter={filter} />}
      {timeline && view !== 'picture' && (
        <SummaryView key={view} timeline={timeline} view={view} filter={filter} />
      )}
      <JobStatus
        job={job}
        doing={t('Replaying the chat')}
        whenFailed={t('Replaying the chat failed.')}
        whenCancelled={timeline && t('This is the replay from before your last edits.')}
      />
    </>
  );
}

export function TimelineTab({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const view = useEditorStore(timelineViewStore, (chosen) => chosen.view);
  const [filter, setFilter] = useState('');
  const chat = useTestChat(bookId);
  const app = APPS[useChosenApp()];
  const timerCount = chat.timers?.length ?? 0;
  return (
    <div className="timeline">
      <div className="timeline-bar row">
        <Select
          aria-label={t('Show')}
          value={view}
          options={optionsOf(VIEWS)}
          onChange={(chosen) => timelineViewStore(editor).setState({ view: chosen })}
        />
        <span className="grow">
          {view !== 'odds' && (
            <TextInput
              icon={Search}
              aria-label={t('Filter by title')}
              placeholder={t('Filter')}
              value={filter}
              onChange={setFilter}
            />
          )}
        </span>
        {app.timerUnit && (
          <Button
            icon={Timer}
            onPress={() => showDialog(editor, (close) => <TimersDialog bookId={bookId} onClose={close} />)}
          >
            {t('{count, plural, =0 {Starting timers} one {# starting timer} other {# starting timers}}', {
              count: timerCount,
            })}
          </Button>
        )}
      </div>
      {view === 'odds' ? <OddsView key={chat.id} /> : <Replay key={chat.id} view={view} filter={filter} />}
    </div>
  );
}
