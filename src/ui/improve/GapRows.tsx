import { EyeOff, Plus } from 'lucide-react';
import { useState, type ReactElement, type ReactNode } from 'react';
import type { EntryLabel } from '../../analysis/bench/chat-test';
import type { EntryFinding, Listing } from '../../analysis/gaps/gaps';
import type { MissingName } from '../../analysis/gaps/missing-names';
import type { RepeatedFacts } from '../../analysis/gaps/repeated-facts';
import { commit } from '../../editor/commit';
import { openEntry } from '../../editor/navigation';
import { makeChange } from '../../model/change';
import { addEntry } from '../entries/entry-actions';
import { Button, IconButton } from '../kit/Button';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import { showTrial, TrialButton } from '../trial/show-trial';

const FIRST_ROWS = 10;
const MORE_ROWS = 50;

interface GapListProps<Row> {
  label: string;
  listing: Listing<Row>;
  children: (row: Row) => ReactNode;
}

export function GapList<Row>({ label, listing: { rows, count }, children }: GapListProps<Row>): ReactElement {
  const [shown, setShown] = useState(FIRST_ROWS);
  return (
    <>
      <ul aria-label={label} className="gap-list">
        {rows.slice(0, shown).map(children)}
      </ul>
      {rows.length > shown ? (
        <Button look="link" className="gap-more" onPress={() => setShown(shown + MORE_ROWS)}>
          {t('and {count, number} more', { count: count - shown })}
        </Button>
      ) : (
        count > rows.length && (
          <p className="soft small">{t('The first {count, number} are listed.', { count: rows.length })}</p>
        )
      )}
    </>
  );
}

export function EntryLink({ entry }: { entry: EntryLabel }): ReactElement {
  const editor = useEditor();
  return (
    <Button look="link" className="gap-entry" onPress={() => openEntry(editor, entry)}>
      {say(entry.title)}
    </Button>
  );
}

/** The part of a long sentence that has the name. */
function around(sentence: string, name: string): string {
  const start = sentence.indexOf(name) - 40;
  return start > 0 ? `…${sentence.slice(start).replace(/^\S{0,12} /, '')}` : sentence;
}

function whereUsed({ messageCount, entryCount }: MissingName): string {
  if (entryCount === 0)
    return t('in {count, plural, one {# message} other {# messages}}', { count: messageCount });
  if (messageCount === 0)
    return t('in {count, plural, one {# entry} other {# entries}}', { count: entryCount });
  return t(
    'in {messageCount, plural, one {# message} other {# messages}} and {entryCount, plural, one {# entry} other {# entries}}',
    { messageCount, entryCount },
  );
}

interface NameRowProps {
  row: MissingName;
  isStale: boolean;
  onHide: () => void;
}

export function NameRow({ row, isStale, onHide }: NameRowProps): ReactElement {
  const editor = useEditor();
  const { name, example } = row;
  return (
    <li>
      <div className="gap-text">
        <strong>{name}</strong> <span className="soft small">{whereUsed(row)}</span>
        <q className="soft small two-lines">{around(example, name)}</q>
      </div>
      <div className="row">
        <Button
          icon={Plus}
          isDisabled={isStale}
          onPress={() => addEntry(editor, { title: name, keys: [name] })}
        >
          {t('New entry')}
        </Button>
        <IconButton icon={EyeOff} label={t('Hide “{name}”', { name })} onPress={onHide} />
      </div>
    </li>
  );
}

/** A fix holds the values that it replaces, so a stale one cannot be taken. */
export function FindingRow({ row, isStale }: { row: EntryFinding; isStale: boolean }): ReactElement {
  const editor = useEditor();
  const { bookId, note, fix } = row;
  function take(): void {
    if (fix) commit(editor, makeChange(fix.label, [fix.step]), { announce: fix.label });
  }
  return (
    <li>
      <div className="gap-text">
        <EntryLink entry={row} /> <span className="soft">{say(note)}</span>
      </div>
      {fix && (
        <div className="row">
          <Button isDisabled={isStale} onPress={take}>
            {say(fix.label)}
          </Button>
          <TrialButton
            isDisabled={isStale}
            onPress={() =>
              showTrial(editor, { bookId, steps: [fix.step], action: { label: fix.label, take } })
            }
          />
        </div>
      )}
    </li>
  );
}

export function RepeatRow({ row }: { row: RepeatedFacts }): ReactElement {
  const { entries, example, sentenceCount, tokens } = row;
  return (
    <li>
      <div className="gap-text">
        {entries.map((entry, side) => (
          <div key={entry.id}>
            <EntryLink entry={entry} /> <q className="soft small two-lines">{example[side]}</q>
          </div>
        ))}
      </div>
      <span className="soft small number">
        {t(
          '{sentenceCount, plural, one {# sentence} other {# sentences}}, {tokens, plural, one {# token} other {# tokens}}',
          { sentenceCount, tokens },
        )}
      </span>
    </li>
  );
}
