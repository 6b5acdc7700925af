import { ChevronRight } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import {
  PROBLEM_CODES,
  PROBLEM_KINDS,
  problemName,
  type Problem,
  type ProblemCode,
} from '../../analysis/problems/problem';
import type { Id } from '../../model/ids';
import { numeral } from '../../model/words/message';
import { HelpButton } from '../help/HelpButton';
import { problemTopic } from '../help/topics';
import { Button } from '../kit/Button';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { TrialButton } from '../trial/show-trial';
import { fixProblems, ignoreCode, showFixesTrial, stopIgnoring } from './problem-actions';
import { CardTextLink, EntryLinks, ProblemActions, ProblemApps, SeverityIcon } from './ProblemParts';

interface Kind {
  code: ProblemCode;
  problems: Problem[];
  isOpen: boolean;
}

interface ListProps {
  bookId: Id;
  /** The problems are ones that the author has ignored. */
  areIgnored: boolean;
}

function KindRow({
  bookId,
  areIgnored,
  kind,
  onToggle,
}: ListProps & { kind: Kind; onToggle: () => void }): ReactElement {
  const editor = useEditor();
  const { code, problems, isOpen } = kind;
  const { title, help } = PROBLEM_KINDS[code];
  const fixable = problems.filter(({ fix }) => fix);
  return (
    <div className="problem-kind row">
      <button
        type="button"
        className="problem-kind-head row grow"
        aria-expanded={isOpen}
        title={t('{help} ({code})', { help, code })}
        onClick={onToggle}
      >
        <ChevronRight />
        <strong>{say(title)}</strong> <span className="soft number">{say(numeral(problems.length))}</span>{' '}
        <span className="problem-help soft">{say(help)}</span>
      </button>
      {!areIgnored && fixable.length > 1 && (
        <Button
          look="quiet"
          aria-label={t('Fix {count, number}: {title}', { count: fixable.length, title })}
          onPress={() => fixProblems(editor, bookId, fixable)}
        >
          {t('Fix {count, number}', { count: fixable.length })}
        </Button>
      )}
      {!areIgnored && fixable.length > 1 && (
        <TrialButton onPress={() => showFixesTrial(editor, bookId, fixable)} />
      )}
      {areIgnored ? (
        <Button
          look="quiet"
          aria-label={t('Show all again: {title}', { title })}
          onPress={() => stopIgnoring(editor, bookId, problems)}
        >
          {t('Show all again')}
        </Button>
      ) : (
        <Button
          look="quiet"
          aria-label={t('Ignore this kind: {title}', { title })}
          onPress={() => ignoreCode(editor, bookId, code)}
        >
          {t('Ignore this kind')}
        </Button>
      )}
      <HelpButton look="icon" address={problemTopic(code)} topic={title} />
    </div>
  );
}

function ProblemRow({ bookId, areIgnored, problem }: ListProps & { problem: Problem }): ReactElement {
  const editor = useEditor();
  const { culpritIds = [], entryIds } = problem;
  return (
    <div className="problem">
      <SeverityIcon severity={problem.severity} />
      <div className="problem-text">
        {problem.cardText && <CardTextLink {...problem.cardText} />}
        <EntryLinks
          bookId={bookId}
          ids={culpritIds.length > 0 ? [...new Set([...culpritIds, ...entryIds])] : entryIds}
        />
        <div>
          {say(problem.message)} <ProblemApps problem={problem} />
        </div>
      </div>
      {areIgnored ? (
        <div className="problem-actions">
          <Button onPress={() => stopIgnoring(editor, bookId, [problem])}>{t('Show again')}</Button>
        </div>
      ) : (
        <ProblemActions bookId={bookId} problem={problem} look="plain" />
      )}
    </div>
  );
}

/** A kind with more starts folded, so that it does not bury the others. */
const MOST_UNFOLDED = 12;

export function ProblemList({
  problems,
  ...list
}: ListProps & { problems: readonly Problem[] }): ReactElement {
  const [chosen, setChosen] = useState<Partial<Record<ProblemCode, boolean>>>({});
  const rows = useMemo(
    () =>
      PROBLEM_CODES.flatMap((code): (Kind | Problem)[] => {
        const own = problems.filter((problem) => problem.code === code);
        const isOpen = chosen[code] ?? (own.length <= MOST_UNFOLDED || own.length === problems.length);
        return own.length === 0 ? [] : [{ code, problems: own, isOpen }, ...(isOpen ? own : [])];
      }),
    [problems, chosen],
  );
  return (
    <VirtualList label={list.areIgnored ? t('Ignored problems') : t('Problems')} items={rows} rowHeight={50}>
      {(row) =>
        'problems' in row ? (
          <KindRow
            key={row.code}
            {...list}
            kind={row}
            onToggle={() => setChosen({ ...chosen, [row.code]: !row.isOpen })}
          />
        ) : (
          <ProblemRow key={problemName(row)} {...list} problem={row} />
        )
      }
    </VirtualList>
  );
}
