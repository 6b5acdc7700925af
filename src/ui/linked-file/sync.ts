// Reading and writing a linked file. A write first reads, and goes ahead only if the file is one that has been merged.
import type { Side } from '../../analysis/merge/changes';
import { differences } from '../../analysis/merge/differences';
import { editorPart, type Editor } from '../../editor/editor';
import { showFailure, showToast } from '../../editor/toasts';
import { sameBytes } from '../../formats/containers/bytes';
import type { Draft, Notice } from '../../formats/draft';
import type { Id } from '../../model/ids';
import { Refusal, wordsOf } from '../../model/refusal';
import { m, type Message, type Words } from '../../model/words/message';
import { kindOfLoss } from '../export/losses';
import {
  alignWrittenFile,
  isLocked,
  loadWork,
  mergeFile,
  sideOf,
  storeBase,
  type AlignedFile,
  type MergeTarget,
} from '../merge/merging';
import { keepEarlier, readEarlier } from './earlier-files';
import { adoptBase, changeLink, fileLinksStore, type EarlierFile, type FileLink } from './file-links';
import { draftOf, readHeld, replaceHeld, type HeldFile } from './held-file';
import { countLacking, linkedBase } from './lacking';
import { targetOf, troubleStore, type Trouble } from './link-state';
import { isUntouched, nextFile } from './next-file';

/** What the author is asked. Each resolves to whether to go on. */
export interface Questions {
  merge(editor: Editor, target: MergeTarget, draft: Draft): Promise<boolean>;
  lose(editor: Editor, fileName: string, losses: Notice[]): Promise<boolean>;
}

const session = editorPart(() => ({
  turn: Promise.resolve(),
  /** By link, the digest of the last file that was offered for merging. */
  offered: new Map<Id, string>(),
}));

const TROUBLES: Partial<Record<string, Trouble>> = {
  NotFoundError: 'missing',
  NotAllowedError: 'no-access',
  SecurityError: 'no-access',
};

function setTrouble(editor: Editor, { id }: FileLink, trouble?: Trouble): void {
  troubleStore(editor).setState({ [id]: trouble });
}

function linkNow(editor: Editor, linkId: Id): FileLink | undefined {
  return fileLinksStore(editor)
    .getState()
    .links.find(({ id }) => id === linkId);
}

/** One job at a time, each with the link as the last has left it. */
function inTurn(
  editor: Editor,
  linkId: Id,
  job: (link: FileLink) => Promise<void>,
  onFailure?: (fileName: string, cause: Words) => Message,
): Promise<void> {
  return (session(editor).turn = session(editor).turn.then(async () => {
    const link = linkNow(editor, linkId);
    if (!link) return;
    try {
      await job(link);
    } catch (error) {
      const trouble = TROUBLES[(error as Error | undefined)?.name ?? ''];
      if (trouble) setTrouble(editor, link, trouble);
      const known =
        trouble === 'missing'
          ? m('It has been moved or deleted.')
          : m('The browser has no permission for it.');
      if (onFailure) showFailure(editor, onFailure(link.handle.name, trouble ? known : wordsOf(error)));
    }
  }));
}

const notWritten = (fileName: string, cause: Words): Message =>
  m('“{fileName}” was not written. Your edits are safe in the library. {cause}', { fileName, cause });
const notRead = (fileName: string, cause: Words): Message =>
  m('“{fileName}” cannot be read. {cause}', { fileName, cause });

async function readToWrite(editor: Editor, { handle }: FileLink): Promise<HeldFile> {
  if (isLocked(editor)) throw new Refusal(m('This tab only reads.'));
  if ((await handle.requestPermission({ mode: 'readwrite' })) !== 'granted')
    throw new DOMException('', 'NotAllowedError');
  return readHeld(handle);
}

/** An empty file has nothing to lose. */
const isKnown = (editor: Editor, link: FileLink, { bytes, digest }: HeldFile): boolean =>
  bytes.length === 0 || adoptBase(editor, targetOf(editor, link), digest);

/** Whether all that the file holds has now been taken in. Without `ask`, changes are only noted. */
async function takeIn(editor: Editor, link: FileLink, held: HeldFile, ask?: Questions): Promise<boolean> {
  if (!isKnown(editor, link, held)) {
    setTrouble(editor, link, 'changed');
    const draft = await draftOf(editor, held, link.table);
    const target = targetOf(editor, link);
    const merge = await mergeFile(editor, target, sideOf(draft));
    if (merge.changes.length === 0) await storeBase(editor, merge);
    else {
      if (ask) session(editor).offered.set(link.id, held.digest);
      if (!(await ask?.merge(editor, target, draft))) return false;
      // A picture that was taken from the file is not one that the file lacks.
      const { pictureId } = (await loadWork(editor, target)).card ?? {};
      if (draft.blobs.has(pictureId ?? ''))
        await changeLink(editor, link.id, (now) => now && { ...now, pictureId });
    }
  }
  setTrouble(editor, link);
  return true;
}

