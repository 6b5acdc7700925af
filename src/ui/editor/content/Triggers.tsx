import { Fragment, type ReactElement } from 'react';
import type { EntryTriggers, Neighbour } from '../../../analysis/triggers/entry-triggers';
import { openEntry } from '../../../editor/navigation';
import { entryTitle } from '../../../model/entry';
import type { Id } from '../../../model/ids';
import { formatCount, quoted } from '../../../model/wording';
import { say, t } from '../../kit/words';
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
  const how = neighbour.key === undefined ? 'By a link' : `By the key ${quoted(neighbour.key)}`;
  return (
    <button type="button" className="text-link truncate" title={how} onClick={() => openEntry(editor, entry)}>
      {say(entryTitle(entry))}
    </button>
  );
}

interface NeighbourLineProps {
  lead: string;
  bookId: Id;
  entryId: Id;
  neighbours: readonly Neighbour[];
  count: number;
}

function NeighbourLine({ lead, bookId, entryId, neighbours, count }: NeighbourLineProps): ReactElement {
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
        {formatCount(count - named.length)} more
      </button>,
    );
  }
  return (
    <p>
      {lead} {count === 0 && 'no other entry'}
      {links.map((link, index) => (
        <Fragment key={link.key}>
          {index > 0 && (index === links.length - 1 ? ' and ' : ', ')}
          {link}
        </Fragment>
      ))}
    </p>
  );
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
  return (
    <div role="group" aria-label={t('Triggers')} className="entry-triggers soft small">
      {silent && wakesCount === 0 ? (
        <p>Triggers nothing: {off ? 'it is switched off' : 'its text is not searched for keys'}</p>
      ) : (
        <NeighbourLine lead="Triggers" {...{ bookId, entryId }} neighbours={wakes} count={wakesCount} />
      )}
      {off && wokenByCount === 0 ? (
        <p>{t('Triggered by nothing while it is off')}</p>
      ) : (
        <NeighbourLine
          lead="Triggered by"
          {...{ bookId, entryId }}
          neighbours={wokenBy}
          count={wokenByCount}
        />
      )}
    </div>
  );
}
