import { useMemo, type ReactElement } from 'react';
import { workspaceStore } from '../../editor/workspace';
import type { Draft, DraftBook } from '../../formats/draft';
import type { Id } from '../../model/ids';
import { FileChanges, useFileMerge, type FileChoices } from '../merge/FileChanges';
import { sideOf, workIdsFor } from '../merge/merging';
import { TestsVerdict } from '../merge/TestsVerdict';
import { useEditorStore } from '../store/use-editor';

interface UpdateTabProps {
  draft: Draft;
  incoming: DraftBook;
  intoId: Id;
  chosen: FileChoices;
  onChange: (chosen: FileChoices) => void;
}

/** The merge of one of a file's books into one of the library's. */
export function UpdateTab({ draft, incoming, intoId, chosen, onChange }: UpdateTabProps): ReactElement {
  const theirs = useMemo(() => sideOf(draft, incoming), [draft, incoming]);
  const ids = workIdsFor(useEditorStore(workspaceStore), intoId, theirs);
  const answer = useFileMerge(ids, theirs, chosen.everyDifference);
  return (
    <>
      <FileChanges answer={answer} chosen={chosen} onChange={onChange} />
      {answer.value && (
        <div className="merge-foot">
          <TestsVerdict ids={ids} merge={answer.value} choices={chosen.choices} />
        </div>
      )}
    </>
  );
}
