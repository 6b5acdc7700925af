import { useEffect, useId, useMemo, useState, type FormEvent, type ReactElement } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { suggestVersion, versionFault } from '../../analysis/releases/versions';
import type { Editor } from '../../editor/editor';
import { showToast } from '../../editor/toasts';
import { workspaceStore } from '../../editor/workspace';
import { bookTitle } from '../../model/book';
import { characterTitle } from '../../model/character-fields';
import { m, moment } from '../../model/words/message';
import { Button } from '../kit/Button';
import { copyText } from '../kit/copy-text';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { download } from '../kit/download';
import { Field, TextArea, TextInput } from '../kit/inputs';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { CheckList } from './CheckList';
import { hasFailed, runChecks } from './checks';
import { FileChoice } from './FileChoice';
import { MadeFiles } from './MadeFiles';
import { openWork, releasesOfWork, type OpenWork } from './open-work';
import { draftNotes, editedNotesStore, publish, setEditedNotes } from './publish';
import './publish.css';
import {
  makeRelease,
  publishOptions,
  releasedPart,
  saferOptions,
  usualChoices,
  type ReleaseChoices,
  type MadeRelease,
} from './release-files';

/** The files are made again when the typing of a version pauses for this long. */
const PAUSE_MS = 150;

function handOver(editor: Editor, { plan: { version }, files }: MadeRelease, notes: string): void {
  for (const { fileName, bytes, mediaType } of files)
    download(fileName, new Blob([bytes], { type: mediaType }));
  showToast(editor, {
    text: m('Published {version}. Its files and notes are kept with your releases.', { version }),
    action: notes ? { label: m('Copy the notes'), run: () => void copyText(editor, notes) } : undefined,
  });
}

function PublishDialog({ work, onClose }: { work: OpenWork; onClose: () => void }): ReactElement {
  const editor = useEditor();
  const formId = useId();
  const { card } = work;
  const [releases] = useState(() => releasesOfWork(editor, work));
  const [last] = releases;
  const [offered] = useState(() => publishOptions(editor, work));
  const [choices, setChoices] = useState(() => usualChoices(editor, work, offered));
  const [hasChosen, setChosen] = useState(false);
  const [typed, setTyped] = useState(() => suggestVersion(releasedPart({ work, ...choices }), releases));
  const plan = useMemo(() => ({ work, version: typed.trim(), ...choices }), [work, typed, choices]);
  const fault = versionFault(plan.version, releases);

  const making = useAnswer(
    async (signal) => (fault ? undefined : makeRelease(editor, plan, signal)),
    plan,
    PAUSE_MS,
  );
  const safer = !hasChosen && making.value?.plan === plan && saferOptions(making.value, offered);
  if (safer) setChoices({ ...choices, options: safer });
  const checks = useAnswer(() => runChecks(editor, work.open.book.id), work);
  const released = useMemo(() => releasedPart({ work, ...choices }), [work, choices]);
  const draft = useAnswer(() => draftNotes(editor, work, released), released);
  const edited = useEditorStore(editedNotesStore, (byBook) => byBook[work.open.book.id]);
  const notes = edited ?? draft.value ?? '';

  const isSettled = !making.stale && making.value?.plan === plan && !checks.stale && !draft.stale;
  const made = isSettled && making.value?.files.length ? making.value : undefined;
  function submit(event: FormEvent): void {
    event.preventDefault();
    if (!made || !publish(editor, made, notes.trim())) return;
    onClose();
    handOver(editor, made, notes.trim());
  }

  function choose(chosen: ReleaseChoices): void {
    setChosen(true);
    setChoices(chosen);
  }

  const isDoubtful = checks.cause !== undefined || (checks.value && hasFailed(checks.value));
  const footer = (
    <>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" type="submit" form={formId} isDisabled={!made}>
        {isDoubtful ? t('Publish anyway') : t('Publish')}
      </Button>
    </>
  );
  const name = card ? characterTitle(card) : bookTitle(work.open.book);
  const sinceLast =
    last && t('The last was {version}, on {when}.', { version: last.version, when: moment(last.time) });
  const notesHelp =
    edited !== undefined ? (
      <Button look="link" onPress={() => setEditedNotes(editor, work, undefined)}>
        {t('Draft them again')}
      </Button>
    ) : draft.cause !== undefined ? (
      t('No notes could be drafted: {cause}', { cause: draft.cause })
    ) : undefined;
  return (
    <Dialog title={t('Publish “{name}”', { name })} footer={footer} onClose={onClose}>
      <form id={formId} className="stack" onSubmit={submit}>
        <Field
          label={t('Version')}
          help={
            fault ? (
              <span role="alert" className="bad">
                {say(fault)}
              </span>
            ) : (
              sinceLast
            )
          }
        >
          <TextInput
            autoFocus
            className="publish-version"
            aria-invalid={fault && true}
            value={typed}
            onChange={setTyped}
            onFocus={(event) => event.target.select()}
          />
        </Field>
        <Field label={t('Notes for players')} help={notesHelp}>
          <TextArea
            className="publish-notes"
            placeholder={draft.value === '' ? t('Nothing that players would notice has changed.') : undefined}
            value={notes}
            onChange={(text) => setEditedNotes(editor, work, text)}
          />
        </Field>
      </form>
      <CheckList answer={checks} card={card} onLeave={onClose} />
      {making.value && <MadeFiles made={making.value} />}
      {making.stale && !making.value && <p className="soft">{t('Writing the files…')}</p>}
      {choices.options.length === 0 && <Callout tone="warn">{t('Choose at least one file.')}</Callout>}
      {making.cause !== undefined && (
        <Callout tone="bad">
          <p role="alert">{t('The files cannot be made: {cause}', { cause: making.cause })}</p>
        </Callout>
      )}
      <FileChoice offered={offered} choices={choices} onChange={choose} />
    </Dialog>
  );
}

/** Follows the work, which a toast's Undo can change, or take away, while the dialog is open. */
function LivePublishDialog({ onClose }: { onClose: () => void }): ReactElement | undefined {
  const editor = useEditor();
  // A book's record changes with its entries and folders.
  const records = useEditorStore(
    workspaceStore,
    useShallow(() => [openWork(editor)?.open.book, openWork(editor)?.card]),
  );
  const [held, hold] = useState(() => ({ records, work: openWork(editor) }));
  if (held.records !== records) hold({ records, work: openWork(editor) });
  const { work } = held;
  useEffect(() => {
    if (!work) onClose();
  }, [work, onClose]);
  return (
    work && <PublishDialog key={`${work.open.book.id} ${work.card?.id}`} work={work} onClose={onClose} />
  );
}

export function showPublishDialog(editor: Editor): void {
  showDialog(editor, (close) => <LivePublishDialog onClose={close} />);
}
