import { CircleCheck, Focus } from 'lucide-react';
import { useMemo, type ReactElement, type ReactNode } from 'react';
import type { MapLink, MapNode, TriggerMap } from '../../analysis/triggers/map-shape';
import { openEntry } from '../../editor/navigation';
import type { Id } from '../../model/ids';
import { Button, IconButton } from '../kit/Button';
import { KeyChip } from '../kit/Chip';
import { VirtualList } from '../kit/VirtualList';
import { rich, say, t } from '../kit/words';
import { liveStore } from '../store/live';
import { useEditor, useEditorStore } from '../store/use-editor';
import type { Colouring } from './colouring';
import { focusOn } from './map-state';
import { captionOf } from './map-words';

const MOST_NAMED = 8;

interface ListProps {
  bookId: Id;
  map: TriggerMap;
  colouring: Colouring;
  folderTitles: ReadonlyMap<Id | undefined, string>;
}

function linkText({ nodes }: TriggerMap, { to, label, conditional }: MapLink): ReactNode {
  const entry = say(nodes[to]?.title);
  const key = <KeyChip text={say(label)} />;
  const soft = (text: ReactNode): ReactNode => <span className="soft">{text}</span>;
  return conditional
    ? rich('{entry} <soft>by</soft> {key} <soft>if its other keys allow</soft>', { entry, key, soft })
    : rich('{entry} <soft>by</soft> {key}', { entry, key, soft });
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
  const { kind, id, folderId } = node;
  const title = say(node.title);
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
          <span className="soft">{captionOf(node, map, folderTitles)}</span>
        </div>
        {links.length + unnamed > 0 && (
          <div className="map-row-line map-row-wakes">
            <span className="soft">{t('Wakes:')}</span>{' '}
            {links.slice(0, MOST_NAMED).map((link) => (
              <span key={link.to}>{linkText(map, link)} </span>
            ))}
            {unnamed > 0 && (
              <span className="soft">
                {links.length > 0
                  ? t('{rest, number} more', { rest: unnamed })
                  : t('{count, plural, one {# entry} other {# entries}}', { count: unnamed })}
              </span>
            )}
          </div>
        )}
      </div>
      {kind === 'entry' && (
        <IconButton
          icon={Focus}
          label={t('Neighbours of {entry}', { entry: title })}
          onPress={() => focusOn(editor, node)}
        />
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
