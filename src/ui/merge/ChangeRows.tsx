import { ArrowRight } from 'lucide-react';
import { useId, type ReactElement, type ReactNode } from 'react';
import { ESTIMATE } from '../../activation/tokens';
import { changeLabel, changeTitle, type Origin } from '../../analysis/merge/change-words';
import type { Choice, MergeChange } from '../../analysis/merge/changes';
import { Button } from '../kit/Button';
import { KeyChip } from '../kit/Chip';
import { TextArea } from '../kit/inputs';
import { WordDiff } from '../kit/WordDiff';
import { say, t } from '../kit/words';
import { Picture } from './Picture';

interface RowProps {
  change: MergeChange;
  choice: Choice;
  from: Origin;
  onChoose: (choice: Choice) => void;
  children?: ReactNode;
}

const PREVIEW_LENGTH = 300;

function contentOf({ record }: MergeChange): string {
  return 'content' in record ? record.content : '';
}

function shortened(text: string): string {
  return text.length > PREVIEW_LENGTH ? `${text.slice(0, PREVIEW_LENGTH).replace(/\p{Cs}$/u, '')}…` : text;
}

const isWholeRecord = ({ kind }: MergeChange): boolean => kind === 'added' || kind === 'removed';

/** What one side of a conflict comes to. */
function Version({ change, side }: { change: MergeChange; side: 'mine' | 'theirs' }): ReactElement {
  const { kind, base, context: [before, after] = [] } = change;
  if (kind === 'picture') return <Picture change={change} side={side} />;
  if (kind === 'arrangement')
    return <span>{side === 'mine' ? t('Stays as it is') : t('As in the file')}</span>;
  if (isWholeRecord(change)) {
    const isThere = (kind === 'added') === (side === 'theirs');
    const text = shortened(contentOf(change)) || say(changeTitle(change));
    return <span className={isThere ? 'merge-prose' : 'soft'}>{isThere ? text : t('Not in the book')}</span>;
  }
  const text = say(change[side] ?? '');
  // With no base, the file's side shows what it would do to mine.
  const earlier = say(base ?? change.mine ?? '');
  if (!text && !earlier) return <span className="soft">{t('not set')}</span>;
  return (
    <span className="merge-prose">
      {before}
      <WordDiff brief before={earlier} after={text} />
      {after}
    </span>
  );
}

export function ConflictCard({ change, choice, from, onChoose, children }: RowProps): ReactElement {
  const name = useId();
  const [title, what] = [say(changeTitle(change)), say(changeLabel(change, from))];
  const cause = change.conflict === 'both' ? t('you both changed this') : t('not known who changed this');
  return (
    <div role="radiogroup" aria-label={t('{title}: {what}', { title, what })} className="merge-conflict">
      <p>
        <strong>{title}</strong>
        <span className="soft">{['', what, ...(isWholeRecord(change) ? [] : [cause])].join(' · ')}</span>
      </p>
      <div className="merge-sides">
        {(['mine', 'theirs'] as const).map((side) => (
          <label key={side} className="merge-side">
            <span className="row">
              <input type="radio" name={name} checked={choice === side} onChange={() => onChoose(side)} />
              <strong>
                {side === 'mine' ? t('Mine') : from === 'file' ? t('The file’s') : t('The answer’s')}
              </strong>
            </span>
            <Version change={change} side={side} />
          </label>
        ))}
      </div>
      {children}
      {typeof choice === 'object' ? (
        <TextArea
          aria-label={t('My own words, in place of the marked ones')}
          placeholder={t('My own words, in place of the marked ones')}
          rows={2}
          value={choice.text}
          onChange={(text) => onChoose({ text })}
        />
      ) : (
        change.context && (
          <Button look="link" onPress={() => onChoose({ text: say(change[choice] ?? '') })}>
            {t('Write my own')}
          </Button>
        )
      )}
    </div>
  );
}

export function ChangeRow({ change, choice, from, onChoose, children }: RowProps): ReactElement {
  const [title, what] = [say(changeTitle(change)), say(changeLabel(change, from))];
  const isTaken = choice === 'theirs';
  const content = change.kind === 'added' ? contentOf(change) : '';
  return (
    <div className="merge-change" data-skipped={!isTaken || undefined}>
      <strong className="truncate">{title}</strong>
      <p>
        <span className="soft">
          {content
            ? t('New entry, {count, plural, one {# token} other {# tokens}}', {
                count: ESTIMATE.count(content),
              })
            : what}
        </span>{' '}
        <WordDiff
          brief
          before={say(change.mine ?? '')}
          after={(from === 'answer' ? content : shortened(content)) || say(change.theirs ?? '')}
        />
        {change.kind === 'picture' && (
          <span className="row">
            <Picture change={change} side="mine" />
            <ArrowRight />
            <Picture change={change} side="theirs" />
          </span>
        )}
        {content && 'keys' in change.record && change.record.keys.length > 0 && (
          <span className="row wrap">
            {change.record.keys.map((key, index) => (
              <KeyChip key={index} text={key} />
            ))}
          </span>
        )}
      </p>
      <Button
        look="link"
        aria-label={
          isTaken ? t('Skip {title}: {what}', { title, what }) : t('Take {title}: {what}', { title, what })
        }
        onPress={() => onChoose(isTaken ? 'mine' : 'theirs')}
      >
        {isTaken ? t('Skip') : t('Take')}
      </Button>
      {children}
    </div>
  );
}
