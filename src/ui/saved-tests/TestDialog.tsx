import { CircleCheck, CircleX, Quote, X } from 'lucide-react';
import { useId, useState, type FormEvent, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { FAILING_ROLL, MIDDLE_ROLL, PASSING_ROLL } from '../../analysis/saved-tests/from-chat';
import type { Failure } from '../../analysis/saved-tests/run';
import { commit } from '../../editor/commit';
import { workspaceStore } from '../../editor/workspace';
import { addRecords, editRecords, makeChange } from '../../model/change';
import { APP_IDS } from '../../model/chat';
import { entryTitle } from '../../model/entry';
import type { Expectation, SavedTest } from '../../model/saved-test';
import { m, sentences, type Words } from '../../model/words/message';
import { Button, IconButton } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Checkbox, Field, optionsOf, Select, TextInput } from '../kit/inputs';
import { Segmented } from '../kit/Segmented';
import { say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { EntryPicker } from '../tester/EntryPicker';
import { ExpectedValues } from './ExpectedValues';
import { FailureNotes } from './FailureNotes';
import { runTest } from './outcomes';
import { TestBooks } from './TestBooks';

const ROLLS = new Map([
  [MIDDLE_ROLL, m('Every roll is halfway')],
  [PASSING_ROLL, m('Every chance passes')],
  [FAILING_ROLL, m('Every chance fails')],
]);
const MOST_ROWS = 200;

interface ExpectationRowProps {
  expectation: Expectation;
  failures: readonly Failure[];
  onChange: (expectation: Expectation | undefined) => void;
}

function ExpectationRow({ expectation, failures, onChange }: ExpectationRowProps): ReactElement {
  const { title, fires, words } = expectation;
  const [asksWords, setAsksWords] = useState(false);
  const showsWords = fires && (asksWords || words !== undefined);
  const wordsLabel = t('Words that {entry} must say', { entry: title });
  return (
    <li>
      <div className="row">
        <span className="grow truncate">{title}</span>
        {fires && !showsWords && (
          <IconButton icon={Quote} label={wordsLabel} onPress={() => setAsksWords(true)} />
        )}
        <Segmented
          label={title}
          value={fires ? 'must' : 'mustNot'}
          options={optionsOf({ must: t('Must fire'), mustNot: t('Must not') })}
          onChange={(demand) => onChange({ ...expectation, fires: demand === 'must' })}
        />
        <IconButton
          icon={X}
          label={t('Take out {entry}', { entry: title })}
          onPress={() => onChange(undefined)}
        />
      </div>
      {showsWords && (
        <TextInput
          autoFocus={asksWords}
          aria-label={wordsLabel}
          placeholder={t('Words that its text must have')}
          className="expected-words"
          value={words ?? ''}
          onFocus={() => setAsksWords(true)}
          onChange={(typed) => onChange({ ...expectation, words: typed || undefined })}
        />
      )}
      <FailureNotes failures={failures} />
    </li>
  );
}

function Standing({ failures, cause }: { failures?: readonly Failure[]; cause?: Words }): ReactElement {
  if (cause !== undefined)
    return <span className="bad">{say(sentences(m('It could not be run.'), cause))}</span>;
  if (!failures) return <span className="soft">{t('Running it…')}</span>;
  return failures.length === 0 ? (
    <>
      <CircleCheck className="good" /> {t('It passes now.')}
    </>
  ) : (
    <>
      <CircleX className="bad" /> {t('It fails now, and can be saved all the same.')}
    </>
  );
}

interface TestDialogProps {
  initial: SavedTest;
  onSaved: () => void;
  onClose: () => void;
}

/** Saves a new test, or edits one that is stored. It runs the test as it is filled in. */
export function TestDialog({ initial, onSaved, onClose }: TestDialogProps): ReactElement {
  const editor = useEditor();
  const formId = useId();
  const [name, setName] = useState(initial.name);
  const [test, setTest] = useState(initial);
  const stored = useEditorStore(workspaceStore, ({ tests }) => tests.find(({ id }) => id === initial.id));
  const { value: failures, cause } = useAnswer(() => runTest(editor, test), test);
  const { apps, expectations, expectedValues, roll, books } = test;
  const lack =
    (apps.length === 0 && t('Choose an app.')) ||
    (expectations.length === 0 && !expectedValues && t('Add an entry to check.'));
  const rolls = new Map([[initial.roll, m('Every roll is {roll}', { roll: initial.roll })], ...ROLLS]);

  function save(event: FormEvent): void {
    event.preventDefault();
    if (lack) return;
    const change = stored
      ? makeChange(m('Edit a test'), [
          editRecords('tests', [stored], { name, apps, expectations, expectedValues, roll, books }),
        ])
      : makeChange(m('Save a test'), [addRecords('tests', [{ ...test, name }])]);
    if (change.steps.length > 0 && !commit(editor, change)) return;
    onSaved();
    onClose();
  }

  const footer = (
    <>
      <p role="status" className="row grow">
        {lack || <Standing failures={failures} cause={cause} />}
      </p>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" type="submit" form={formId} isDisabled={Boolean(lack)}>
        {t('Save')}
      </Button>
    </>
  );
  return (
    <Dialog title={stored ? t('Edit test') : t('Save as test')} footer={footer} onClose={onClose}>
      <form id={formId} onSubmit={save}>
        <Field
          label={t('Name')}
          help={t(
            'It keeps its own copy of the chat ({count, plural, one {# message} other {# messages}}) and of the settings.',
            { count: test.messages.length },
          )}
        >
          <TextInput autoFocus value={name} onChange={setName} onFocus={({ target }) => target.select()} />
        </Field>
      </form>
      <div role="group" aria-label={t('Apps')} className="test-apps">
        {APP_IDS.map((app) => (
          <Checkbox
            key={app}
            checked={apps.includes(app)}
            onChange={(checked) =>
              setTest({ ...test, apps: APP_IDS.filter((id) => (id === app ? checked : apps.includes(id))) })
            }
          >
            {say(APPS[app].name)}
          </Checkbox>
        ))}
      </div>
      <ul aria-label={t('Entries to check')} className="expectations">
        {expectations.slice(-MOST_ROWS).map((expectation) => (
          <ExpectationRow
            key={expectation.entryId}
            expectation={expectation}
            failures={
              failures?.filter(
                (failure) => 'entryId' in failure && failure.entryId === expectation.entryId,
              ) ?? []
            }
            onChange={(changed) =>
              setTest({
                ...test,
                expectations: expectations.flatMap((one) => (one === expectation ? (changed ?? []) : one)),
              })
            }
          />
        ))}
        {expectations.length > MOST_ROWS && (
          <li className="soft">
            {t('And {count, number} more.', { count: expectations.length - MOST_ROWS })}
          </li>
        )}
      </ul>
      <div className="test-pickers">
        {[true, false].map((fires) => (
          <EntryPicker
            key={String(fires)}
            label={fires ? t('Add one that must fire') : t('Add one that must not')}
            bookIds={books.map(({ bookId }) => bookId)}
            except={new Set(expectations.map(({ entryId }) => entryId))}
            onPick={(entry) =>
              setTest({
                ...test,
                expectations: [...expectations, { entryId: entry.id, title: say(entryTitle(entry)), fires }],
              })
            }
          />
        ))}
      </div>
      <ExpectedValues
        values={expectedValues ?? []}
        failures={failures ?? []}
        onChange={(values) => setTest({ ...test, expectedValues: values.length > 0 ? values : undefined })}
      />
      <TestBooks test={test} onChange={(chosen) => setTest({ ...test, books: chosen })} />
      <Field
        label={t('Chance')}
        help={t('A saved test leaves nothing to chance, so it gives the same verdict everywhere.')}
      >
        <Select
          value={String(roll)}
          options={Array.from(rolls, ([value, label]) => ({ value: String(value), label: say(label) }))}
          onChange={(chosen) => setTest({ ...test, roll: Number(chosen) })}
        />
      </Field>
    </Dialog>
  );
}
