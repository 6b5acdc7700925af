import { Copy, GitMerge } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { ESTIMATE } from '../../activation/tokens';
import { makeRequest, requestText, type RevisionRequest } from '../../analysis/revise/request';
import { revise } from '../../analysis/revise/revision';
import { TASKS, type TaskId } from '../../analysis/revise/tasks';
import { selectionStore } from '../../editor/navigation';
import { openContents } from '../../editor/open-book';
import { reportFailure } from '../../editor/toasts';
import { newId } from '../../editor/workspace';
import type { Id } from '../../model/ids';
import { wordsOf } from '../../model/refusal';
import { moment, type Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { copyText } from '../kit/copy-text';
import { showDialog } from '../kit/dialogs';
import { Fold } from '../kit/Fold';
import { Field, Select, TextArea } from '../kit/inputs';
import { say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEntries } from '../store/use-book';
import { useEditor, useEditorStore } from '../store/use-editor';
import { EntryChoice } from './EntryChoice';
import {
  copiedRequestsStore,
  EMPTY_FORM,
  fillForm,
  keepRequest,
  requestsLoaded,
  reviseFormsStore,
} from './revise-state';
import './revise.css';
import { RevisionDialog } from './RevisionDialog';

/** For reading, and for copying by hand where the browser gives the page no clipboard. */
function RequestPreview({ request, onCopy }: { request: RevisionRequest; onCopy: () => void }): ReactElement {
  return (
    <div
      role="textbox"
      aria-readonly
      aria-multiline
      aria-label={t('The request')}
      tabIndex={0}
      className="revise-request"
      onCopy={onCopy}
    >
      <code lang="en">{requestText(request)}</code>
    </div>
  );
}

function RequestStep({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const form = useEditorStore(reviseFormsStore, (forms) => forms[bookId] ?? EMPTY_FORM);
  const all = useEntries(bookId, (entries) => entries);
  const { ids } = useEditorStore(selectionStore);
  const chosen = useMemo(() => all?.filter(({ id }) => ids.has(id)) ?? [], [all, ids]);
  const tokens = useMemo(
    () => chosen.reduce((sum, { content }) => sum + ESTIMATE.count(content), 0),
    [chosen],
  );
  const request = useMemo(() => makeRequest(form.task, form.words[form.task] ?? '', chosen), [form, chosen]);
  const [task, words] = [TASKS[form.task], form.words[form.task] ?? ''];
  const obstacle =
    chosen.length < task.fewestEntries
      ? t('Choose at least {count, plural, one {# entry} other {# entries}}.', { count: task.fewestEntries })
      : task.needsWords && !words.trim() && t('Fill in “{box}”.', { box: task.wordsLabel });
  const keep = (): void =>
    void keepRequest(editor, bookId, request).catch((error) => reportFailure(editor, error));
  function copy(): void {
    keep();
    void copyText(editor, requestText(request));
  }
  return (
    <div className="stack">
      <Field label={t('Task')}>
        <Select
          value={form.task}
          options={Object.entries(TASKS).map(([id, { label }]) => ({
            value: id as TaskId,
            label: say(label),
          }))}
          onChange={(id) => fillForm(editor, bookId, { task: id })}
        />
      </Field>
      <Field label={say(task.wordsLabel)}>
        <TextArea
          rows={task.fewestEntries === 0 ? 8 : 2}
          value={words}
          onChange={(text) => fillForm(editor, bookId, { words: { ...form.words, [form.task]: text } })}
        />
      </Field>
      <div className="row wrap">
        <Button look="primary" icon={Copy} isDisabled={Boolean(obstacle)} onPress={copy}>
          {t('Copy the request')}
        </Button>
        <span className="soft">
          {obstacle ||
            t('{count, plural, one {# entry} other {# entries}}, about {tokens, number} tokens', {
              count: chosen.length,
              tokens,
            })}
        </span>
      </div>
      <p className="soft small">
        {t(
          'Paste it into any chatbot. Lorebench uploads nothing, and private notes stay out of the request.',
        )}
      </p>
      {!obstacle && (
        <Fold title={t('The request')}>
          <RequestPreview request={request} onCopy={keep} />
        </Fold>
      )}
    </div>
  );
}

function AnswerStep({ bookId }: { bookId: Id }): ReactElement {
  const editor = useEditor();
  const answer = useEditorStore(reviseFormsStore, (forms) => forms[bookId]?.answer ?? '');
  const loading = useAnswer(() => requestsLoaded(editor));
  const requests = useEditorStore(copiedRequestsStore).requests.filter((each) => each.bookId === bookId);
  const [failure, setFailure] = useState<Words>();
  function review(): void {
    const contents = openContents(editor);
    if (!contents) return;
    try {
      const revision = revise(answer, requests, contents, newId);
      setFailure(undefined);
      showDialog(editor, (close) => <RevisionDialog bookId={bookId} revision={revision} onClose={close} />);
    } catch (error) {
      setFailure(wordsOf(error));
    }
  }
  const [last] = requests;
  const cause = failure ?? loading.cause;
  return (
    <div className="stack">
      <Field
        label={t('Paste the answer')}
        help={
          last &&
          t('Last copied: {task}, {count, plural, one {# entry} other {# entries}}, {time}', {
            task: TASKS[last.task].label,
            count: last.entries.length,
            time: moment(last.time),
          })
        }
      >
        <TextArea
          rows={8}
          spellCheck={false}
          value={answer}
          onChange={(text) => {
            setFailure(undefined);
            fillForm(editor, bookId, { answer: text, isMerged: false });
          }}
        />
      </Field>
      <div className="row">
        <Button icon={GitMerge} isDisabled={!answer.trim() || loading.stale} onPress={review}>
          {t('Review the changes')}
        </Button>
      </div>
      {cause && (
        <p role="alert" className="bad">
          {say(cause)}
        </p>
      )}
    </div>
  );
}

/** The author carries a request to a chatbot, and its answer back. */
export function ReviseSection({ bookId }: { bookId: Id }): ReactElement {
  const entries = useEntries(bookId, (all) => all);
  return (
    <div className="revise">
      <EntryChoice entries={entries ?? []} />
      <RequestStep bookId={bookId} />
      <AnswerStep bookId={bookId} />
    </div>
  );
}
