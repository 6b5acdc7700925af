import { useMemo, type ReactElement } from 'react';
import type { Hit } from '../../analysis/find/find';
import type { RecordHits } from '../../analysis/find/replace';
import { ticksOf } from '../../analysis/find/ticks';
import type { Editor } from '../../editor/editor';
import { navigationStore, openEntry } from '../../editor/navigation';
import { openCard } from '../../editor/open-card';
import { bookTitle } from '../../model/book';
import { cardTextId } from '../../model/character-fields';
import { fieldLabel, recordKind, searchedTexts, type WrittenRecord } from '../../model/record-kinds';
import { showOwner } from '../books/OwnerDialog';
import { focusContent } from '../store/reveal';
import { Button } from '../kit/Button';
import { Checkbox } from '../kit/inputs';
import { VirtualList } from '../kit/VirtualList';
import { say, t } from '../kit/words';
import { useBook } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { findStore, setTicks } from './find-state';

const BEFORE = 36;
const AFTER = 70;
const LONGEST_MATCH = 120;

/** On one line, and without the half of a character that a cut may leave. */
function piece(text: string, from: number, to: number): string {
  return text
    .slice(Math.max(0, from), to)
    .replace(/^[\udc00-\udfff]|[\ud800-\udbff]$/g, '')
    .replace(/[\r\n]+/g, ' ↵ ');
}

function openingOf(text: string): string {
  return piece(text, 0, LONGEST_MATCH) + (text.length > LONGEST_MATCH ? '…' : '');
}

function HitInContext({
  record,
  hit,
  replacing,
}: {
  record: WrittenRecord;
  hit: Hit;
  replacing: boolean;
}): ReactElement {
  const { field, item, from, to, insert } = hit;
  const text = searchedTexts(record, field)[item] ?? '';
  const match = openingOf(text.slice(from, to));
  return (
    <span className="word-diff grow">
      {from > BEFORE && '…'}
      {piece(text, from - BEFORE, from)}
      {replacing ? <del>{match}</del> : <mark>{match}</mark>}
      {replacing && <ins>{openingOf(insert)}</ins>}
      {piece(text, to, to + AFTER)}
      {to + AFTER < text.length && '…'}
    </span>
  );
}

/** Opens the record at its first hit in a long text. An entry leaves the hits in view, even if it is in another book. */
function showRecord(editor: Editor, { table, record, hits }: RecordHits): void {
  const hit = hits.find(({ field }) => recordKind(table).searched.content.includes(field));
  if ('bookId' in record) {
    openEntry(editor, record);
    navigationStore(editor).setState({ view: 'find' });
    if (hit) focusContent(editor, record.id, hit);
  } else if (table === 'characters') {
    openCard(editor, record.id);
    if (hit) focusContent(editor, cardTextId(record.id, hit), hit);
  } else showOwner(editor, { kind: 'persona', id: record.id });
}

function useTicks(found: RecordHits): boolean[] {
  const known = useEditorStore(findStore, ({ ticks }) => ticks.get(found.record.id));
  return useMemo(() => ticksOf(found, known), [found, known]);
}

function RecordHeading({ found }: { found: RecordHits }): ReactElement {
  const editor = useEditor();
  const { table, record, hits } = found;
  const ticks = useTicks(found);
  const inLibrary = useEditorStore(findStore, ({ scope }) => scope === 'library');
  const book = useBook('bookId' in record ? record.bookId : undefined, (book) => say(bookTitle(book)));
  const title = say(recordKind(table).title(record));
  return (
    <div className="hit-entry row">
      <Checkbox
        aria-label={t('All hits in {entry}', { entry: title })}
        checked={!ticks.includes(false)}
        ref={(box) => {
          if (box) box.indeterminate = ticks.includes(true) && ticks.includes(false);
        }}
        onChange={(ticked) =>
          setTicks(
            editor,
            found,
            hits.map(() => ticked),
          )
        }
      />
      <Button look="link" onPress={() => showRecord(editor, found)}>
        <span className="truncate">{title}</span>
      </Button>
      {inLibrary && <span className="soft small truncate">{book}</span>}
    </div>
  );
}

function HitRow({ found, place }: { found: RecordHits; place: number }): ReactElement | undefined {
  const editor = useEditor();
  const { table, record, hits } = found;
  const ticks = useTicks(found);
  const hit = hits[place];
  if (!hit) return undefined;
  const isTicked = ticks[place] === true;
  return (
    <div className="hit">
      <Checkbox checked={isTicked} onChange={(ticked) => setTicks(editor, found, ticks.with(place, ticked))}>
        <span className="hit-field soft small">{say(fieldLabel(table, hit.field))}</span>{' '}
        <HitInContext record={record} hit={hit} replacing={isTicked && hit.insert !== ''} />
      </Checkbox>
    </div>
  );
}

export function HitList({ found }: { found: readonly RecordHits[] }): ReactElement {
  const rows = useMemo(() => {
    const all: { of: RecordHits; place?: number }[] = [];
    for (const of of found) {
      all.push({ of });
      for (let place = 0; place < of.hits.length; place++) all.push({ of, place });
    }
    return all;
  }, [found]);
  return (
    <VirtualList label={t('Hits')} items={rows} rowHeight={26}>
      {({ of, place }) =>
        place === undefined ? <RecordHeading found={of} /> : <HitRow found={of} place={place} />
      }
    </VirtualList>
  );
}
