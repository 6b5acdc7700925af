import { Search, Timer } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { fitFor, looseForm } from '../../analysis/name-search';
import { NEARLY_ALWAYS, type Summaries } from '../../analysis/timeline/summaries';
import type { Timeline } from '../../analysis/timeline/timeline';
import type { Id } from '../../model/ids';
import { counted, formatCount } from '../../model/wording';
import { Button } from '../kit/Button';
import { showDialog } from '../kit/dialogs';
import { optionsOf, Select, TextInput } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { t } from '../kit/words';
import { useChosenApp, useTestChat } from '../store/chosen-chat';
import { useEditor } from '../store/use-editor';
import { JobStatus } from './JobStatus';
import { OddsView } from './OddsView';
import { SummaryList } from './SummaryList';
import './timeline.css';
import { TimelinePicture } from './TimelinePicture';
import { TimersDialog } from './TimersDialog';
import { useJob, type StartJob } from './use-job';

const VIEWS = {
  picture: 'Entries by turn',
  never: 'Never fired',
  always: 'Fired nearly always',
  costliest: 'Costliest',
  odds: 'Odds',
};
type View = keyof typeof VIEWS;

const WHEN_EMPTY: Record<Exclude<View, 'odds'>, [title: string, advice: string]> = {
  picture: ['Nothing fires in this chat', 'Type a message that has one of the keys, or import a real chat.'],
  never: ['Every entry fired', 'Each was active on at least one turn of this chat.'],
  always: [
    'No entry fired nearly always',
    `None was active on ${NEARLY_ALWAYS * 100}% of the turns or more.`,
  ],
  costliest: [
    'Nothing fires in this chat',
    'Type a message that has one of the keys, or import a real chat.',
  ],
};

const startTimeline: StartJob = (remote, name, request) => remote.startTimeline(name, request);

function useFiltered<Row extends { title: string }>(rows: readonly Row[], filter: string): readonly Row[] {
  return useMemo(() => {
    const fit = fitFor(filter);
    return filter.trim() ? rows.filter(({ title }) => fit(looseForm(title)) !== undefined) : rows;
  }, [rows, filter]);
}

function Nothing({ view, filter }: { view: keyof typeof WHEN_EMPTY; filter: string }): ReactElement {
  const [title, advice] = filter
    ? ['No title here has that', 'Clear the filter to see them all.']
    : WHEN_EMPTY[view];
  return (
    <EmptyState title={title}>
      <p>{advice}</p>
    </EmptyState>
  );
}

function PictureView({ timeline, filter }: { timeline: Timeline; filter: string }): ReactElement {
  const rows = useFiltered(timeline.rows, filter);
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
        {counted(summary.count, 'entry')}, in a chat of {counted(timeline.turns.length, 'turn')}.
        {summary.count > summary.rows.length && ` The first ${formatCount(summary.rows.length)} are listed.`}
      </p>
      <SummaryList label={VIEWS[view]} rows={rows} />
    </>
  );
}

function Replay({ view, filter }: { view: Exclude<View, 'odds'>; filter: string }): ReactElement {
  const job = useJob<Timeline>(startTimeline);
  const { value: timeline, cancelled, cause } = job;
  return (
    <>
      {!timeline && (
        <EmptyState title={cancelled || cause ? 'The chat was not replayed' : 'Replaying the chat…'} />
      )}
      {timeline && view === 'picture' && <PictureView timeline={timeline} filter={filter} />}
      {timeline && view !== 'picture' && (
        <SummaryView key={view} timeline={timeline} view={view} filter={filter} />
      )}
      <JobStatus
        job={job}
        doing="Replaying the chat"
        whenCancelled={timeline ? 'This is the replay from before your last edits.' : ''}
      />
    </>
  );
}

export function TimelineTab({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const [view, setView] = useState<View>('picture');
  const [filter, setFilter] = useState('');
  const chat = useTestChat(bookId);
  const app = APPS[useChosenApp()];
  const timerCount = chat.timers?.length ?? 0;
  return (
    <div className="timeline">
      <div className="timeline-bar row">
        <Select aria-label={t('Show')} value={view} options={optionsOf(VIEWS)} onChange={setView} />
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
            {timerCount > 0 ? counted(timerCount, 'starting timer') : 'Starting timers'}
          </Button>
        )}
      </div>
      {view === 'odds' ? <OddsView key={chat.id} /> : <Replay key={chat.id} view={view} filter={filter} />}
    </div>
  );
}
