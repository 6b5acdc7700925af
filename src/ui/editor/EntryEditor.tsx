import { FolderX, X } from 'lucide-react';
import { memo, useEffect, useRef, type KeyboardEvent, type ReactElement } from 'react';
import { closeEntry } from '../../editor/navigation';
import { entryTitle, type Entry } from '../../model/entry';
import { folderOf, folderPathText } from '../../model/folder';
import { m } from '../../model/words/message';
import { freshEntryStore, switchEntries } from '../entries/entry-actions';
import { SELECTION_COMMANDS } from '../entries/entry-commands';
import { IconButton } from '../kit/Button';
import { asMenuAction } from '../kit/command';
import { Switch, TextInput } from '../kit/inputs';
import { Menu } from '../kit/Menu';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { useEntryTriggers } from '../map/entry-triggers';
import { EntryProblems } from '../problems/EntryProblems';
import { useFolderTree } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { Verdict } from '../tester/Verdict';
import { ContentField } from './content/ContentField';
import { Triggers } from './content/Triggers';
import { editField } from './edit-field';
import './editor.css';
import './entry-page.css';
import { FieldSections } from './FieldSections';
import { IgnoredNote, useIgnored, type Ignored } from './IgnoredNote';
import { FiringMode, KeyFields } from './KeyFields';

const EntryMenu = memo(function EntryMenu(): ReactElement {
  const editor = useEditor();
  return (
    <Menu
      label={t('Entry actions')}
      actions={() => SELECTION_COMMANDS.map((command) => asMenuAction(editor, command))}
    />
  );
});

function EntrySwitch({ entry }: { entry: Entry }): ReactElement {
  const editor = useEditor();
  return (
    <Switch
      aria-label={t('Entry is on')}
      checked={entry.enabled}
      onChange={(on) => switchEntries(editor, [entry], on)}
    />
  );
}

function goOnToKeys(event: KeyboardEvent): void {
  if (event.key !== 'Enter') return;
  event.preventDefault();
  event.currentTarget.closest('.entry-pane')?.querySelector<HTMLElement>('.chip-input input')?.focus();
}

function TitleBox({ entry }: { entry: Entry }): ReactElement {
  const editor = useEditor();
  const box = useRef<HTMLInputElement>(null);
  const fresh = useEditorStore(freshEntryStore, ({ id }) => id === entry.id);
  useEffect(() => {
    if (!fresh) return;
    box.current?.focus();
    freshEntryStore(editor).setState({ id: undefined });
  }, [editor, fresh]);
  return (
    <TextInput
      ref={box}
      stored
      className="entry-title"
      aria-label={t('Title')}
      placeholder={say(entryTitle(entry))}
      value={entry.title}
      onChange={(title) => editField(editor, entry, 'title', title, true)}
      onKeyDown={goOnToKeys}
    />
  );
}

function FolderNotice({ entry }: { entry: Entry }): ReactElement | undefined {
  const folder = folderOf(useFolderTree(entry.bookId), entry.folderId);
  if (!folder?.off) return undefined;
  return <Callout icon={FolderX}>{t('Its folder is off, so it is exported and tested as off.')}</Callout>;
}

/** Whether the entry fires, and what stands in its way. */
function Standing({ entry, ignored }: { entry: Entry; ignored: Ignored }): ReactElement {
  return (
    <>
      <IgnoredNote ignored={ignored} field="enabled" as={m('being switched off')} />
      <Verdict entryId={entry.id} />
      <FolderNotice entry={entry} />
    </>
  );
}

/** The entry in one column, beside the table, a view or the test. */
export function EntryEditor({ entry }: { entry: Entry }): ReactElement {
  const editor = useEditor();
  const ignored = useIgnored(entry);
  const triggers = useEntryTriggers(entry.id);
  return (
    <section aria-label={t('Entry')} className="entry-pane stack">
      <div className="entry-title-bar row">
        <TitleBox entry={entry} />
        <EntrySwitch entry={entry} />
        <EntryMenu />
        <IconButton icon={X} label={t('Close the entry')} onPress={() => closeEntry(editor)} />
      </div>
      <Standing entry={entry} ignored={ignored} />
      <FiringMode entry={entry} ignored={ignored} />
      <KeyFields key={entry.id} entry={entry} ignored={ignored} />
      <ContentField entry={entry} triggers={triggers} />
      <Triggers bookId={entry.bookId} triggers={triggers} />
      <EntryProblems entry={entry} />
      <FieldSections entry={entry} ignored={ignored} />
    </section>
  );
}

/** The entry as Write shows it: the words in the middle, and all else at the side. */
export function EntryPage({ entry }: { entry: Entry }): ReactElement {
  const ignored = useIgnored(entry);
  const triggers = useEntryTriggers(entry.id);
  const folder = folderOf(useFolderTree(entry.bookId), entry.folderId);
  return (
    <section aria-label={t('Entry')} className="entry-pane entry-page">
      <div className="entry-words">
        {folder && <p className="soft truncate">{say(folderPathText(folder))}</p>}
        <div className="row">
          <TitleBox entry={entry} />
          <EntrySwitch entry={entry} />
          <EntryMenu />
        </div>
        <KeyFields key={entry.id} entry={entry} ignored={ignored} brief />
        <ContentField entry={entry} triggers={triggers} />
      </div>
      <div className="entry-side stack">
        <Standing entry={entry} ignored={ignored} />
        <FiringMode entry={entry} ignored={ignored} />
        <EntryProblems entry={entry} />
        <FieldSections entry={entry} ignored={ignored} />
        <Triggers bookId={entry.bookId} triggers={triggers} />
      </div>
    </section>
  );
}
