import { X } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { navigationStore, openEntry } from '../../editor/navigation';
import { findEntry } from '../../editor/open-book';
import { entryTitle, type Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { Button, IconButton } from '../kit/Button';
import { TextInput } from '../kit/inputs';
import { say, t } from '../kit/words';
import { useContents } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';

const MOST_OFFERED = 6;

function findByTitle(entries: readonly Entry[], text: string, taken: readonly Id[]): Entry[] {
  const wanted = text.trim().toLowerCase();
  if (!wanted) return [];
  return entries
    .filter((entry) => say(entryTitle(entry)).toLowerCase().includes(wanted) && !taken.includes(entry.id))
    .slice(0, MOST_OFFERED);
}

/** Other entries of the open book, chosen by title and kept by id. */
export function LinksInput({
  label,
  ids,
  onChange,
}: {
  label: string;
  ids: readonly Id[];
  onChange: (ids: Id[]) => void;
}): ReactElement {
  const editor = useEditor();
  const entries = useContents(useEditorStore(navigationStore, ({ bookId }) => bookId))?.entries;
  const [text, setText] = useState('');
  function link({ id }: Entry): void {
    setText('');
    onChange([...ids, id]);
  }
  if (!entries) return <p className="soft">{t('Reading the rest of the book…')}</p>;
  return (
    <div role="group" aria-label={label} className="field">
      {ids.map((id) => {
        const linked = findEntry(entries, id);
        const title = linked ? say(entryTitle(linked)) : t('An entry that is not in this book');
        return (
          <div key={id} className="row">
            <span className="grow truncate">
              {linked ? (
                <Button look="link" onPress={() => openEntry(editor, linked)}>
                  {title}
                </Button>
              ) : (
                <span className="warn">{title}</span>
              )}
            </span>
            <IconButton
              icon={X}
              label={t('Unlink {entry}', { entry: title })}
              onPress={() => onChange(ids.filter((other) => other !== id))}
            />
          </div>
        );
      })}
      <TextInput
        aria-label={t('{field}: find an entry', { field: label })}
        placeholder={t('Find an entry to link')}
        value={text}
        onChange={setText}
      />
      {findByTitle(entries, text, ids).map((entry) => (
        <Button key={entry.id} onPress={() => link(entry)}>
          <span className="truncate">{t('Link {entry}', { entry: entryTitle(entry) })}</span>
        </Button>
      ))}
    </div>
  );
}
