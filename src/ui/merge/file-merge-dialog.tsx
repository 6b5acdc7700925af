import { useState, type ReactElement } from 'react';
import type { Side } from '../../analysis/merge/changes';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import type { Draft } from '../../formats/draft';
import { makeChange } from '../../model/change';
import { isPlainFormat } from '../../model/formats';
import type { WorkIds } from '../../model/release';
import { m } from '../../model/words/message';
import { askInDialog } from '../kit/dialogs';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { ChangesDialog } from './ChangesDialog';
import { FileChanges, useFileMerge, type FileChoices } from './FileChanges';
import { sideOf } from './merging';

interface FileMergeProps {
  ids: WorkIds;
  draft: Draft;
  theirs: Side;
  onEnd: (isMerged: boolean) => void;
}

function FileMergeDialog({ ids, draft: { fileName, format }, theirs, onEnd }: FileMergeProps): ReactElement {
  const editor = useEditor();
  const [chosen, setChosen] = useState<FileChoices>({});
  const answer = useFileMerge(ids, theirs, chosen.everyDifference);
  const merge = answer.stale || answer.cause ? undefined : answer.value;
  async function commitMerge(): Promise<void> {
    if (!merge) return;
    const { steps, blobs } = await merge.prepare(chosen.choices);
    const change = makeChange(m('Merge “{fileName}”', { fileName }), steps, 'import');
    const imported = isPlainFormat(format) ? 'table-or-notes' : 'file';
    if (commit(editor, { ...change, imported }, { blobs, announce: m('Merged “{fileName}”', { fileName }) }))
      onEnd(true);
  }
  return (
    <ChangesDialog
      title={t('{fileName} has changed', { fileName })}
      ids={ids}
      merge={merge}
      choices={chosen.choices}
      onMerge={commitMerge}
      onClose={() => onEnd(false)}
    >
      <FileChanges answer={answer} chosen={chosen} onChange={setChosen} />
    </ChangesDialog>
  );
}

/** Offers a file for merging. Resolves to whether it was merged, and so has become the base. */
export function showFileMerge(editor: Editor, ids: WorkIds, draft: Draft): Promise<boolean> {
  const theirs = sideOf(draft);
  return askInDialog(editor, (end) => (
    <FileMergeDialog ids={ids} draft={draft} theirs={theirs} onEnd={end} />
  ));
}
