import { memo, type ReactElement } from 'react';
import type { MapLink, TriggerMap } from '../../analysis/triggers/map-shape';
import { linkPaths, type Layout } from './layout';

interface FaintLinksProps {
  map: TriggerMap;
  boxes: Layout['boxes'];
  prominent: ReadonlySet<MapLink>;
}

/** The links that would tangle the picture. As one path, thousands cost little, and their crossings get no darker. */
export const FaintLinks = memo(function FaintLinks({ map, boxes, prominent }: FaintLinksProps): ReactElement {
  const paths = map.links.flatMap((link) => {
    const [from, to] = [boxes[link.from], boxes[link.to]];
    return from && to && !prominent.has(link)
      ? linkPaths(from, to, Boolean(map.nodes[link.from]?.upstream))
      : [];
  });
  return <path className="map-link" data-look="faint" d={paths.join('')} />;
});
