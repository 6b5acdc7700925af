import { useMemo, type ReactElement } from 'react';
import type { Choices, Side } from '../../analysis/merge/changes';
import type { Answer } from '../../editor/answers';
import { workspaceStore } from '../../editor/workspace';
import type { WorkIds } from '../../model/release';
import { moment } from '../../model/words/message';
import { Checkbox } from '../kit/inputs';
import { EmptyState } from '../kit/notices';
import { say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { ChangeList } from './ChangeList';
import { mergeFile, type FileMerge } from './merging';

export interface FileChoices {
  choices?: Choices;
  everyDifference?: boolean;
}

/** The merge of a file into a book and its card, made again if they change. Keep `theirs` the same object. */
export function useFileMerge(ids: WorkIds, theirs: Side, everyDifference?: boolean): Answer<FileMerge> {
  const editor = useEditor();
  const book = useEditorStore(workspaceStore, ({ books }) => books.find(({ id }) => id === ids.bookId));
  const card = useEditorStore(workspaceStore, ({ characters }) =>
    characters.find(({ id }) => id === ids.characterId),
  );
  const asked = useMemo(() => [book, card, theirs, everyDifference], [book, card, theirs, everyDifference]);
  return useAnswer(() => mergeFile(editor, ids, theirs, everyDifference), asked);
}

interface FileChangesProps {
  answer: Answer<FileMerge>;
  chosen: FileChoices;
  onChange: (chosen: FileChoices) => void;
}

/** What a file would change, and what it was compared with. */
export function FileChanges({
  answer: { value: merge, cause },
  chosen,
  onChange,
}: FileChangesProps): ReactElement {
  const { choices, everyDifference = false } = chosen;
  if (!merge || cause) return <EmptyState title={say(cause) ?? t('Comparing…')} />;
  const { base } = merge;
  return (
    <>
      <div className="row wrap merge-lead">
        <p className="grow soft">
          {everyDifference
            ? t('Your side is kept wherever you choose nothing.')
            : base
              ? t('Compared with “{fileName}” as of {time}. Your other edits stay as they are.', {
                  fileName: base.fileName,
                  time: moment(base.time),
                })
              : t('Compared with what history tells of your edits. Those stay as they are.')}
        </p>
        <Checkbox
          checked={everyDifference}
          onChange={(checked) => onChange({ everyDifference: checked, choices: undefined })}
        >
          {t('Show every difference')}
        </Checkbox>
      </div>
      <ChangeList
        changes={merge.changes}
        choices={choices}
        onChoose={(next) => onChange({ everyDifference, choices: next })}
      />
    </>
  );
}
