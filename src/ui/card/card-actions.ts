import { commit, commitEdit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { booksOfCard } from '../../editor/open-card';
import { loadBook, newId, workspaceStore } from '../../editor/workspace';
import { refuseLargeFile } from '../../formats/limits';
import { editRecords, makeChange } from '../../model/change';
import {
  cardTextId,
  cardTextLabel,
  CHARACTER_FIELDS,
  greetingsOf,
  greetingText,
  type CardField,
  type CardText,
} from '../../model/character-fields';
import { reorderGreetings } from '../../model/edits/greeting-changes';
import type { Id } from '../../model/ids';
import type { Character } from '../../model/scopes';
import { m, sentences, type Message } from '../../model/words/message';
import { focusContent } from '../store/reveal';
import { asPng } from '../export/picture-file';

/** As it now is, which may be newer than the one that was rendered. */
function characterNow(editor: Editor, id: Id): Character | undefined {
  return workspaceStore(editor)
    .getState()
    .characters.find((character) => character.id === id);
}

export function editCard<F extends CardField>(
  editor: Editor,
  id: Id,
  field: F,
  value: Character[F],
  typing = false,
): boolean {
  const character = characterNow(editor, id);
  const label = m('Edit “{field}”', { field: CHARACTER_FIELDS[field].label });
  return (
    character !== undefined &&
    commitEdit(editor, label, 'characters', character, { [field]: value }, { typing })
  );
}

export function typeInCard(editor: Editor, id: Id, place: CardText, text: string): boolean {
  const character = characterNow(editor, id);
  if (!character) return false;
  const { field, item } = place;
  const value = field === 'alternateGreetings' ? character[field]?.with(item, text) : text;
  const step = editRecords('characters', [character], { [field]: value });
  return commit(editor, makeChange(m('Edit “{field}”', { field: cardTextLabel(place) }), [step]), {
    typing: cardTextId(id, place),
  });
}

export function addGreeting(editor: Editor, id: Id): void {
  const character = characterNow(editor, id);
  if (!character) return;
  const alternateGreetings = [...(character.alternateGreetings ?? []), ''];
  if (commitEdit(editor, m('Add a greeting'), 'characters', character, { alternateGreetings }))
    focusContent(editor, cardTextId(id, greetingText(alternateGreetings.length)));
}

/** The entries of a book that other cards share are left alone, since their numbers count for those too. */
async function arrangeGreetings(
  editor: Editor,
  id: Id,
  words: { label: Message; done: Message },
  arrange: (numbers: number[]) => number[],
): Promise<void> {
  const { bindings } = workspaceStore(editor).getState();
  const isShared = (bookId: Id): boolean =>
    bindings.some(
      (binding) => binding.bookId === bookId && binding.scope === 'character' && binding.targetId !== id,
    );
  const bookIds = booksOfCard({ bindings }, id).filter((bookId) => !isShared(bookId));
  await Promise.all(bookIds.map((bookId) => loadBook(editor, bookId)));
  const character = characterNow(editor, id);
  if (!character) return;
  const entries = bookIds.flatMap((bookId) => workspaceStore(editor).getState().entries[bookId] ?? []);
  const steps = reorderGreetings(character, arrange([...greetingsOf(character).keys()]), entries);
  const count = steps[1].op === 'edit' ? steps[1].edits.length : 0;
  const renumbered = m('Renumbered {decorator} in {count, plural, one {# entry} other {# entries}}.', {
    decorator: '@@is_greeting',
    count,
  });
  commit(editor, makeChange(words.label, steps), {
    announce: sentences(words.done, count > 0 && renumbered),
  });
}

export function moveGreeting(editor: Editor, id: Id, from: number, to: number): Promise<void> {
  return arrangeGreetings(
    editor,
    id,
    { label: m('Move a greeting'), done: m('Moved the greeting.') },
    (numbers) => numbers.toSpliced(from, 1).toSpliced(to, 0, from),
  );
}

export function removeGreeting(editor: Editor, id: Id, number: number): Promise<void> {
  return arrangeGreetings(
    editor,
    id,
    { label: m('Remove a greeting'), done: m('Removed the greeting.') },
    (numbers) => numbers.toSpliced(number, 1),
  );
}

/** Rejects with a `Refusal` for a file that is no picture. */
export async function setPicture(editor: Editor, id: Id, file: Blob): Promise<void> {
  refuseLargeFile(file.size);
  const bytes = await asPng(new Uint8Array(await file.arrayBuffer()));
  const [character, pictureId] = [characterNow(editor, id), newId()];
  if (!character) return;
  commit(
    editor,
    makeChange(m('Change the picture'), [editRecords('characters', [character], { pictureId })]),
    {
      blobs: new Map([[pictureId, bytes]]),
      announce: character.pictureId && m('Replaced the picture'),
    },
  );
}
