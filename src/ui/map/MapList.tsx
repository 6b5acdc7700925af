import { CircleCheck, Focus } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import type { MapLink, MapNode, TriggerMap } from '../../analysis/triggers/map-shape';
import { openEntry } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { counted } from '../../model/wording';
import { Button, IconButton } from '../kit/Button';
import { KeyChip } from '../kit/Chip';
import { VirtualList } from '../kit/VirtualList';
import { t } from '../kit/words';
import { liveStore } from '../store/live';
import { useEditor, useEditorStore } from '../store/use-editor';
import type { Colouring } from './colouring';
import { focusOn } from './map-state';
import { pullText } from './map-words';

const MOST_NAMED = 8;

interface ListProps {
  bookId: Id;
  map: TriggerMap;
  colouring: Colouring;
  folderTitles: ReadonlyMap<Id | undefined, string>;
}

function Row({
  bookId,
  map,
  colouring,
  folderTitles,
  node,
  links,
}: ListProps & { node: MapNode; links: readonly MapLink[] }): ReactElement {
  const editor = useEditor();
  const { kind, id, title, folderId } = node;
  const isActive = useEditorStore(
    liveStore,
    ({ states }) => kind === 'entry' && states.get(id ?? '')?.state === 'active',
  );
  const unnamed = node.more + Math.max(0, links.length - MOST_NAMED);
  return (
    <div className="map-row row" style={colouring(folderId)}>
      <div className="grow">
        <div className="map-row-line">
          {isActive ? (
            <CircleCheck className="good" role="img" aria-label={t('Active')} />
          ) : (
            <span className="map-dot" />
          )}
          {kind === 'chat' ? (
            <strong>{title}</strong>
          ) : (
            <Button
              look="link"
              onPress={() =>
                kind === 'entry' && id !== undefined
                  ? openEntry(editor, { id, bookId })
                  : focusOn(editor, node)
              }
            >
              {title}
            </Button>
          )}{' '}
          <span className="soft">
            {kind === 'entry' && folderId !== undefined && `in ${folderTitles.get(folderId)}, `}
            {pullText(node, map)}
          </span>
        </div>
        {links.length + unnamed > 0 && (
          <div className="map-row-line map-row-wakes">
            <span className="soft">{t('Wakes')}</span>{' '}
            {links.slice(0, MOST_NAMED).map(({ to, label, conditional }) => (
              <span key={to}>
                {map.nodes[to]?.title} <span className="soft">by</span> <KeyChip text={label} />{' '}
                {conditional && <span className="soft">if its other keys allow </span>}
              </span>
            ))}
            {unnamed > 0 && (
              <span className="soft">{counted(unnamed, links.length > 0 ? 'other' : 'entry')}</span>
            )}
          </div>
        )}
      </div>
      {kind === 'entry' && (
        <IconButton icon={Focus} label={`Neighbours of ${title}`} onPress={() => focusOn(editor, node)} />
      )}
    </div>
  );
}

export function MapList(props: ListProps): ReactElement {
  const { nodes, links } = props.map;
  const rows = useMemo(() => {
    const all = nodes.map((node) => ({ node, links: [] as MapLink[] }));
    for (const link of links) all[link.from]?.links.push(link);
    return all;
  }, [nodes, links]);
  return (
    <VirtualList label={t('Triggers')} items={rows} rowHeight={52}>
      {(row) => <Row {...props} {...row} />}
    </VirtualList>
  );
}
