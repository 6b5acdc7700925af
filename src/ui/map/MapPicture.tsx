import { CircleCheck, Folder, MessageSquare } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { MapLink, TriggerMap } from '../../analysis/triggers/map-shape';
import { formatCount } from '../../model/wording';
import { useLive } from '../store/live';
import { useNavigation } from '../store/navigation';
import { layOut, linkPath, NODE_HEIGHT, type Layout } from './layout';
import { focusOn, type Colouring } from './map-words';
import { Viewport, type Size } from './Viewport';

const ruler = document.createElement('canvas').getContext('2d');

function textWidth(text: string, pixels: number, most: number): number {
  if (!ruler) return most;
  ruler.font = `500 ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
  return Math.min(most, Math.ceil(ruler.measureText(text.slice(0, 80)).width));
}

/** For each node, the links whose key is written beside it. The link that it hangs by comes first. */
function labelledLinks({ nodes, links }: TriggerMap): MapLink[][] {
  const lists = nodes.map((): MapLink[] => []);
  for (const link of links) {
    const list = lists[nodes[link.from]?.upstream ? link.from : link.to];
    if (nodes[link.to]?.parent === link.from) list?.unshift(link);
    else list?.push(link);
  }
  return lists;
}

function arrange(map: TriggerMap, labelled: readonly MapLink[][], frame: Size): Layout {
  const { nodes, links } = map;
  const node = (place: number): number => {
    const { title = '', more = 0 } = nodes[place] ?? {};
    return textWidth(title, 12, 150) + 38 + (more ? textWidth(`+${formatCount(more)}`, 11, 60) + 6 : 0);
  };
  const label = (place: number): number => {
    const keys = (labelled[place] ?? []).filter(
      ({ from }) => nodes[place]?.upstream || !nodes[from]?.upstream,
    );
    return keys.length === 0
      ? 0
      : Math.max(...[...new Set(keys.map((link) => link.label))].map((key) => textWidth(key, 11, 96))) + 24;
  };
  return layOut(nodes, links, { node, label }, frame);
}

/** With more links than this beyond the trees' own, those show only for the node that is pointed at. */
const MOST_CROSS_LINKS = 14;

export function hidesLinks({ nodes, links }: TriggerMap): boolean {
  return links.length - nodes.filter(({ parent }) => parent !== undefined).length > MOST_CROSS_LINKS;
}

interface PictureProps {
  map: TriggerMap;
  colouring: Colouring;
  /** The place of the node that is pointed at. */
  pointed: number | undefined;
  onPoint: (place: number | undefined) => void;
}

function Drawing({ map, colouring, pointed, onPoint, frame }: PictureProps & { frame: Size }): ReactElement {
  const { nodes, links } = map;
  const labelled = useMemo(() => labelledLinks(map), [map]);
  const { boxes, width, height } = useMemo(() => arrange(map, labelled, frame), [map, labelled, frame]);
  const states = useLive((live) => live.states);
  const openId = useNavigation((navigation) => navigation.entryId);
  const isLit = ({ from, to }: MapLink): boolean => {
    const state = states.get(nodes[to]?.id ?? '');
    return (
      map.scope === 'test' ||
      (state?.state === 'active' && state.wokenBy !== undefined && state.wokenBy === nodes[from]?.id)
    );
  };
  const isPointed = ({ from, to }: MapLink): boolean => from === pointed || to === pointed;
  const isBranch = ({ from, to }: MapLink): boolean =>
    nodes[to]?.parent === from || nodes[from]?.upstream === true;
  const lookOf = (link: MapLink): string => (isLit(link) ? 'lit' : isPointed(link) ? 'pointed' : 'plain');
  const isCrowded = hidesLinks(map);
  const drawn = links.filter((link) => !isCrowded || isBranch(link) || lookOf(link) !== 'plain');

  return (
    <Viewport frame={frame} content={{ width, height }} start={boxes[0] ?? { x: 0, y: 0 }}>
      <svg width={width} height={height} aria-hidden>
        {['plain', 'pointed', 'lit'].flatMap((look) =>
          drawn.map((link) => {
            const [from, to] = [boxes[link.from], boxes[link.to]];
            if (!from || !to || lookOf(link) !== look) return undefined;
            return (
              <g key={`${link.from} ${link.to}`} className="map-link" data-look={look}>
                <path
                  d={linkPath(from, to, Boolean(nodes[link.from]?.upstream))}
                  strokeDasharray={link.conditional ? '4 3' : undefined}
                />
                <path d={`M${to.x - 6} ${to.y - 3.5}l5 3.5l-5 3.5`} />
              </g>
            );
          }),
        )}
      </svg>
      {nodes.map((node, place) => {
        const box = boxes[place];
        if (!box) return undefined;
        const own = labelled[place] ?? [];
        const link =
          own.find(({ from }) => from === pointed) ??
          own.find(isLit) ??
          own.find((each) => !isCrowded || isBranch(each));
        const isActive = node.kind === 'entry' && states.get(node.id ?? '')?.state === 'active';
        const Icon = isActive
          ? CircleCheck
          : { entry: undefined, folder: Folder, chat: MessageSquare }[node.kind];
        const Shape = node.kind === 'chat' ? 'div' : 'button';
        return (
          <div key={`${node.kind} ${node.id} ${node.upstream}`}>
            {link && (
              <div
                className="map-label"
                data-look={lookOf(link)}
                style={{
                  left: node.upstream ? box.x + box.width : box.x - box.labelWidth,
                  top: box.y,
                  width: box.labelWidth,
                }}
              >
                <span className="truncate" title={link.label}>
                  {link.label}
                </span>
              </div>
            )}
            <Shape
              className={`map-node map-node-${node.kind}`}
              style={{
                ...colouring(node.folderId),
                left: box.x,
                top: box.y - NODE_HEIGHT / 2,
                width: box.width,
                height: NODE_HEIGHT,
              }}
              title={node.title}
              data-active={isActive || undefined}
              aria-current={(node.kind === 'entry' && node.id === openId) || undefined}
              onPointerEnter={() => onPoint(place)}
              onPointerLeave={() => onPoint(undefined)}
              onFocus={() => onPoint(place)}
              onBlur={() => onPoint(undefined)}
              onClick={() =>
                node.kind === 'entry' ? useNavigation.setState({ entryId: node.id }) : focusOn(node)
              }
              onDoubleClick={() => focusOn(node)}
            >
              {Icon ? (
                <Icon {...(isActive && { role: 'img', 'aria-label': 'Active' })} />
              ) : (
                <span className="map-dot" />
              )}
              <span className="grow truncate">{node.title}</span>
              {node.more > 0 && <span className="map-more">+{formatCount(node.more)}</span>}
            </Shape>
          </div>
        );
      })}
    </Viewport>
  );
}

export function MapPicture(props: PictureProps): ReactElement {
  const holder = useRef<HTMLDivElement>(null);
  const [frame, setFrame] = useState<Size>();
  useEffect(() => {
    const observer = new ResizeObserver(([seen]) => {
      const { width = 0, height = 0 } = seen?.contentRect ?? {};
      if (width > 0 && height > 0) setFrame({ width, height });
    });
    if (holder.current) observer.observe(holder.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={holder} className="map-picture">
      {frame && <Drawing {...props} frame={frame} />}
    </div>
  );
}
