import { useMemo, type ReactElement } from 'react';
import type { CauseTotal, Gaps, Listing } from '../../analysis/gaps/gaps';
import { FEWEST_TURNS, type TokenCause } from '../../analysis/gaps/spending';
import type { Id } from '../../model/ids';
import { m, numeral, type Message } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Fold } from '../kit/Fold';
import { JobStatus } from '../kit/JobStatus';
import { EmptyState } from '../kit/notices';
import { say, t } from '../kit/words';
import { useEditor, useEditorStore } from '../store/use-editor';
import { useCancellable } from '../store/use-job';
import { aboutGaps, hiddenNamesStore } from './about-gaps';
import { EntryLink, FindingRow, GapList, NameRow, RepeatRow } from './GapRows';
import './gaps.css';

const CAUSE_LABELS: Record<TokenCause, Message> = {
  always: m('Always active'),
  'common-key': m('A common key'),
  recursion: m('Woken by other entries'),
  kept: m('Kept from an earlier turn'),
  key: m('Other keys'),
};

interface FindingsProps<Row> {
  title: string;
  listing: Listing<Row>;
  startsOpen?: boolean;
  /** Something to put under the list. */
  footer?: ReactElement | false;
  children: (row: Row) => ReactElement;
}

function Findings<Row>({ title, listing, startsOpen, footer, children }: FindingsProps<Row>): ReactElement {
  return (
    <Fold title={title} summary={say(numeral(listing.count))} startsOpen={startsOpen}>
      {listing.count === 0 ? (
        <p className="soft">{t('None found.')}</p>
      ) : (
        <GapList label={title} listing={listing}>
          {children}
        </GapList>
      )}
      {footer}
    </Fold>
  );
}

function Names({
  bookId,
  names,
  isStale,
}: {
  bookId: Id;
  names: Gaps['names'];
  isStale: boolean;
}): ReactElement {
  const editor = useEditor();
  const hidden = useEditorStore(hiddenNamesStore, (all) => all[bookId]) ?? [];
  const setHidden = (list: string[]): void => hiddenNamesStore(editor).setState({ [bookId]: list });
  const rows = names.rows.filter(({ name }) => !hidden.includes(name));
  const hiddenCount = names.rows.length - rows.length;
  return (
    <Findings
      title={t('Names with no entry')}
      listing={{ rows, count: names.count - hiddenCount }}
      startsOpen
      footer={
        hiddenCount > 0 && (
          <Button look="link" className="gap-more" onPress={() => setHidden([])}>
            {t('Show {count, plural, one {# hidden name} other {# hidden names}}', { count: hiddenCount })}
          </Button>
        )
      }
    >
      {(row) => (
        <NameRow key={row.name} row={row} isStale={isStale} onHide={() => setHidden([...hidden, row.name])} />
      )}
    </Findings>
  );
}

function Causes({ causes, turnCount }: { causes: readonly CauseTotal[]; turnCount: number }): ReactElement {
  const total = causes.reduce((sum, { tokens }) => sum + tokens, 0);
  const perTurn = (tokens: number): string =>
    t('{count, plural, one {# token} other {# tokens}} a turn', {
      count: Number((tokens / turnCount).toFixed(tokens < turnCount ? 2 : 0)),
    });
  return (
    <Fold title={t('Tokens by cause')} summary={perTurn(total)} startsOpen>
      {causes.length === 0 && <p className="soft">{t('Nothing of this book fires in these chats.')}</p>}
      <div className="gap-causes">
        {causes.map(({ cause, tokens, expenses }) => (
          <Fold
            key={cause}
            title={say(CAUSE_LABELS[cause])}
            summary={t('{amount} ({share, number, percent})', {
              amount: perTurn(tokens),
              share: tokens / total,
            })}
          >
            <GapList label={say(CAUSE_LABELS[cause])} listing={expenses}>
              {(expense) => (
                <li key={`${expense.id} ${expense.key}`}>
                  <div className="gap-text">
                    <EntryLink entry={expense} />{' '}
                    {expense.key !== undefined && (
                      <span className="soft">
                        {t('“{key}”, on {count, plural, one {# turn} other {# turns}}', {
                          key: expense.key,
                          count: expense.turns,
                        })}
                      </span>
                    )}
                  </div>
                  <span className="soft small number">{perTurn(expense.tokens)}</span>
                </li>
              )}
            </GapList>
          </Fold>
        ))}
      </div>
    </Fold>
  );
}

function GapsReport({ bookId, gaps, isStale }: { bookId: Id; gaps: Gaps; isStale: boolean }): ReactElement {
  const { turnCount, names, never, always, repeats, causes } = gaps;
  return (
    <div className="gaps" aria-busy={isStale}>
      {turnCount > 0 ? (
        <Causes causes={causes} turnCount={turnCount} />
      ) : (
        <p className="gaps-advice soft">{t('Choose a chat to see what fires and what it costs.')}</p>
      )}
      <Names bookId={bookId} names={names} isStale={isStale} />
      {turnCount >= FEWEST_TURNS && (
        <Findings title={t('Fired nearly always')} listing={always}>
          {(row) => <FindingRow key={row.id} row={row} isStale={isStale} />}
        </Findings>
      )}
      {turnCount > 0 && (
        <Findings title={t('Never fired')} listing={never}>
          {(row) => <FindingRow key={row.id} row={row} isStale={isStale} />}
        </Findings>
      )}
      <Findings title={t('Told twice')} listing={repeats}>
        {(row) => <RepeatRow key={row.entries.map(({ id }) => id).join()} row={row} />}
      </Findings>
    </div>
  );
}

/** What the book lacks, and what it spends for nothing. */
export function GapsSection({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const job = useCancellable(useMemo(() => aboutGaps(editor, bookId), [editor, bookId]));
  const { value: gaps, stale, cancelled, cause } = job;
  const hasStopped = cancelled === true || cause !== undefined;
  return (
    <>
      {gaps ? (
        <GapsReport bookId={bookId} gaps={gaps} isStale={stale === true || hasStopped} />
      ) : (
        <EmptyState title={hasStopped ? t('The chats were not replayed') : t('Looking for gaps…')} />
      )}
      <JobStatus
        job={job}
        doing={t('Looking for gaps…')}
        whenFailed={t('Replaying the chats failed.')}
        whenCancelled={gaps && t('This is the replay from before your last edits.')}
      />
    </>
  );
}
