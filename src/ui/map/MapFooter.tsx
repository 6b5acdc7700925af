import type { ReactElement } from 'react';
import type { MapNode, TriggerMap } from '../../analysis/triggers/map-shape';
import type { Id } from '../../model/ids';
import { Button } from '../kit/Button';
import { say, t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import type { Colouring } from './colouring';
import { prominentLinks } from './link-looks';
import { chooseScope, focusOn, mapStore } from './map-state';
import { captionOf } from './map-words';

const MOST_IN_LEGEND = 8;

interface FooterProps {
  map: TriggerMap;
  /** The node to tell of. */
  node: MapNode | undefined;
  colouring: Colouring;
  folderTitles: ReadonlyMap<Id | undefined, string>;
}

function Legend({ map, colouring, folderTitles }: FooterProps): ReactElement {
  const editor = useEditor();
  const present = new Set(map.nodes.filter(({ kind }) => kind === 'entry').map(({ folderId }) => folderId));
  const folders =
    folderTitles.size > 0
      ? [...folderTitles, [undefined, t('No folder')] as const].filter(([id]) => present.has(id))
      : [];
  const faint = map.links.length - prominentLinks(map).size;
  return (
    <ul aria-label={t('Legend')} className="map-legend row soft small">
      {folders.slice(0, MOST_IN_LEGEND).map(([folderId, title]) => (
        <li key={folderId ?? ''} style={colouring(folderId)}>
          <button
            type="button"
            title={t('Show this folder’s entries')}
            onClick={() => chooseScope(editor, { kind: 'folder', folderId })}
          >
            <span className="map-dot" />
            <span className="truncate">{title}</span>
          </button>
        </li>
      ))}
      {folders.length > MOST_IN_LEGEND && (
        <li>{t('+{count, number}', { count: folders.length - MOST_IN_LEGEND })}</li>
      )}
      {map.scope !== 'folders' && (
        <li>
          <span className="map-sample map-sample-lit" /> {t('Taken in the test')}
        </li>
      )}
      {map.links.some(({ conditional }) => conditional) && (
        <li>
          <span className="map-sample" /> {t('Needs other keys too')}
        </li>
      )}
      {faint > 0 && (
        <li>
          {t('{count, plural, one {# faint link} other {# faint links}}: point at a box to see its own', {
            count: faint,
          })}
        </li>
      )}
    </ul>
  );
}

export function MapFooter(props: FooterProps): ReactElement {
  const editor = useEditor();
  const { map, node, folderTitles } = props;
  return (
    <div className="map-footer">
      <div className="map-detail row">
        {node ? (
          <span className="truncate">
            <strong>{say(node.title)}</strong> · {captionOf(node, map, folderTitles)}
          </span>
        ) : (
          <span className="soft truncate">
            {map.scope === 'folders'
              ? t('Choose a folder to see its entries.')
              : t('Choose an entry to see what it can wake.')}
          </span>
        )}
        {node?.kind === 'entry' && !(map.scope === 'entry' && node === map.nodes[0]) && (
          <Button look="link" onPress={() => focusOn(editor, node)}>
            {t('Its neighbours')}
          </Button>
        )}
        {node?.key !== undefined && !node.key.startsWith('/') && (
          <Button
            look="link"
            className="map-try"
            onPress={() => mapStore(editor).setState({ text: node.key })}
          >
            <span className="truncate">{t('Try “{key}”', { key: node.key })}</span>
          </Button>
        )}
      </div>
      <Legend {...props} />
    </div>
  );
}
