import type { ReactElement } from 'react';
import type { MapNode, TriggerMap } from '../../analysis/triggers/map-shape';
import type { Id } from '../../model/ids';
import { counted, formatCount, quoted } from '../../model/wording';
import { Button } from '../kit/Button';
import { t } from '../kit/words';
import { useEditor } from '../store/use-editor';
import type { Colouring } from './colouring';
import { prominentLinks } from './link-looks';
import { chooseScope, focusOn, mapStore } from './map-state';
import { pullText } from './map-words';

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
      ? [...folderTitles, [undefined, 'No folder'] as const].filter(([id]) => present.has(id))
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
      {folders.length > MOST_IN_LEGEND && <li>+{formatCount(folders.length - MOST_IN_LEGEND)}</li>}
      {map.scope !== 'folders' && (
        <li>
          <span className="map-sample map-sample-lit" /> Taken in the test
        </li>
      )}
      {map.links.some(({ conditional }) => conditional) && (
        <li>
          <span className="map-sample" /> Needs other keys too
        </li>
      )}
      {faint > 0 && <li>{counted(faint, 'faint link')}: point at a box to see its own</li>}
    </ul>
  );
}

export function MapFooter(props: FooterProps): ReactElement {
  const editor = useEditor();
  const { map, node, folderTitles } = props;
  const folder = node?.kind === 'entry' && folderTitles.get(node.folderId);
  return (
    <div className="map-footer">
      <div className="map-detail row">
        {node ? (
          <span className="truncate">
            <strong>{node.title}</strong> {folder && <span className="soft">in {folder} </span>}
            {pullText(node, map)}
          </span>
        ) : (
          <span className="soft truncate">
            {map.scope === 'folders'
              ? 'Choose a folder to see its entries.'
              : 'Choose an entry to see what it can pull in.'}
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
            <span className="truncate">Try {quoted(node.key)}</span>
          </Button>
        )}
      </div>
      <Legend {...props} />
    </div>
  );
}
