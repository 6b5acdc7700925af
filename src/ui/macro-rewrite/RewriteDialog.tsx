import { useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import type { MacroRewrite } from '../../analysis/macros/rewrite';
import { fixStep } from '../../analysis/problems/fix-edits';
import { commit } from '../../editor/commit';
import type { Editor } from '../../editor/editor';
import { workspaceStore } from '../../editor/workspace';
import { makeChange, type Change } from '../../model/change';
import type { AppId } from '../../model/chat';
import { entryTitle, type Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { m, series, type Words } from '../../model/words/message';
import { rewriteInWorker } from '../../workers/transfer-client';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { showDialog } from '../kit/dialogs';
import { Fold } from '../kit/Fold';
import { EmptyState, FailedState } from '../kit/notices';
import { say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor } from '../store/use-editor';
import { showTrial, TrialButton } from '../trial/show-trial';
import './macro-rewrite.css';

const ENTRIES_AT_A_TIME = 50;
const MOST_TEXTS = 6;

function givenIn({ values, roll }: MacroRewrite['agreed'][number]): Words {
  const given = [
    ...values.map(({ name, value }) => `${name} = ${value}`),
    ...(roll === undefined ? [] : [m('a draw of {roll, number}', { roll })]),
  ];
  return given.length > 0 ? series(given) : m('Any turn');
}

function Evidence({ rewrite, app }: { rewrite: MacroRewrite; app: AppId }): ReactElement {
  const { from, before, after, agreed, trialCount, needsVariables } = rewrite;
  return (
    <div className="rewrite-evidence stack">
      <div className="rewrite-sides">
        <h4>{t('Now, for {app}', { app: APPS[from].name })}</h4>
        <p className="rewrite-text">{before}</p>
        <h4>{t('Rewritten, for {app}', { app: APPS[app].name })}</h4>
        <p className="rewrite-text">{after}</p>
      </div>
      <table>
        <caption className="good">
          {t(
            '{count, plural, one {Both apps gave the same text.} other {Both apps gave the same text in all # trials.}}',
            { count: trialCount },
          )}
        </caption>
        <thead>
          <tr>
            <th scope="col">{t('Given')}</th>
            <th scope="col">{t('Both send')}</th>
          </tr>
        </thead>
        <tbody>
          {agreed.slice(0, MOST_TEXTS).map((trial) => (
            <tr key={trial.text}>
              <td>{say(givenIn(trial))}</td>
              <td className="rewrite-text">{trial.text || <span className="soft">{t('Nothing')}</span>}</td>
            </tr>
          ))}
        </tbody>
      </table>
      {needsVariables && (
        <p className="warn">
          {t(
            'They differ until its variables are set: RisuAI reads a missing one as “null”, and SillyTavern as nothing.',
          )}
        </p>
      )}
    </div>
  );
}

function RewriteList({
  rewrites,
  entries,
  app,
}: {
  rewrites: readonly MacroRewrite[];
  entries: readonly Entry[];
  app: AppId;
}): ReactElement {
  const [shown, setShown] = useState(ENTRIES_AT_A_TIME);
  const titles = new Map(entries.map((entry) => [entry.id, entryTitle(entry)]));
  const [only, second] = rewrites;
  if (only && !second) {
    return (
      <>
        <h3>{say(titles.get(only.entryId))}</h3>
        <Evidence rewrite={only} app={app} />
      </>
    );
  }
  return (
    <div>
      {rewrites.slice(0, shown).map((rewrite) => (
        <Fold
          key={rewrite.entryId}
          title={say(titles.get(rewrite.entryId) ?? '')}
          summary={
            rewrite.needsVariables ? t('The same once its variables are set') : t('The same in both apps')
          }
        >
          <Evidence rewrite={rewrite} app={app} />
        </Fold>
      ))}
      {rewrites.length > shown && (
        <Button look="link" onPress={() => setShown(shown + ENTRIES_AT_A_TIME)}>
          {t('and {count, number} more', { count: rewrites.length - shown })}
        </Button>
      )}
    </div>
  );
}

interface RewriteProps {
  bookId: Id;
  entries: readonly Entry[];
  app: AppId;
  onClose: () => void;
}

function RewriteDialog({ bookId, entries, app, onClose }: RewriteProps): ReactElement {
  const editor = useEditor();
  const { value: rewrites, cause } = useAnswer((signal) =>
    rewriteInWorker(editor.host.workers, entries, app, signal),
  );
  const count = rewrites?.length ?? 0;
  const { name } = APPS[app];

  function rewriting(): Change {
    const edits = (rewrites ?? []).map(
      ({ entryId, before, after }) =>
        ({ entryId, edit: { op: 'replace-content', content: before, with: after } }) as const,
    );
    const step = fixStep(workspaceStore(editor).getState().entries[bookId] ?? [], edits);
    return makeChange(m('Rewrite macros for {app}', { app: name }), [step], count > 1 ? 'bulk' : 'edit');
  }

  function rewrite(): void {
    commit(editor, rewriting(), {
      announce: m('Rewrote the macros of {count, plural, one {# entry} other {# entries}} for {app}.', {
        count,
        app: name,
      }),
    });
    onClose();
  }

  const footer = (
    <>
      {count > 0 && <TrialButton onPress={() => showTrial(editor, { bookId, steps: rewriting().steps })} />}
      <Button onPress={onClose}>{t('Cancel')}</Button>
      {count > 0 && (
        <Button look="primary" onPress={rewrite}>
          {t('Rewrite {count, plural, one {# entry} other {# entries}}', { count })}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={t('Rewrite macros for {app}', { app: name })} footer={footer} onClose={onClose}>
      {cause !== undefined && (
        <FailedState title={t('The macros could not be rewritten')} cause={say(cause)} />
      )}
      {!rewrites && cause === undefined && (
        <EmptyState title={t('Running both apps')}>
          <progress aria-label={t('Running both apps')} />
        </EmptyState>
      )}
      {rewrites && (
        <div className="stack">
          {count > 0 && (
            <p>
              {t(
                'This changes the book itself, and the new macros may not run in the other app. You can undo it.',
              )}
            </p>
          )}
          {count < entries.length && (
            <p>
              {t(
                '{count, plural, one {# entry has a macro with no exact counterpart, and stays as it is.} other {# entries have macros with no exact counterpart, and stay as they are.}}',
                { count: entries.length - count },
              )}
            </p>
          )}
          <RewriteList rewrites={rewrites} entries={entries} app={app} />
        </div>
      )}
    </Dialog>
  );
}

/** Offers to rewrite these entries' macros for an app, and shows that both apps then give the same texts. */
export function showRewriteDialog(editor: Editor, bookId: Id, entryIds: readonly Id[], app: AppId): void {
  const ids = new Set(entryIds);
  const entries = (workspaceStore(editor).getState().entries[bookId] ?? []).filter(({ id }) => ids.has(id));
  showDialog(editor, (close) => (
    <RewriteDialog bookId={bookId} entries={entries} app={app} onClose={close} />
  ));
}
