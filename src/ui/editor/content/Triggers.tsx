import type { ReactElement, ReactNode } from 'react';
import type { EntryTriggers, Neighbour } from '../../../analysis/triggers/entry-triggers';
import { openEntry } from '../../../editor/navigation';
import { entryTitle } from '../../../model/entry';
import type { Id } from '../../../model/ids';
import { rich, say, t, listParts } from '../../kit/words';
import { showOnMap } from '../../map/map-state';
import { useEntry } from '../../store/use-book';
import { useEditor } from '../../store/use-editor';

const MOST_NAMED = 3;

function NeighbourLink({
  bookId,
  neighbour,
}: {
  bookId: Id;
  neighbour: Neighbour;
}): ReactElement | undefined {
  const editor = useEditor();
  const entry = useEntry(bookId, neighbour.entryId);
  if (!entry) return undefined;
  const how = neighbour.key === undefined ? t('By a link') : t('By the key “{key}”', { key: neighbour.key });
  return (
    <button type="button" className="text-link truncate" title={how} onClick={() => openEntry(editor, entry)}>
      {say(entryTitle(entry))}
    </button>
  );
}

interface NeighboursProps {
  bookId: Id;
  entryId: Id;
  neighbours: readonly Neighbour[];
  count: number;
}

function Neighbours({ bookId, entryId, neighbours, count }: NeighboursProps): ReactElement {
  const editor = useEditor();
  const named = neighbours.slice(0, MOST_NAMED);
  const links = named.map((neighbour) => (
    <NeighbourLink key={neighbour.entryId} bookId={bookId} neighbour={neighbour} />
  ));
  if (count > named.length) {
    links.push(
      <button
        key="more"
        type="button"
        className="text-link"
        title={t('Show on the trigger map')}
        onClick={() => showOnMap(editor, entryId)}
      >
        {t('{rest, number} more', { rest: count - named.length })}
      </button>,
    );
  }
  return <>{listParts(links)}</>;
}

/** What the entry's text wakes, and whose text wakes it. It keeps its room while that is being worked out. */
export function Triggers({
  bookId,
  triggers,
}: {
  bookId: Id;
  triggers: EntryTriggers | undefined;
}): ReactElement {
  if (!triggers) return <div className="entry-triggers" />;
  const { entryId, wakes, wakesCount, wokenBy, wokenByCount, silent, off } = triggers;
  const linksTo = (neighbours: readonly Neighbour[], count: number): ReactElement => (
    <Neighbours {...{ bookId, entryId, neighbours, count }} />
  );
  function wakesLine(): ReactNode {
    if (wakesCount > 0) return rich('Wakes {entries}', { entries: linksTo(wakes, wakesCount) });
    if (!silent) return t('Wakes no other entry');
    return off
      ? t('Wakes nothing: it is switched off')
      : t('Wakes nothing: its content is not searched for keys');
  }
  function wokenLine(): ReactNode {
    if (wokenByCount > 0) return rich('Woken by {entries}', { entries: linksTo(wokenBy, wokenByCount) });
    return off ? t('Woken by nothing while it is off') : t('Woken by no other entry');
  }
  return (
    <div role="group" aria-label={t('Triggers')} className="entry-triggers soft small">
      <p>{wakesLine()}</p>
      <p>{wokenLine()}</p>
    </div>
  );
}
