import { Check, Minus } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { APPS } from '../../activation/apps/descriptions';
import type { KeyVerdict } from '../../analysis/key-trial';
import type { Answer } from '../../editor/answers';
import { tryPattern } from '../../editor/workers';
import { workspaceStore } from '../../editor/workspace';
import type { Entry } from '../../model/entry';
import { keyError } from '../../model/syntax/pattern-dialects';
import { inQuotes, type Words } from '../../model/words/message';
import { KeyChip } from '../kit/Chip';
import { TextInput } from '../kit/inputs';
import { say, t } from '../kit/words';
import { useChosenApp, useChosenChat } from '../store/chosen-chat';
import { useAnswer } from '../store/use-answer';
import { useEditor } from '../store/use-editor';

const MOST_KEYS = 12;
const MOST_MATCHES = 3;

/** The verdicts come with the text that they are about, which the box may have moved on from. */
function useTrial(entry: Entry, text: string): Answer<{ text: string; verdicts: KeyVerdict[] } | undefined> {
  const editor = useEditor();
  const app = useChosenApp();
  const chat = useChosenChat();
  const asked = useMemo(() => [entry, text, app, chat], [entry, text, app, chat]);
  return useAnswer(async (signal) => {
    const book = workspaceStore(editor)
      .getState()
      .books.find(({ id }) => id === entry.bookId);
    if (!book) return undefined;
    const setup = { entry, book, app, settings: chat?.settings?.[app], delivery: chat?.deliveries?.[app] };
    return {
      text,
      verdicts: await tryPattern(editor, (remote) => remote.tryKeys(setup, text), signal),
    };
  }, asked);
}

function verdictText(
  { key, kind, found, spans }: KeyVerdict,
  text: string,
  entry: Entry,
  app: Words,
): string {
  if (found) {
    const matches = [...new Set(spans.map(({ start, end }) => text.slice(start, end)))];
    return matches.length > 0
      ? t('Finds {matches}', { matches: matches.slice(0, MOST_MATCHES).map(inQuotes) })
      : t('Finds a place in it');
  }
  const error = keyError(key, entry.patternDialect ?? 'javascript', entry.useRegex);
  if (error) return t('Not a valid pattern: {cause}', { cause: error });
  if (kind === 'pattern') return text ? t('No match') : t('Ready to try');
  if (kind === 'python-only') return t('Only DiceFrame’s Python can run it');
  return kind === 'plain'
    ? t('Plain text to {app}, slashes and all', { app })
    : t('{app} does not run it', { app });
}

/** A box to try the entry's pattern keys in, under the chosen app's rules. */
export function KeyTrial({ entry }: { entry: Entry }): ReactElement {
  const [text, setText] = useState('');
  const { value: trial, cause } = useTrial(entry, text);
  const app = APPS[useChosenApp()].name;
  const shown = (trial?.verdicts ?? [])
    .filter(({ key, kind, found }) => found || kind !== 'plain' || key.startsWith('/'))
    .sort((a, b) => Number(b.found) - Number(a.found));
  return (
    <div className="key-trial field">
      <TextInput
        autoFocus
        aria-label={t('Text to try')}
        placeholder={t('A sentence to try, as {app}', { app })}
        value={text}
        onChange={setText}
      />
      <div role="status" aria-label={t('What the keys find')} className="field small">
        {cause && <p className="warn">{say(cause)}</p>}
        {trial && shown.length === 0 && (
          <p className="soft">{t('{app} runs none of these keys as a pattern.', { app })}</p>
        )}
        {shown.slice(0, MOST_KEYS).map((verdict, index) => (
          <p key={index} className="row wrap">
            {verdict.found ? <Check className="good" /> : <Minus className="soft" />}
            <KeyChip text={verdict.key} tone={verdict.found ? 'good' : 'plain'} />{' '}
            <span className={verdict.found ? '' : 'soft'}>
              {verdictText(verdict, trial?.text ?? '', entry, app)}
            </span>
          </p>
        ))}
        {shown.length > MOST_KEYS && (
          <p className="soft">{t('and {count, number} more', { count: shown.length - MOST_KEYS })}</p>
        )}
      </div>
    </div>
  );
}
