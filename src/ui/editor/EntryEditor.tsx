import { FolderX } from 'lucide-react';
import { lazy, Suspense, useEffect, useRef, type ReactElement } from 'react';
import { entryTitle, type Entry } from '../../model/entry';
import { folderOf } from '../../model/folder';
import { counted } from '../../model/wording';
import { switchEntries, useFreshEntry } from '../entries/entry-actions';
import { SELECTION_COMMANDS } from '../entries/entry-commands';
import { Switch, TextInput } from '../kit/inputs';
import { Menu } from '../kit/Menu';
import { Callout } from '../kit/notices';
import { asMenuAction } from '../store/command';
import { useLive } from '../store/live';
import { useFolderTree } from '../store/open-book';
import { editField } from './edit-field';
import { FieldSections } from './FieldSections';
import { KeyFields } from './KeyFields';

const ContentEditor = lazy(async () => ({ default: (await import('./ContentEditor')).ContentEditor }));

function TitleBar({ entry }: { entry: Entry }): ReactElement {
  const box = useRef<HTMLInputElement>(null);
  const fresh = useFreshEntry(({ id }) => id === entry.id);
  useEffect(() => {
    if (!fresh) return;
    box.current?.focus();
    useFreshEntry.setState({ id: undefined });
  }, [fresh]);
  return (
    <div className="row">
      <TextInput
        ref={box}
        stored
        className="entry-title"
        aria-label="Title"
        placeholder={entryTitle(entry)}
        value={entry.title}
        onChange={(title) => editField(entry, 'title', title, true)}
      />
      <Switch
        aria-label="Entry is on"
        checked={entry.enabled}
        onChange={(on) => switchEntries([entry], on)}
      />
      <Menu label="Entry actions" actions={() => SELECTION_COMMANDS.map(asMenuAction)} />
    </div>
  );
}

function FolderNotice({ entry }: { entry: Entry }): ReactElement | undefined {
  const folder = folderOf(useFolderTree(entry.bookId), entry.folderId);
  if (folder?.off)
    return <Callout icon={FolderX}>Its folder is off, so it is exported and tested as disabled.</Callout>;
  if (folder || entry.folderId === undefined) return undefined;
  return (
    <Callout tone="warn">Its folder is missing, so it shows at the top level. Move it to mend that.</Callout>
  );
}

function ContentField({ entry }: { entry: Entry }): ReactElement {
  const tokens = useLive((live) => live.tokens.get(entry.id));
  return (
    <div className="field entry-content">
      <div className="field-label row">
        <span className="grow">Content</span>
        {tokens !== undefined && counted(tokens, 'token')}
      </div>
      <Suspense fallback={<div className="content-editor" />}>
        <ContentEditor
          key={entry.id}
          value={entry.content}
          onChange={(content) => editField(entry, 'content', content, true)}
        />
      </Suspense>
    </div>
  );
}

export function EntryEditor({ entry }: { entry: Entry }): ReactElement {
  return (
    <section aria-label="Entry" className="entry-pane stack">
      <TitleBar entry={entry} />
      <FolderNotice entry={entry} />
      <KeyFields key={entry.id} entry={entry} />
      <ContentField entry={entry} />
      <FieldSections entry={entry} />
    </section>
  );
}
