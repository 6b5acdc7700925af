import { Book, FileText, Folder, List, TextSearch, type LucideIcon, UserRound } from 'lucide-react';
import { bestFits, fitFor, looseForm, WORST_FIT, type Fit } from '../../analysis/name-search';
import { moveFocus, type FocusPlace } from '../../editor/command';
import type { Editor } from '../../editor/editor';
import { navigationStore, openBook, openEntry, openFolder, openView } from '../../editor/navigation';
import { openContents, selectedEntries, shownFolder } from '../../editor/open-book';
import { openCard } from '../../editor/open-card';
import { withoutStandIn } from '../../editor/stand-in-book';
import { workspaceStore } from '../../editor/workspace';
import type { SearchHit } from '../../library/database/search';
import { characterTitle } from '../../model/character-fields';
import { bookTitle } from '../../model/book';
import { entryTitle, type Entry } from '../../model/entry';
import { folderTitle } from '../../model/folder';
import type { Id } from '../../model/ids';
import type { Message, Words } from '../../model/words/message';
import { entriesName } from '../entries/entry-actions';
import { SELECTION_COMMANDS } from '../entries/entry-commands';
import { findEverywhere } from '../find/find-state';
import { OPEN_FOLDER_COMMANDS } from '../folders/folder-commands';
import { asMenuAction, type Command, type CommandGroup } from '../kit/command';
import { bookOptions } from '../kit/record-options';
import { say, t } from '../kit/words';

/** One line of the palette. */
export interface Offer {
  label: string;
  icon?: LucideIcon;
  shortcut?: string;
  /** Where it is, or what it is. */
  detail?: string;
  snippet?: SearchHit['snippet'];
  entryId?: Id;
  /** The language of its words, where that is not the page's. */
  lang?: string;
  run: () => void;
}

/** A view of the open book, for the palette to go to. */
export interface OfferedView {
  id: string;
  label: Message;
  icon: LucideIcon;
}

interface OfferGroup {
  title: string;
  offers: Offer[];
}

const MOST_NAMED = 8;
const MOST_TEXT_HITS = 20;

function commandOffers(editor: Editor, groups: readonly CommandGroup[]): Offer[] {
  const folder = shownFolder(editor);
  const chosen = say(entriesName(selectedEntries(editor)));
  function subjectOf(command: Command): string | undefined {
    if (folder && OPEN_FOLDER_COMMANDS.includes(command))
      return t('Folder “{folder}”', { folder: folderTitle(folder) });
    return SELECTION_COMMANDS.includes(command) ? chosen : undefined;
  }
  return groups
    .flatMap(({ commands }) => commands)
    .map((command) => ({ ...asMenuAction(editor, command), detail: subjectOf(command) }))
    .filter(({ disabled }) => !disabled);
}

/** A jump takes the keyboard along. */
function jump(editor: Editor, place: FocusPlace, open: () => void): Offer['run'] {
  return () => {
    open();
    moveFocus(editor, place);
  };
}

function placeOffers(editor: Editor, views: readonly OfferedView[]): Offer[] {
  const books = bookOptions(withoutStandIn(workspaceStore(editor).getState()).books).map(
    ({ value, label }) => ({
      label,
      icon: Book,
      detail: t('Book'),
      run: jump(editor, 'table', () => openBook(editor, value)),
    }),
  );
  const cards = workspaceStore(editor)
    .getState()
    .characters.map((character) => ({
      label: say(characterTitle(character)),
      icon: UserRound,
      detail: t('Card'),
      run: jump(editor, 'view', () => openCard(editor, character.id)),
    }));
  const contents = openContents(editor);
  if (!contents) return [...books, ...cards];
  return [
    { label: t('All entries'), icon: List, run: jump(editor, 'table', () => openFolder(editor, undefined)) },
    ...views.map(({ id, label, icon }) => ({
      label: say(label),
      icon,
      run: jump(editor, 'view', () => openView(editor, id)),
    })),
    ...books,
    ...cards,
    ...contents.folders.map((folder) => ({
      label: say(folderTitle(folder)),
      icon: Folder,
      detail: t('Folder'),
      run: jump(editor, 'table', () => openFolder(editor, folder.id)),
    })),
  ];
}

