import { addRecords, editRecords, makeChange, removeRecords, type Change } from '../change';
import type { Release, Work } from '../release';
import { m } from '../words/message';
import { checkpointAddition, checkpointDeletion } from './history-changes';

/** Stores a release of the work as it is now, and gives its card the version. */
export function releaseAddition(
  { contents, card }: Work,
  made: Omit<Release, 'bookId' | 'characterId' | 'card'>,
): Change {
  const { id, version } = made;
  const release: Release = { ...made, ...(contents && { bookId: contents.book.id }) };
  if (card) {
    const { id: characterId, source, origin, linkedToBook, inApp, fileBases, ...fields } = card;
    Object.assign(release, { characterId, card: { ...fields, version } });
  }
  return {
    ...makeChange(m('Publish {version}', { version }), [
      editRecords('characters', card ? [card] : [], { version }),
      addRecords('releases', [release]),
    ]),
    history: contents && checkpointAddition(id, contents.book.id, version).history,
  };
}

/** It cannot be undone. */
export function releaseDeletion(release: Release): Change {
  return {
    ...makeChange(m('Delete a release'), [removeRecords('releases', [release])]),
    history: checkpointDeletion(release.id).history,
  };
}
