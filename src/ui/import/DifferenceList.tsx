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
import { m, numeral, type Message } from '../../model/words/message';
import { SETTING_LABELS } from '../../model/book';
import { Chip, type Tone } from '../kit/Chip';
import { Checkbox } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { VirtualList } from '../kit/VirtualList';
import { WordDiff } from '../kit/WordDiff';
import { say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useContents } from '../store/use-book';
import { useEditor } from '../store/use-editor';

const KINDS: Record<Difference['kind'], [Message, Tone]> = {
  added: [m('Added'), 'good'],
  changed: [m('Changed'), 'warn'],
  settings: [m('Changed'), 'warn'],
  removed: [m('Removed'), 'bad'],
};

const GROUPS = ['added', 'changed', 'removed', 'surely', 'perhaps'] as const;
type Group = (typeof GROUPS)[number];

/** Why a difference starts unticked. */
function undoingText({ kind, undoes }: Difference): string {
  if (undoes === 'perhaps')
    return kind === 'added' ? t('You may have deleted it') : t('You may have changed it');
  if (kind === 'added') return t('You deleted it or moved it out');
  return kind === 'removed' ? t('You added or changed it') : t('Undoes your change');
}

function settingText(value: Book[UpdatedSetting]): string {
  return typeof value === 'boolean' ? (value ? t('Yes') : t('No')) : String(value ?? '');
}

type Line = [label: string, before: string, after: string];

function lines(difference: Difference): Line[] {
  if (difference.kind === 'settings') {
    const { before, after, settings } = difference;
    return settings.map((name) => [
      say(SETTING_LABELS[name]),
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
  const path = (names: string[]): string => names.join(' / ') || t('Top level');
  return fields.map(line).concat(moved ? [[t('Folder'), path(moved.from), path(moved.to)]] : []);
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
      ? t('The book’s settings')
      : say(entryTitle('before' in difference ? difference.before : difference.after));
  return (
    <div className="import-entry">
      <Checkbox checked={accepted} onChange={onChange}>
        <Chip tone={tone}>{say(word)}</Chip> <strong className="truncate">{title}</strong>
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
function groupOf({ kind, undoes }: Difference): Group {
  return undoes ?? (kind === 'settings' ? 'changed' : kind);
}

function groupLabel(group: Group, taken: number, count: number): string {
  const share =
    taken > 0 && taken < count ? m('{taken, number} of {count, number}', { taken, count }) : numeral(count);
  switch (group) {
    case 'added':
      return t('{share} added', { share });
    case 'changed':
      return t('{share} changed', { share });
    case 'removed':
      return t('{share} removed', { share });
    case 'surely':
      return t('{share} that would undo your work', { share });
    case 'perhaps':
      return t('{share} that might undo your work', { share });
  }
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
        {GROUPS.map((group) => {
          const some = differences.filter((difference) => groupOf(difference) === group);
          const taken = some.filter((difference) => isAccepted(difference, choices)).length;
          return (
            some.length > 0 && (
              <Checkbox
                key={group}
                checked={taken === some.length}
                onChange={(accepted) => accept(some, accepted)}
              >
                {groupLabel(group, taken, some.length)}
              </Checkbox>
            )
          );
        })}
        <span className="grow" />
        <span className="soft">{t('{count, number} unchanged', { count: unchanged })}</span>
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
    <EmptyState title={say(cause) ?? t('Comparing…')} />
  );
}
