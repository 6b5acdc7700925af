import { Check, X } from 'lucide-react';
import type { ReactElement } from 'react';
import type { SentText } from '../../analysis/bench/sent-text';
import { say, t } from '../kit/words';

/** An active entry's text after its macros, and how each of its conditions fell. */
export function AsSent({ sent: { text, branches, branchCount } }: { sent: SentText }): ReactElement {
  return (
    <div role="group" aria-label={t('Text as sent')} className="as-sent">
      <p dir="auto" className={text ? 'as-sent-text' : 'soft'}>
        {say(text) || t('It sends no text on this turn.')}
      </p>
      {branches.map(({ tag, holds, why }, place) => (
        <p key={place} className="note small">
          {holds ? <Check className="good" /> : <X className="soft" />}
          <span>
            <code>{say(tag)}</code> {say(why)}
          </span>
        </p>
      ))}
      {branchCount > branches.length && (
        <p className="soft small">
          {t('And {count, number} more.', { count: branchCount - branches.length })}
        </p>
      )}
    </div>
  );
}
