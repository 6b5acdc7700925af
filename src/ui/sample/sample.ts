import { addRecords, makeChange, type Change } from '../../model/change';
import { newEntry, type Entry } from '../../model/entry';
import type { Folder } from '../../model/folder';
import type { Id, NewId } from '../../model/ids';
import { OPEN_SAMPLE } from './label';
import { ARRIVAL, KEEPER, SALTMERE, type SampleFolder } from './saltmere';

/** Adds the sample world, with its book, a card and a chat. `entryId` is the entry to show first: a near miss. */
export function sampleChange(
  newId: NewId,
  picture: Uint8Array,
): {
  change: Change;
  blobs: Map<Id, Uint8Array>;
  bookId: Id;
  entryId: Id | undefined;
} {
  const bookId = newId();
  const folders: Folder[] = [];
  const entries: Entry[] = [];
  const placed = (): { id: Id; bookId: Id; place: number } => ({
    id: newId(),
    bookId,
    place: folders.length + entries.length,
  });

  function add(contents: SampleFolder, folderId?: Id): void {
    for (const entry of contents.entries ?? []) entries.push(newEntry({ ...entry, ...placed(), folderId }));
    for (const inner of contents.folders ?? []) {
      const folder = { ...placed(), parentId: folderId, name: inner.name, off: inner.off };
      folders.push(folder);
      add(inner, folder.id);
    }
  }
  add(SALTMERE);

  const description = 'A harbour town with something on its conscience. Change anything: it is yours.';
  const world = { id: newId(), name: 'Saltmere', primaryBookId: bookId, isSample: true };
  const character = { ...KEEPER, id: newId(), pictureId: newId() };
  const chat = { id: newId(), name: 'Arrival at dusk', bookId, worldId: world.id, characterId: character.id };
  const change = makeChange(OPEN_SAMPLE, [
    addRecords('books', [
      { id: bookId, name: SALTMERE.name, description, revision: 0, scanDepth: 2, recursiveScanning: true },
    ]),
    addRecords('folders', folders),
    addRecords('entries', entries),
    addRecords('worlds', [world]),
    addRecords('characters', [character]),
    addRecords('bindings', [
      { id: newId(), bookId, scope: 'world', targetId: world.id, enabled: true },
      { id: newId(), bookId, scope: 'character', targetId: character.id, enabled: true },
    ]),
    addRecords('chats', [chat]),
    addRecords(
      'messages',
      ARRIVAL.map((message, place) => ({ ...message, id: newId(), chatId: chat.id, place })),
    ),
  ]);
  const blobs = new Map([[character.pictureId, picture]]);
  return { change, blobs, bookId, entryId: entries.find(({ selective }) => selective)?.id };
}
