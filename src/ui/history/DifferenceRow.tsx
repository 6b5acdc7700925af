import type { ReactElement, ReactNode } from 'react';
import type { Difference } from '../../analysis/releases/differences';
import { bookTitle } from '../../model/book';
import { characterTitle } from '../../model/character-fields';
import { entryTitle } from '../../model/entry';
import { folderTitle } from '../../model/folder';
import { WordDiff } from '../kit/WordDiff';
import { say, t } from '../kit/words';
import { RecordDiff } from './RecordDiff';

function titleOf({ table, past, now }: Difference): string {
  const shown = { name: '', title: '', keys: [], ...(now ?? past) };
  if (table === 'books') return t('The settings of “{book}”', { book: bookTitle(shown) });
  if (table === 'characters') return t('The card “{name}”', { name: characterTitle(shown) });
  return table === 'folders'
    ? t('The folder “{folder}”', { folder: folderTitle(shown) })
    : say(entryTitle(shown));
}

/** It reads from `past` to `now`. */
function Details({ table, past, now }: Difference): ReactElement | undefined {
  if (table === 'entries' && !(past && now))
    return <p className="soft truncate">{(past ?? now)?.content.slice(0, 300)}</p>;
  if (!past || !now) return undefined;
  if (table === 'entries' || table === 'characters')
    return <RecordDiff table={table} before={past} after={now} />;
  return past.name === now.name ? undefined : <WordDiff before={past.name} after={now.name} />;
}

interface DifferenceRowProps {
  difference: Difference;
  /** Shows what going back would do, and not what has happened since. */
  backwards?: boolean;
  /** Beside its title. */
  children: ReactNode;
}

export function DifferenceRow({ difference, backwards = false, children }: DifferenceRowProps): ReactElement {
  const { table, past, now } = difference;
  return (
    <div className="history-item stack">
      <div className="row">
        <strong className="truncate">{titleOf(difference)}</strong>
        {children}
      </div>
      <Details {...(backwards ? ({ table, past: now, now: past } as Difference) : difference)} />
    </div>
  );
}