/** Looks for outside changes, as when the page regains focus. Each is offered once, and a failure only shows in the top bar. */
export function noticeChanges(editor: Editor, linkId: Id, ask: () => Questions | undefined): Promise<void> {
  return inTurn(editor, linkId, async (link) => {
    if (isLocked(editor)) return;
    const held = await readHeld(link.handle);
    await takeIn(editor, link, held, session(editor).offered.get(linkId) === held.digest ? undefined : ask());
  });
}

/** The same at the author's wish, asking for permission if need be. */
export function reviewChanges(editor: Editor, linkId: Id, ask: Questions): Promise<void> {
  const review = async (link: FileLink): Promise<void> =>
    void (await takeIn(editor, link, await readToWrite(editor, link), ask));
  return inTurn(editor, linkId, review, notRead);
}

async function aligned(editor: Editor, link: FileLink, draft: Draft): Promise<AlignedFile> {
  const target = targetOf(editor, link);
  return alignWrittenFile(
    editor,
    target,
    sideOf(draft),
    await linkedBase(editor, await loadWork(editor, target)),
  );
}

/** Returns what the file now holds, under the library's ids. */
async function replace(
  editor: Editor,
  link: FileLink,
  held: HeldFile,
  bytes: HeldFile['bytes'],
): Promise<Side> {
  // What cannot be read back is not written.
  const draft = await draftOf(editor, { name: held.name, bytes }, link.table);
  const file = await aligned(editor, link, draft);
  await keepEarlier(editor, link, held);
  if (!(await replaceHeld(link.handle, held, bytes))) {
    setTrouble(editor, link, 'changed');
    throw new Refusal(m('It has just changed. Merge it first.'));
  }
  await storeBase(editor, file);
  setTrouble(editor, link);
  return file.theirs;
}

function announce(editor: Editor, done: Message, isPlayedInSillyTavern: boolean | undefined): void {
  const withReload = m(
    '{done} Reload SillyTavern before you play or edit there: it still holds the old copy, and one edit would write that back.',
    { done },
  );
  showToast(editor, { text: isPlayedInSillyTavern ? withReload : done });
}

async function save(editor: Editor, earlier: FileLink, ask: Questions): Promise<void> {
  const fileName = earlier.handle.name;
  const held = await readToWrite(editor, earlier);
  if (!(await takeIn(editor, earlier, held, ask)))
    return showToast(editor, {
      text: m('“{fileName}” was not written. Merge its changes first.', { fileName }),
    });
  const link = linkNow(editor, earlier.id) ?? earlier;
  const work = await loadWork(editor, targetOf(editor, link));
  if (link.characterId !== undefined && !work.card)
    throw new Refusal(m('Its card has been deleted. Restore that from the bin.'));
  const upToDate = { text: m('“{fileName}” is up to date.', { fileName }) };
  const draft = held.bytes.length > 0 ? await draftOf(editor, held, link.table) : undefined;
  if (draft && isUntouched(work) && (await countLacking(editor, link)) === 0)
    return showToast(editor, upToDate);

  const { bytes, losses, isWorld } = await nextFile(editor, link, work, held, draft);
  const unheard = losses.filter((loss) => !link.agreed?.includes(kindOfLoss(loss)));
  if (unheard.length > 0 && !(await ask.lose(editor, fileName, unheard))) return;
  const isSame = draft !== undefined && sameBytes(bytes, held.bytes);
  const written = isSame
    ? (await aligned(editor, link, draft)).theirs
    : await replace(editor, link, held, bytes);
  // A loss that has passed is asked about again if it returns.
  const noted = {
    inSillyTavern: link.inSillyTavern ?? isWorld,
    agreed: losses.map(kindOfLoss),
    pictureId: work.card?.pictureId,
    unwritable: differences(written, work),
  };
  await changeLink(editor, link.id, (now) => now && { ...now, ...noted });
  if (isSame) showToast(editor, upToDate);
  else announce(editor, m('Saved to “{fileName}”.', { fileName }), noted.inSillyTavern);
}

export function saveToFile(editor: Editor, linkId: Id, ask: Questions): Promise<void> {
  return inTurn(editor, linkId, (link) => save(editor, link, ask), notWritten);
}

/** Puts back what the file held before a write. The book stays as it is. */
export function restoreFile(editor: Editor, linkId: Id, file: EarlierFile, ask: Questions): Promise<void> {
  async function restore(link: FileLink): Promise<void> {
    const held = await readToWrite(editor, link);
    const bytes = await readEarlier(editor, file);
    // A damaged file cannot be merged. It is kept among the earlier ones, like any other.
    const isSound = await draftOf(editor, held, link.table).then(Boolean, () => false);
    if (isSound && !(await takeIn(editor, link, held, ask))) return;
    await replace(editor, link, held, bytes);
    await changeLink(editor, link.id, (now) => now && { ...now, pictureId: file.pictureId });
    const done = m('Restored “{fileName}”. Your book is unchanged.', { fileName: held.name });
    announce(editor, done, link.inSillyTavern);
  }
  return inTurn(editor, linkId, restore, notWritten);
}
