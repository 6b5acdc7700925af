import { CircleCheck } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import { compareBooks, type Difference, type UpdatedSetting } from '../../analysis/book-update';
import type { Book, BookContents } from '../../model/book';
import { entryTitle } from '../../model/entry';
import { ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { valueText } from '../../model/field-values';
import type { Id } from '../../model/ids';
import { formatCount } from '../../model/wording';

import { SETTING_LABELS } from '../books/labels';
import { Chip, type Tone } from '../kit/Chip';
import { Checkbox } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { WordDiff } from '../kit/WordDiff';
import { useContents } from '../store/open-book';
import { useAnswer } from '../store/use-answer';
import { loadBook } from '../store/workspace';

const KINDS: Record<Difference['kind'], [string, Tone]> = {
  added: ['Added', 'good'],
  changed: ['Changed', 'warn'],
  settings: ['Changed', 'warn'],
  removed: ['Removed', 'bad'],
};

function settingText(value: Book[UpdatedSetting]): string {
  return typeof value === 'boolean' ? (value ? 'Yes' : 'No') : String(value ?? '');
}

type Line = [label: string, before: string, after: string];

function lines(difference: Difference): Line[] {
  if (difference.kind === 'settings') {
    const { before, after, settings } = difference;
    return settings.map((name) => [
      SETTING_LABELS[name],
      settingText(before[name]),
      settingText(after[name]),
    ]);
  }
  const before = 'before' in difference ? difference.before : undefined;
  const after = 'after' in difference ? difference.after : undefined;
  const line = (field: EntryField): Line => [
    ENTRY_FIELDS[field].label,
    before ? valueText(field, before[field]) : '',
    after ? valueText(field, after[field]) : '',
  ];
  if (difference.kind !== 'changed')
    return [line('keys'), line('content')].filter(([, from, to]) => from || to);
  const { fields, moved } = difference;
  const path = (names: string[]): string => names.join(' / ') || 'Top level';
  return fields.map(line).concat(moved ? [['Folder', path(moved.from), path(moved.to)]] : []);
}

function DifferenceRow({
  difference,
  accepted,
  onChange,
}: {
  difference: Difference;
  accepted: boolean;
  onChange: (accepted: boolean) => void;
}): ReactElement {
  const [word, tone] = KINDS[difference.kind];
  const title =
    difference.kind === 'settings'
      ? 'The book’s settings'
      : entryTitle('before' in difference ? difference.before : difference.after);
  return (
    <div className="import-entry">
      <Checkbox checked={accepted} onChange={onChange}>
        <Chip tone={tone}>{word}</Chip> <strong className="truncate">{title}</strong>
      </Checkbox>
      <dl className="import-difference">
        {lines(difference).map(([label, before, after]) => (
          <div key={label}>
            <dt className="soft">{label}</dt>
            <dd>
              <WordDiff brief before={before} after={after} />
            </dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

interface DifferenceListProps {
  incoming: BookContents;
  intoId: Id;
  skipped?: ReadonlySet<Id>;
  onSkip: (skipped: ReadonlySet<Id>) => void;
}

function Differences({
  current,
  incoming,
  skipped,
  onSkip,
}: DifferenceListProps & { current: BookContents }): ReactElement {
  const { differences, unchanged } = useMemo(() => compareBooks(current, incoming), [current, incoming]);
  if (differences.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title="No differences">
        <p>The book already says all that this file says.</p>
      </EmptyState>
    );
  }
  function accept(some: readonly Difference[], accepted: boolean): void {
    const next = new Set(skipped);
    for (const { id } of some) {
      if (accepted) next.delete(id);
      else next.add(id);
    }
    onSkip(next);
  }
  return (
    <>
      <div role="group" aria-label="Accept" className="row wrap import-bar">
        <span className="soft">Accept</span>
        {['Added', 'Changed', 'Removed'].map((word) => {
          const some = differences.filter(({ kind }) => KINDS[kind][0] === word);
          const taken = some.filter(({ id }) => !skipped?.has(id)).length;
          return (
            some.length > 0 && (
              <Checkbox
                key={word}
                checked={taken === some.length}
                onChange={(accepted) => accept(some, accepted)}
              >
                {taken > 0 && taken < some.length && `${formatCount(taken)} of `}
                {formatCount(some.length)} {word.toLowerCase()}
              </Checkbox>
            )
          );
        })}
        <span className="grow" />
        <span className="soft">{formatCount(unchanged)} unchanged</span>
      </div>
      <VirtualList label="Differences" items={differences} rowHeight={90}>
        {(difference) => (
          <DifferenceRow
            difference={difference}
            accepted={!skipped?.has(difference.id)}
            onChange={(accepted) => accept([difference], accepted)}
          />
        )}
      </VirtualList>
    </>
  );
}

/** What an update would do to a book, each difference to accept or skip. */
export function DifferenceList(props: DifferenceListProps): ReactElement {
  const { intoId } = props;
  const current = useContents(intoId);
  const { cause } = useAnswer(() => loadBook(intoId), intoId);
  return current ? (
    <Differences {...props} current={current} />
  ) : (
    <EmptyState title={cause ?? 'Comparing…'} />
  );
}
