import { useMemo, useState, type ReactElement } from 'react';
import type { TestRequest } from '../../analysis/bench/chat-test';
import { figuresLine } from '../../analysis/improve/figure-words';
import type { MomentFix } from '../../analysis/improve/moment-fixes';
import { workspaceStore } from '../../editor/workspace';
import type { Chat } from '../../model/chat';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { testTitle } from '../../model/saved-test';
import { m, sentences, type Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { Fold } from '../kit/Fold';
import { TextInput } from '../kit/inputs';
import { JobStatus } from '../kit/JobStatus';
import { Callout } from '../kit/notices';
import { TaskButton } from '../kit/TaskButton';
import { say, t } from '../kit/words';
import { showSavedTests } from '../saved-tests/test-actions';
import { useEditor, useEditorStore } from '../store/use-editor';
import { useCancellable } from '../store/use-job';
import { TurnLink } from '../trial/Differences';
import { showTrial, TrialButton } from '../trial/show-trial';
import { TestsStanding } from '../trial/TestsStanding';
import { useProposal } from '../trial/use-trial';
import { aboutWish, keepMoment, testOfMoment } from './moments';

function otherTurnsText({ gained, lost }: MomentFix): Words {
  return sentences(
    gained > 0 &&
      m('It would also fire on {count, plural, one {# other turn} other {# other turns}}.', {
        count: gained,
      }),
    lost > 0 &&
      m('It would stop firing on {count, plural, one {# other turn} other {# other turns}}.', {
        count: lost,
      }),
  );
}

interface MomentFixRowProps {
  bookId: Id;
  fix: MomentFix;
  chats: readonly Chat[];
  stale: boolean;
  take: () => Promise<void>;
}

function MomentFixRow({ bookId, fix, chats, stale, take }: MomentFixRowProps): ReactElement {
  const editor = useEditor();
  const { change, totals, elsewhere, gained, lost } = fix;
  return (
    <li className="moment-fix">
      <div className="row wrap">
        <TaskButton isDisabled={stale} task={take}>
          {say(change.label)}
        </TaskButton>
        <TrialButton isDisabled={stale} onPress={() => showTrial(editor, { bookId, steps: change.steps })} />
        <TestsStanding ids={{ bookId }} getVersions={useProposal(change.steps)} />
      </div>
      <p className="soft small">
        {say(sentences(elsewhere.length === 0 && m('It changes on no other turn.'), figuresLine(totals)))}
      </p>
      {elsewhere.length > 0 && (
        <Fold title={say(otherTurnsText(fix))}>
          <ul className="moment-fix-turns small">
            {elsewhere.map(({ chat: place, messageCount, excerpt }) => {
              const chat = chats[place];
              return (
                <li key={`${place} ${messageCount}`}>
                  {chat && <TurnLink bookId={bookId} chat={chat} messageCount={messageCount} opens />}{' '}
                  <span className="soft" dir="auto">
                    {excerpt}
                  </span>
                </li>
              );
            })}
            {gained + lost > elsewhere.length && (
              <li className="soft">
                {t('and {count, number} more', { count: gained + lost - elsewhere.length })}
              </li>
            )}
          </ul>
        </Fold>
      )}
    </li>
  );
}

function OwnWord({ onTry }: { onTry: (word: string) => void }): ReactElement {
  const [word, setWord] = useState('');
  return (
    <form
      className="row"
      onSubmit={(event) => {
        event.preventDefault();
        onTry(word.trim());
      }}
    >
      <TextInput
        aria-label={t('Another word of the message')}
        placeholder={t('Another word of the message')}
        value={word}
        onChange={setWord}
      />
      <Button type="submit" isDisabled={!word.trim()}>
        {t('Try it')}
      </Button>
    </form>
  );
}

interface MomentFixListProps {
  /** The turn that first sees the message. */
  request: TestRequest;
  messageIndex: number;
  entry: Entry;
  fires: boolean;
}

/** The edits that would put a moment right. Give it a new key for each moment. */
export function MomentFixList({ request, messageIndex, entry, fires }: MomentFixListProps): ReactElement {
  const editor = useEditor();
  const [bookId, chatId, entryId] = [request.bookId, request.chat.id, entry.id];
  const [ownWord, setOwnWord] = useState<string>();
  const job = useCancellable(
    useMemo(
      () => aboutWish(editor, { bookId, chatId, messageIndex, entryId, fires, ownWord }),
      [editor, bookId, chatId, messageIndex, entryId, fires, ownWord],
    ),
  );
  const kept = useEditorStore(workspaceStore, (workspace) =>
    testOfMoment(workspace, request, entryId, fires),
  );
  const { value, stale = false, cancelled, cause } = job;
  return (
    <>
      <JobStatus job={job} doing={t('Trying fixes…')} whenFailed={t('The fixes could not be tried.')} />
      {!value && !cancelled && !cause && job.share === undefined && (
        <p className="soft">{t('Trying fixes…')}</p>
      )}
      {value && (
        <Callout tone={value.isMet ? 'good' : 'plain'}>
          {say(
            sentences(value.isMet === fires ? m('It fires here.') : m('It does not fire here.'), value.why),
          )}
        </Callout>
      )}
      {value?.isMet && (
        <div>
          {kept ? (
            <Button look="link" className="moved-name" onPress={() => showSavedTests(editor, kept.id)}>
              {t('Kept as the test “{name}”', { name: testTitle(kept) })}
            </Button>
          ) : (
            <TaskButton isDisabled={stale} task={() => keepMoment(editor, request, entry, fires)}>
              {t('Save as test')}
            </TaskButton>
          )}
        </div>
      )}
      {value && !value.isMet && (
        <>
          <p className="soft">
            {value.fixes.length > 0
              ? t('Each was tried on all the chosen chats. Taking one also saves this moment as a test.')
              : t('Lorebench found no edit that changes this. Try the app’s settings, or another delivery.')}
          </p>
          <ul aria-label={t('Fixes')} aria-busy={stale}>
            {value.fixes.map((fix) => (
              <MomentFixRow
                key={JSON.stringify(fix.change.label)}
                {...{ bookId, fix, stale }}
                chats={value.chats}
                take={() => keepMoment(editor, request, entry, fires, fix.change)}
              />
            ))}
          </ul>
          <OwnWord onTry={setOwnWord} />
          {ownWord && !stale && value.ownWordFailed && (
            <p role="status">{t('“{word}” was tried, and changes nothing here.', { word: ownWord })}</p>
          )}
        </>
      )}
    </>
  );
}
