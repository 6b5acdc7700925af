import { MessagesSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import {
  cacheBreakShares,
  entriesMoved,
  entriesSilenced,
  tokensATurn,
  tokensInAll,
} from '../../analysis/improve/figure-words';
import type { Id } from '../../model/ids';
import type { Words } from '../../model/words/message';
import { JobStatus } from '../kit/JobStatus';
import { EmptyState } from '../kit/notices';
import { say, t } from '../kit/words';
import { Differences } from './Differences';
import type { Figures } from './improving';
import { TestsStanding } from './TestsStanding';
import { TokenPlot } from './TokenPlot';
import './trial.css';
import { useFigures, type GetVersions } from './use-trial';

function Figure({ name, value, note }: { name: string; value: Words; note: Words }): ReactElement {
  return (
    <div role="group" aria-label={name} className="figure">
      <span className="soft small">{name}</span>
      <strong className="number">{say(value)}</strong>
      <span className="soft small">{say(note)}</span>
    </div>
  );
}

function Headlines({ figures }: { figures: Figures }): ReactElement {
  return (
    <div className="figures">
      <Figure name={t('Lore tokens a turn')} value={tokensATurn(figures)} note={tokensInAll(figures)} />
      <Figure
        name={t('Entries gained and lost')}
        value={entriesMoved(figures)}
        note={entriesSilenced(figures)}
      />
      <Figure
        name={t('Turns that miss the prompt cache')}
        value={cacheBreakShares(figures)}
        note={t('The lore ahead of the chat changed')}
      />
    </div>
  );
}

export function NoChats(): ReactElement {
  return (
    <EmptyState icon={MessagesSquare} title={t('No chat to replay')}>
      <p>{t('Choose one that has messages, import one from your app, or write one in Test.')}</p>
    </EmptyState>
  );
}

interface ReportProps {
  bookId: Id;
  getVersions: GetVersions;
  /** The newer version is the present one, so its entries and turns can be opened. */
  isPast?: boolean;
}

/** Two versions of a book on its chosen chats and its saved tests. It fills a flex column. */
export function Report({ bookId, getVersions, isPast = false }: ReportProps): ReactElement {
  const job = useFigures(bookId, getVersions);
  const { value: figures, stale, cancelled, cause } = job;
  return (
    <>
      <div className="report stack" tabIndex={0}>
        <TestsStanding
          ids={{ bookId }}
          getVersions={getVersions}
          isPast={isPast}
          whenNone={t('No saved test guards this book yet.')}
        />
        {figures ? (
          <div className="report-figures stack" aria-busy={stale}>
            <Headlines figures={figures} />
            <TokenPlot turns={figures.turns} />
            <Differences bookId={bookId} figures={figures} opens={isPast} />
          </div>
        ) : cancelled || cause ? (
          <EmptyState title={t('The chats were not replayed')} />
        ) : stale ? (
          <EmptyState title={t('Comparing…')} />
        ) : (
          <NoChats />
        )}
      </div>
      <JobStatus
        job={job}
        doing={t('Replaying the chats')}
        whenFailed={t('Replaying the chats failed.')}
        whenCancelled={figures && t('This is the replay from before your last edits.')}
      />
    </>
  );
}