function entryOffer(editor: Editor, id: Id, bookId: Id, title: Words): Offer {
  const book = workspaceStore(editor)
    .getState()
    .books.find((other) => other.id === bookId);
  const detail = book && say(bookTitle(book));
  return {
    label: say(title),
    icon: FileText,
    detail,
    entryId: id,
    run: jump(editor, 'title', () => openEntry(editor, { id, bookId })),
  };
}

const looseNames = new WeakMap<Entry, { title: string; keys: string }>();

/** A key fits less well than any title. */
function entryFit(entry: Entry, fit: Fit): number | undefined {
  let names = looseNames.get(entry);
  if (!names) {
    names = { title: looseForm(say(entryTitle(entry))), keys: looseForm(entry.keys.join(' ')) };
    looseNames.set(entry, names);
  }
  return fit(names.title) ?? (fit(names.keys) === undefined ? undefined : WORST_FIT + 1);
}

/** The entries of the books in memory, the open one first. */
function* loadedEntries(editor: Editor): Generator<Entry> {
  const { books, entries } = workspaceStore(editor).getState();
  const { bookId = '' } = navigationStore(editor).getState();
  for (const id of new Set([bookId, ...books.map((book) => book.id)])) yield* entries[id] ?? [];
}

/** What has the query in its name, with the group that fits best first. With no query, every command and some places. */
export function namedOffers(
  editor: Editor,
  query: string,
  commands: readonly CommandGroup[],
  views: readonly OfferedView[],
): OfferGroup[] {
  if (query === '') {
    return [
      { title: t('Commands'), offers: commandOffers(editor, commands) },
      { title: t('Go to'), offers: placeOffers(editor, views).slice(0, 3 * MOST_NAMED) },
    ];
  }
  const fit = fitFor(query);
  const best = (offers: Offer[]): { item: Offer; fit: number }[] =>
    bestFits(offers, ({ label }) => fit(looseForm(label)), MOST_NAMED);
  const commandFits = best(commandOffers(editor, commands));
  // Find and replace is a command too, and would be found twice.
  const otherViews = views.filter(({ id }) => id !== 'find');
  const entryFits = bestFits(loadedEntries(editor), (entry) => entryFit(entry, fit), MOST_NAMED).map(
    ({ item, fit }) => ({ fit, item: entryOffer(editor, item.id, item.bookId, say(entryTitle(item))) }),
  );
  return [
    { title: t('Commands'), fits: commandFits },
    { title: t('Go to'), fits: best(placeOffers(editor, otherViews)) },
    { title: t('Entries'), fits: entryFits },
  ]
    .filter(({ fits }) => fits.length > 0)
    .sort((a, b) => (a.fits[0]?.fit ?? 0) - (b.fits[0]?.fit ?? 0))
    .map(({ title, fits }) => ({ title, offers: fits.map(({ item }) => item) }));
}

const FIELD_ORDER: readonly SearchHit['field'][] = ['title', 'keys', 'content'];

/** The library's hits that are not on offer already, titles first, and a way to see them all. */
export function textOffers(
  editor: Editor,
  query: string,
  hits: readonly SearchHit[],
  offered: readonly OfferGroup[],
): Offer[] {
  const shown = new Set(offered.flatMap(({ offers }) => offers.map(({ entryId }) => entryId)));
  const rank = ({ entryId, field }: SearchHit): number | undefined =>
    shown.has(entryId) ? undefined : FIELD_ORDER.indexOf(field);
  const best = bestFits(hits, rank, MOST_TEXT_HITS).map(
    ({ item: { entryId, bookId, title, field, snippet } }) => ({
      ...entryOffer(editor, entryId, bookId, title),
      snippet: field === 'title' ? undefined : snippet,
    }),
  );
  const all = {
    label: t('List every hit for “{query}”', { query }),
    icon: TextSearch,
    run: () => findEverywhere(editor, query),
  };
  return hits.length > 0 ? [...best, all] : [];
}
