import { useMemo, type ReactElement } from 'react';
import { searchedTexts, type Hit } from '../../analysis/find/find';
import type { EntryHits } from '../../analysis/find/replace';
import { ticksOf } from '../../analysis/find/ticks';
import type { Editor } from '../../editor/editor';
import { navigationStore, openEntry } from '../../editor/navigation';
import { bookTitle } from '../../model/book';
import { entryTitle, type Entry } from '../../model/entry';
import { ENTRY_FIELDS } from '../../model/entry-fields';
import { focusContent } from '../editor/reveal';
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
  entry,
  hit,
  replacing,
}: {
  entry: Entry;
  hit: Hit;
  replacing: boolean;
}): ReactElement {
  const { field, item, from, to, insert } = hit;
  const text = searchedTexts(entry, field)[item] ?? '';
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

/** Shows the entry in the editor, and keeps the hits in view even if it is in another book. */
function showEntry(editor: Editor, { entry, hits }: EntryHits, place: number): void {
  const hit = hits[place];
  openEntry(editor, entry);
  navigationStore(editor).setState({ view: 'find' });
  if (hit?.field === 'content') focusContent(editor, entry.id, hit);
}

function useTicks(found: EntryHits): boolean[] {
  const known = useEditorStore(findStore, ({ ticks }) => ticks.get(found.entry.id));
  return useMemo(() => ticksOf(found, known), [found, known]);
}

function EntryHeading({ found }: { found: EntryHits }): ReactElement {
  const editor = useEditor();
  const { entry, hits } = found;
  const ticks = useTicks(found);
  const inLibrary = useEditorStore(findStore, ({ scope }) => scope === 'library');
  const book = useBook(entry.bookId, (book) => say(bookTitle(book)));
  const title = say(entryTitle(entry));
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
      <Button
        look="link"
        onPress={() =>
          showEntry(
            editor,
            found,
            hits.findIndex(({ field }) => field === 'content'),
          )
        }
      >
        <span className="truncate">{title}</span>
      </Button>
      {inLibrary && <span className="soft small truncate">{book}</span>}
    </div>
  );
}

function HitRow({ found, place }: { found: EntryHits; place: number }): ReactElement | undefined {
  const editor = useEditor();
  const { entry, hits } = found;
  const ticks = useTicks(found);
  const hit = hits[place];
  if (!hit) return undefined;
  const isTicked = ticks[place] === true;
  return (
    <div className="hit">
      <Checkbox checked={isTicked} onChange={(ticked) => setTicks(editor, found, ticks.with(place, ticked))}>
        <span className="hit-field soft small">{say(ENTRY_FIELDS[hit.field].label)}</span>{' '}
        <HitInContext entry={entry} hit={hit} replacing={isTicked && hit.insert !== ''} />
      </Checkbox>
    </div>
  );
}

export function HitList({ found }: { found: readonly EntryHits[] }): ReactElement {
  const rows = useMemo(() => {
    const all: { of: EntryHits; place?: number }[] = [];
    for (const of of found) {
      all.push({ of });
      for (let place = 0; place < of.hits.length; place++) all.push({ of, place });
    }
    return all;
  }, [found]);
  return (
    <VirtualList label={t('Hits')} items={rows} rowHeight={26}>
      {({ of, place }) =>
        place === undefined ? <EntryHeading found={of} /> : <HitRow found={of} place={place} />
      }
    </VirtualList>
  );
}
