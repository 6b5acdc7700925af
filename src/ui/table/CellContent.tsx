import { CircleCheck, CircleDashed, CircleSlash, TriangleAlert } from 'lucide-react';
import type { ReactElement } from 'react';
import { entryTitle, type Entry } from '../../model/entry';
import { folderOf, type FolderTree } from '../../model/folder';
import { numeral } from '../../model/words/message';
import { switchEntries } from '../entries/entry-actions';
import { Switch } from '../kit/inputs';
import { say, t } from '../kit/words';
import { problemsStore } from '../problems/problem-state';
import { liveStore } from '../store/live';
import { useEditor, useEditorStore } from '../store/use-editor';
import type { Column } from './columns';
import { KeysCell } from './KeysCell';

function StateIcon({ entry }: { entry: Entry }): ReactElement | undefined {
  const state = useEditorStore(liveStore, ({ states }) => states.get(entry.id)?.state);
  const isSilent = useEditorStore(liveStore, ({ states }) => states.get(entry.id)?.isSilent);
  if (isSilent) return <CircleSlash className="soft" role="img" aria-label={t('Active, with no text')} />;
  if (state === 'active') return <CircleCheck className="good" role="img" aria-label={t('Active')} />;
  return state && <CircleDashed className="warn" role="img" aria-label={t('Nearly active')} />;
}

function Title({ entry, tree }: { entry: Entry; tree: FolderTree }): ReactElement {
  const problem = useEditorStore(problemsStore, ({ byEntry }) =>
    byEntry
      .get(entry.id)
      ?.map(({ message }) => say(message))
      .join('\n'),
  );
  const orphaned = entry.folderId !== undefined && !folderOf(tree, entry.folderId);
  const warning = problem || (orphaned && t('Its folder is missing'));
  return (
    <>
      <span className="truncate" title={say(entryTitle(entry))}>
        {say(entryTitle(entry))}
      </span>
      {warning && (
        <span role="img" aria-label={warning} title={warning} className="row warn">
          <TriangleAlert />
        </span>
      )}
    </>
  );
}

function Tokens({ entry }: { entry: Entry }): ReactElement {
  const tokens = useEditorStore(liveStore, (live) => live.tokens.get(entry.id));
  return <span className="soft">{tokens === undefined ? '' : say(numeral(tokens))}</span>;
}

export function CellContent({
  column,
  entry,
  tree,
}: {
  column: Column;
  entry: Entry;
  tree: FolderTree;
}): ReactElement {
  const editor = useEditor();
  switch (column.id) {
    case 'enabled':
      return (
        <Switch
          tabIndex={-1}
          aria-label={t('{name} is on', { name: entryTitle(entry) })}
          checked={entry.enabled}
          onChange={(on) => switchEntries(editor, [entry], on)}
        />
      );
    case 'state':
      return <StateIcon entry={entry} />;
    case 'title':
      return <Title entry={entry} tree={tree} />;
    case 'keys':
      if (entry.keys.length > 0) return <KeysCell entry={entry} keys={entry.keys} />;
      return <span className="soft two-lines">{entry.constant ? t('No keys needed') : t('No keys')}</span>;
    case 'secondaryKeys':
      return <KeysCell entry={entry} keys={entry.secondaryKeys} />;
    case 'tokens':
      return <Tokens entry={entry} />;
    default:
      return (
        <span
          className={`${column.id === 'position' ? 'two-lines' : 'truncate'} ${column.numeric ? '' : 'soft'}`}
        >
          {column.text(entry, tree, liveStore(editor).getState())}
        </span>
      );
  }
}
