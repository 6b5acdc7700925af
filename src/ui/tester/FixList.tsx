import { useCallback, type ReactElement } from 'react';
import type { Fix, Fixes } from '../../analysis/bench/fixes';
import { sideEffectsText } from '../../analysis/bench/side-effects';
import type { TestQuestion } from '../../editor/ask-workers';
import { commit } from '../../editor/commit';
import { navigationStore } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { m, sentences, type Words } from '../../model/words/message';
import { Button } from '../kit/Button';
import { say, t } from '../kit/words';
import { useTestAnswer } from '../store/use-answer';
import { useEditor } from '../store/use-editor';
import { showTrial, TrialButton } from '../trial/show-trial';

/** A fix with what else it wakes or stops. It is `stale` if the books have changed since it was tried. */
export function FixChoice({
  fix,
  outcome,
  stale,
  onApplied,
}: {
  fix: Fix;
  /** What it does to its own entry, where that needs saying. */
  outcome?: Words;
  stale: boolean;
  onApplied?: () => void;
}): ReactElement {
  const editor = useEditor();
  const effects = fix.sideEffects.length > 0 ? sideEffectsText(fix.sideEffects) : undefined;
  function apply(): void {
    const announce = sentences(m('Done: {fix}.', { fix: fix.label }), outcome, effects);
    if (!commit(editor, fix.change, { announce })) return;
    onApplied?.();
  }
  function tryFirst(): void {
    const { bookId = '' } = navigationStore(editor).getState();
    showTrial(editor, { bookId, steps: fix.change.steps, action: { label: fix.label, take: apply } });
  }
  return (
    <li className="fix">
      <span className="row">
        <Button isDisabled={stale} onPress={apply}>
          {say(fix.label)}
        </Button>
        <TrialButton isDisabled={stale} onPress={tryFirst} />
      </span>
      <span className="soft small">{say(sentences(outcome, effects ?? m('Affects no other entry.')))}</span>
    </li>
  );
}

function bringIntoView(list: HTMLElement | null): void {
  list?.scrollIntoView({ block: 'nearest' });
}

export function FixList({ entryId, onApplied }: { entryId: Id; onApplied: () => void }): ReactElement {
  const {
    value,
    cause,
    stale = false,
  } = useTestAnswer(
    useCallback<TestQuestion<Fixes>>((remote, asked) => remote.fixes(asked, entryId), [entryId]),
  );
  if (cause !== undefined)
    return <p role="alert">{say(sentences(m('The fixes could not be tried.'), cause))}</p>;
  if (value?.entryId !== entryId) return <p className="soft small">{t('Trying fixes…')}</p>;
  if (value.fixes.length === 0)
    return (
      <p className="soft small">
        {t('Lorebench found no edit that changes this. Try the app’s settings, or another delivery.')}
      </p>
    );
  return (
    <>
      <p className="soft small">
        {value.goal === 'fire'
          ? t('Each was tested, and makes it fire:')
          : t('Each was tested, and stops it:')}
      </p>
      <ul ref={bringIntoView} aria-label={t('Fixes')} className="fixes">
        {value.fixes.map((fix) => (
          <FixChoice key={JSON.stringify(fix.label)} fix={fix} stale={stale} onApplied={onApplied} />
        ))}
      </ul>
    </>
  );
}
