import { useMemo, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import type { ScriptDialect } from '../../activation/script-dialect';
import type { Cast } from '../../analysis/bench/cast';
import type { ScriptOutcome } from '../../analysis/script-trial';
import { editorStore } from '../../editor/editor';
import { tryPattern } from '../../editor/workers';
import type { JsonObject } from '../../model/json';
import type { Character } from '../../model/scopes';
import { Field, TextArea } from '../kit/inputs';
import { say, t } from '../kit/words';
import { useAnswer } from '../store/use-answer';
import { useEditor, useEditorStore } from '../store/use-editor';
import { memberText } from './script-actions';

/** One sample serves every script. */
const sampleStore = editorStore(() => ({ sample: '' }));

const PAUSE_MS = 150;
const LONGEST_SHOWN = 20_000;

function Outcome({ text, changes, caveats, sample }: ScriptOutcome & { sample: string }): ReactElement {
  return (
    <>
      {text === sample ? (
        <p className="soft">{t('The script leaves this sample as it is.')}</p>
      ) : (
        <p className="script-result">
          {text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text}
          {text === '' && <span className="soft">{t('Nothing is left.')}</span>}
        </p>
      )}
      {changes.map(({ name, after }, index) => (
        <p key={index} className="small">
          {after === undefined
            ? t('Removes the variable “{name}”.', { name })
            : t('Sets the variable “{name}” to “{value}”.', { name, value: after })}
        </p>
      ))}
      {caveats.map((caveat, index) => (
        <p key={index} className="warn small">
          {say(caveat)}
        </p>
      ))}
    </>
  );
}

interface SampleProps extends Pick<Cast, 'persona'> {
  character: Character;
  dialect: ScriptDialect;
  script: JsonObject;
}

/** Tries one script alone, in the worker that a runaway pattern cannot freeze the page from. */
export function ScriptSample({ character, persona, dialect, script }: SampleProps): ReactElement {
  const editor = useEditor();
  const { sample } = useEditorStore(sampleStore);
  const { name, nickname, defaultVariables } = character;
  const trial = useMemo(
    () => ({
      field: dialect.field,
      script,
      persona,
      character: { name, nickname, defaultVariables },
      // No script runs on empty text, and so its pattern would go unchecked.
      sample: sample || ' ',
    }),
    [dialect, script, persona, name, nickname, defaultVariables, sample],
  );
  const { value, cause } = useAnswer(
    async (signal) => ({
      ...(await tryPattern(editor, (remote) => remote.tryScript(trial), signal)),
      sample,
      hasPattern: memberText(script, dialect.members.find) !== '',
    }),
    trial,
    PAUSE_MS,
  );
  const isSkipped = value && !value.ran && value.caveats.length === 0;
  return (
    <div className="script-sample field">
      <Field label={t('Try it on')}>
        <TextArea
          placeholder={t('A sample message')}
          value={sample}
          onChange={(text) => sampleStore(editor).setState({ sample: text })}
        />
      </Field>
      <div role="status" aria-label={t('What the script makes of it')} className="field">
        {cause && <p className="warn">{say(cause)}</p>}
        {isSkipped && value.hasPattern && (
          <p className="bad">
            {t('The pattern is not valid, so {app} skips this script.', { app: APPS[dialect.app].name })}
          </p>
        )}
        {value && !isSkipped && value.sample !== '' && <Outcome {...value} />}
      </div>
    </div>
  );
}
