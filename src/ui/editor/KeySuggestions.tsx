import { Plus } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { suggestKeys, type KeySuggestion } from '../../analysis/key-suggestions';
import type { Editor } from '../../editor/editor';
import { openContents } from '../../editor/open-book';
import type { Entry } from '../../model/entry';
import { m, type Message } from '../../model/words/message';
import { isSecondClick } from '../kit/second-click';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { editField } from './edit-field';

const SOURCES: Record<KeySuggestion['source'], Message> = {
  title: m('From the title'),
  text: m('A name in the content'),
  plural: m('The plural of a key. With whole words on, the key misses it'),
  singular: m('The singular of a key'),
  possessive: m('The possessive of a key. RisuAI’s whole words miss it otherwise'),
};

function otherEntriesKeys(editor: Editor, { id }: Entry): Set<string> {
  const keys = new Set<string>();
  for (const other of openContents(editor)?.entries ?? [])
    if (other.id !== id) for (const key of other.keys) keys.add(key.toLowerCase());
  return keys;
}

export function KeySuggestions({ entry }: { entry: Entry }): ReactElement {
  const editor = useEditor();
  const [taken] = useState(() => otherEntriesKeys(editor, entry));
  const suggestions = useMemo(() => suggestKeys(entry, (name) => taken.has(name)), [entry, taken]);
  return (
    <div role="group" aria-label={t('Suggested keys')} className="key-suggestions row wrap">
      {suggestions.map(({ key, source }, index) => (
        // By place, so that the focus stays in the row when the pressed one leaves it.
        <button
          key={index}
          type="button"
          aria-label={t('Add the key {key}', { key })}
          title={say(SOURCES[source])}
          onClick={(event) => isSecondClick(event) || editField(editor, entry, 'keys', [...entry.keys, key])}
        >
          <Plus />
          <span className="truncate">{key}</span>
        </button>
      ))}
      {suggestions.length === 0 && (
        <span className="soft small">
          {t('Nothing to suggest. They come from the title, the keys and names in the content.')}
        </span>
      )}
    </div>
  );
}
