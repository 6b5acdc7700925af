import { X } from 'lucide-react';
import { useId, useMemo, useState, type FormEvent, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import { testedBookIds } from '../../analysis/bench/cast';
import { loadSavedTimers } from '../../analysis/timeline/saved-timers';
import { commit } from '../../editor/commit';
import { workspaceStore } from '../../editor/workspace';
import { makeChange } from '../../model/change';
import type { StartingTimer } from '../../model/chat';
import { entryTitle, type Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { wordsOf } from '../../model/refusal';
import { COUNT } from '../../model/syntax/typed-number';
import { m, sentences, type Words } from '../../model/words/message';
import { Button, IconButton } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Field, TextArea } from '../kit/inputs';
import { Callout } from '../kit/notices';
import { NumberInput } from '../kit/NumberInput';
import { say, t } from '../kit/words';
import { useChosenApp, useTestChat } from '../store/chosen-chat';
import { useEditor, useEditorStore } from '../store/use-editor';
import { chatStep } from '../tester/chat-actions';
import { EntryPicker } from '../tester/EntryPicker';

const COUNTER_LABELS = { sticky: m('sticky'), cooldown: m('cooldown') };

interface FromSaveProps {
  entries: readonly Entry[];
  onLoad: (timers: StartingTimer[]) => void;
}

function FromSave({ entries, onLoad }: FromSaveProps): ReactElement {
  const [text, setText] = useState('');
  const [outcome, setOutcome] = useState<{ tone: 'good' | 'warn' | 'bad'; text: Words }>();
  function load(): void {
    try {
      const { timers, leftOut } = loadSavedTimers(text, entries);
      onLoad(timers);
      const said = sentences(
        m('Loaded {count, plural, one {# timer} other {# timers}}.', { count: timers.length }),
        ...leftOut,
      );
      setOutcome({ tone: leftOut.length > 0 ? 'warn' : 'good', text: said });
    } catch (error) {
      setOutcome({ tone: 'bad', text: wordsOf(error) });
    }
  }
  return (
    <>
      <Field
        label={t('DiceFrame’s saved timers')}
        help={t(
          'Paste the timers from a game’s save: an object with one for each entry id, in the current form or the old.',
        )}
      >
        <TextArea
          rows={3}
          placeholder={'{"harbour": {"sticky_remaining": 2, "pending_cooldown": 3}}'}
          value={text}
          onChange={setText}
        />
      </Field>
      <div>
        <Button isDisabled={text.trim() === ''} onPress={load}>
          {t('Load these timers')}
        </Button>
      </div>
      <div role="status">{outcome && <Callout tone={outcome.tone}>{say(outcome.text)}</Callout>}</div>
    </>
  );
}

export function TimersDialog({ bookId, onClose }: { bookId: Id; onClose: () => void }): ReactElement {
  const editor = useEditor();
  const chat = useTestChat(bookId);
  const app = APPS[useChosenApp()];
  const workspace = useEditorStore(workspaceStore);
  const formId = useId();
  const [timers, setTimers] = useState(chat.timers ?? []);
  const { bookIds, entries } = useMemo(() => {
    const ids = testedBookIds(workspace, chat);
    return {
      bookIds: ids,
      entries: new Map(ids.flatMap((id) => workspace.entries[id] ?? []).map((entry) => [entry.id, entry])),
    };
  }, [workspace, chat]);

  function put(added: readonly StartingTimer[]): void {
    setTimers([...new Map([...timers, ...added].map((timer) => [timer.entryId, timer])).values()]);
  }
  function save(event: FormEvent): void {
    event.preventDefault();
    const running = timers.filter(({ sticky, cooldown }) => sticky > 0 || cooldown > 0);
    commit(
      editor,
      makeChange(m('Set the starting timers'), [
        chatStep(chat, { timers: running.length > 0 ? running : undefined }),
      ]),
    );
    onClose();
  }
  const footer = (
    <>
      <Button onPress={onClose}>{t('Cancel')}</Button>
      <Button look="primary" type="submit" form={formId}>
        {t('Set timers')}
      </Button>
    </>
  );
  return (
    <Dialog title={t('Starting timers')} footer={footer} onClose={onClose}>
      <p className="soft">
        {t(
          'For a chat that carries on from an earlier one: how many {isInRounds, select, true {rounds} other {messages}} of sticky, and of cooldown, each entry has left just before the first.',
          { isInRounds: app.timerUnit === 'round' },
        )}
      </p>
      <form id={formId} hidden={timers.length === 0} onSubmit={save}>
        <ul aria-label={t('Timers')} className="timer-list">
          {timers.map((timer) => {
            const entry = entries.get(timer.entryId);
            const title = entry ? say(entryTitle(entry)) : t('An entry that is not in this test');
            return (
              <li key={timer.entryId} className="row">
                <strong className="grow truncate">{title}</strong>
                {(['sticky', 'cooldown'] as const).map((counter) => (
                  <label key={counter} className="row soft">
                    {say(COUNTER_LABELS[counter])}
                    <NumberInput
                      aria-label={t('{title}: {counter}', { title, counter: COUNTER_LABELS[counter] })}
                      rules={{ ...COUNT, max: 1_000_000 }}
                      placeholder="0"
                      value={timer[counter] || undefined}
                      onChange={(left = 0) => put([{ ...timer, [counter]: left }])}
                    />
                  </label>
                ))}
                <IconButton
                  icon={X}
                  label={t('Remove the timers of {title}', { title })}
                  onPress={() => setTimers(timers.filter((other) => other !== timer))}
                />
              </li>
            );
          })}
        </ul>
      </form>
      <EntryPicker
        label={t('Add an entry')}
        bookIds={bookIds}
        except={new Set(timers.map(({ entryId }) => entryId))}
        onPick={({ id }) => put([{ entryId: id, sticky: 0, cooldown: 0 }])}
      />
      <FromSave entries={[...entries.values()]} onLoad={put} />
    </Dialog>
  );
}
