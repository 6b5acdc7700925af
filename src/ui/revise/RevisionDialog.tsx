import { useState, type ReactElement } from 'react';
import type { Revision } from '../../analysis/revise/revision';
import { TASKS } from '../../analysis/revise/tasks';
import { commit } from '../../editor/commit';
import { select } from '../../editor/navigation';
import { showToast } from '../../editor/toasts';
import { isEmptyChange, makeChange } from '../../model/change';
import { entryTitle } from '../../model/entry';
import type { Id } from '../../model/ids';
import { firstFew, m } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Callout } from '../kit/notices';
import { say, t } from '../kit/words';
import { ChangeList } from '../merge/ChangeList';
import { ChangesDialog } from '../merge/ChangesDialog';
import { useEditor } from '../store/use-editor';
import { ProposalNote } from './ProposalNote';
import { fillForm } from './revise-state';

interface RevisionDialogProps {
  bookId: Id;
  revision: Revision;
  onClose: () => void;
}

function Shortfalls({ revision }: { revision: Revision }): ReactElement {
  const editor = useEditor();
  const { isCutOff, missing, leftOut, remarks } = revision;
  const [areChosen, setAreChosen] = useState(false);
  function chooseMissing(): void {
    select(
      editor,
      missing.map(({ id }) => id),
    );
    setAreChosen(true);
  }
  return (
    <div className="revise-shortfalls stack" tabIndex={0}>
      {(isCutOff || missing.length > 0) && (
        <Callout tone="warn">
          {isCutOff && (
            <p>
              {t(
                'The answer breaks off. Ask the chatbot to repeat what is missing, and paste that below it.',
              )}
            </p>
          )}
          {missing.length > 0 && (
            <p>
              {t('No whole answer for {count, plural, one {# entry} other {# entries}}: {titles}.', {
                count: missing.length,
                titles: firstFew(missing.map(entryTitle)),
              })}{' '}
              <Button look="link" isDisabled={areChosen} onPress={chooseMissing}>
                {t('Choose them for the next request')}
              </Button>
            </p>
          )}
        </Callout>
      )}
      {[
        { title: t('Left out'), lines: leftOut },
        { title: t('The model remarks'), lines: remarks },
      ].map(
        ({ title, lines }) =>
          lines.length > 0 && (
            <Callout key={title}>
              <strong>{title}</strong>
              <ul aria-label={title}>
                {lines.map((line, index) => (
                  <li key={index}>{say(line)}</li>
                ))}
              </ul>
            </Callout>
          ),
      )}
    </div>
  );
}

export function RevisionDialog({ bookId, revision, onClose }: RevisionDialogProps): ReactElement {
  const editor = useEditor();
  const { merge, request } = revision;
  const [choices, setChoices] = useState(revision.choices);
  const task = TASKS[request.task].label;
  function commitRevision(): Promise<void> {
    const change = makeChange(m('Revise: {task}', { task }), merge.steps(choices), 'bulk');
    if (isEmptyChange(change)) showToast(editor, { text: m('Nothing was changed.') });
    else if (commit(editor, change, { announce: m('Merged the answer') }))
      fillForm(editor, bookId, { isMerged: true });
    else return Promise.resolve();
    return Promise.resolve(onClose());
  }
  return (
    <ChangesDialog
      title={t('Revise: {task}', { task })}
      ids={{ bookId }}
      merge={merge}
      choices={choices}
      onMerge={commitRevision}
      onClose={onClose}
    >
      <Shortfalls revision={revision} />
      <ChangeList
        from="answer"
        changes={merge.changes}
        choices={choices}
        onChoose={setChoices}
        noteOn={(change) => <ProposalNote key={change.id} change={change} revision={revision} />}
      />
    </ChangesDialog>
  );
}
