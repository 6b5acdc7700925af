import { CircleCheck } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import {
  compareBooks,
  isAccepted,
  type Choices,
  type Difference,
  type UpdatedSetting,
} from '../../analysis/book-update';
import { library, loadBook } from '../../editor/workspace';
import type { DraftBook } from '../../formats/draft';
import type { Book, BookContents } from '../../model/book';
import { entryTitle } from '../../model/entry';
import { ENTRY_FIELDS, type EntryField } from '../../model/entry-fields';
import { valueText } from '../../model/field-values';
import type { Id } from '../../model/ids';
import type { OwnWork } from '../../model/own-work';
import { formatCount } from '../../model/wording';
import { SETTING_LABELS } from '../books/labels';
import { Chip, type Tone } from '../kit/Chip';
import { Checkbox } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { WordDiff } from '../kit/WordDiff';
import { say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useContents } from '../store/use-book';
import { useEditor } from '../store/use-editor';

const KINDS: Record<Difference['kind'], [string, Tone]> = {
  added: ['Added', 'good'],
  changed: ['Changed', 'warn'],
  settings: ['Changed', 'warn'],
  removed: ['Removed', 'bad'],
};

const UNDOING_GROUPS = { surely: 'that would undo your work', perhaps: 'that might undo your work' };

/** Why a difference starts unticked. */
function undoingText({ kind, undoes }: Difference): string {
  if (undoes === 'perhaps') return kind === 'added' ? 'You may have deleted it' : 'You may have changed it';
  if (kind === 'added') return 'You deleted it or moved it out';
  return kind === 'removed' ? 'You added or changed it' : 'Undoes your change';
}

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
    say(ENTRY_FIELDS[field].label),
    before ? say(valueText(field, before[field])) : '',
    after ? say(valueText(field, after[field])) : '',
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
      : say(entryTitle('before' in difference ? difference.before : difference.after));
  return (
    <div className="import-entry">
      <Checkbox checked={accepted} onChange={onChange}>
        <Chip tone={tone}>{word}</Chip> <strong className="truncate">{title}</strong>
        {difference.undoes && <span className="soft"> {undoingText(difference)}</span>}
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
  incoming: DraftBook;
  intoId: Id;
  choices?: Choices;
  onChoose: (choices: Choices) => void;
}

/** What undoes the author's work has ticks of its own, so that accepting all of a kind never takes it along. */
function groupOf({ kind, undoes }: Difference): string {
  return undoes ? UNDOING_GROUPS[undoes] : KINDS[kind][0].toLowerCase();
}

function Differences({
  current,
  own,
  incoming,
  choices,
  onChoose,
}: DifferenceListProps & { current: BookContents; own: OwnWork }): ReactElement {
  const { differences, unchanged } = useMemo(
    () => compareBooks(current, incoming, own),
    [current, incoming, own],
  );
  if (differences.length === 0) {
    return (
      <EmptyState icon={CircleCheck} title={t('No differences')}>
        <p>{t('The book already says all that this file says.')}</p>
      </EmptyState>
    );
  }
  function accept(some: readonly Difference[], accepted: boolean): void {
    const next = new Map(choices);
    for (const { id } of some) next.set(id, accepted);
    onChoose(next);
  }
  return (
    <>
      <div role="group" aria-label={t('Accept')} className="row wrap import-bar">
        <span className="soft">{t('Accept')}</span>
        {['added', 'changed', 'removed', ...Object.values(UNDOING_GROUPS)].map((group) => {
          const some = differences.filter((difference) => groupOf(difference) === group);
          const taken = some.filter((difference) => isAccepted(difference, choices)).length;
          return (
            some.length > 0 && (
              <Checkbox
                key={group}
                checked={taken === some.length}
                onChange={(accepted) => accept(some, accepted)}
              >
                {taken > 0 && taken < some.length && `${formatCount(taken)} of `}
                {formatCount(some.length)} {group}
              </Checkbox>
            )
          );
        })}
        <span className="grow" />
        <span className="soft">{formatCount(unchanged)} unchanged</span>
      </div>
      <VirtualList label={t('Differences')} items={differences} rowHeight={90}>
        {(difference) => (
          <DifferenceRow
            difference={difference}
            accepted={isAccepted(difference, choices)}
            onChange={(accepted) => accept([difference], accepted)}
          />
        )}
      </VirtualList>
    </>
  );
}

/** What an update would do to a book, each difference to accept or skip. */
export function DifferenceList(props: DifferenceListProps): ReactElement {
  const editor = useEditor();
  const { intoId, incoming } = props;
  const current = useContents(intoId);
  const { value: own, cause } = useAnswer(async () => {
    await loadBook(editor, intoId);
    return library(editor).query('ownWork', intoId, incoming.book.source?.format);
  }, intoId);
  return current && own ? (
    <Differences {...props} current={current} own={own} />
  ) : (
    <EmptyState title={cause ?? 'Comparing…'} />
  );
}
