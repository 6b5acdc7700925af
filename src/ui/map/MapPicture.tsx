import { CircleCheck, Folder, MessageSquare } from 'lucide-react';
import { useEffect, useMemo, useRef, useState, type ReactElement } from 'react';
import type { MapLink, TriggerMap } from '../../analysis/triggers/map-shape';
import { chooseAlone, navigationStore } from '../../editor/navigation';
import { series } from '../../model/words/message';
import { say, t } from '../kit/words';
import { liveStore } from '../store/live';
import { useEditor, useEditorStore } from '../store/use-editor';
import type { Colouring } from './colouring';
import { FaintLinks } from './FaintLinks';
import { layOut, linkPaths, NODE_HEIGHT, type Layout } from './layout';
import { labelledLinks, prominentLinks } from './link-looks';
import { focusOn } from './map-state';
import { Viewport, type Size } from './Viewport';

function textWidth(
  ruler: CanvasRenderingContext2D | null,
  text: string,
  pixels: number,
  most: number,
): number {
  if (!ruler) return most;
  ruler.font = `500 ${pixels}px ${getComputedStyle(document.body).fontFamily}`;
  return Math.min(most, Math.ceil(ruler.measureText(text.slice(0, 80)).width));
}

function moreText(count: number): string {
  return t('+{count, number}', { count });
}

/** One of the keys that wake a node stands for them all. */
function keyText(key: string, keys: readonly string[]): string {
  return keys.length > 1 ? t('{key}, …', { key }) : key;
}

function arrange({ nodes, links }: TriggerMap, labelled: readonly MapLink[][], frame: Size): Layout {
  const ruler = document.createElement('canvas').getContext('2d');
  const node = (place: number): number => {
    const { title = '', more = 0 } = nodes[place] ?? {};
    return (
      textWidth(ruler, say(title), 12, 150) + 38 + (more ? textWidth(ruler, moreText(more), 11, 60) + 6 : 0)
    );
  };
  const label = (place: number): number => {
    const keys = [...new Set(labelled[place]?.map((link) => say(link.label)))];
    return Math.max(0, ...keys.map((key) => textWidth(ruler, keyText(key, keys), 11, 104) + 24));
  };
  return layOut(nodes, links, { node, label }, frame);
}

interface PictureProps {
  map: TriggerMap;
  colouring: Colouring;
  /** The place of the node that is pointed at. */
  pointed: number | undefined;
  onPoint: (place: number | undefined) => void;
}

function Drawing({ map, colouring, pointed, onPoint, frame }: PictureProps & { frame: Size }): ReactElement {
  const editor = useEditor();
  const { nodes, links } = map;
  const labelled = useMemo(() => labelledLinks(map), [map]);
  const { boxes, width, height } = useMemo(() => arrange(map, labelled, frame), [map, labelled, frame]);
  const states = useEditorStore(liveStore, (live) => live.states);
  const openId = useEditorStore(navigationStore, (navigation) => navigation.entryId);
  const isLit = ({ from, to }: MapLink): boolean => {
    const state = states.get(nodes[to]?.id ?? '');
    return (
      map.scope === 'test' ||
      (state?.state === 'active' && state.wokenBy !== undefined && state.wokenBy === nodes[from]?.id)
    );
  };
  const isPointed = ({ from, to }: MapLink): boolean => from === pointed || to === pointed;
  const lookOf = (link: MapLink): string => (isLit(link) ? 'lit' : isPointed(link) ? 'pointed' : 'plain');
  const prominent = useMemo(() => prominentLinks(map), [map]);
  const drawn = links.filter((link) => prominent.has(link) || lookOf(link) !== 'plain');
  const { x = 0, y = 0, width: firstWidth = 0 } = boxes[0] ?? {};
  const neighbours = new Set(links.filter(isPointed).flatMap(({ from, to }) => [from, to]));

  return (
    <Viewport frame={frame} content={{ width, height }} start={{ x: x + firstWidth / 2, y }}>
      <svg width={width} height={height} aria-hidden>
        <FaintLinks map={map} boxes={boxes} prominent={prominent} />
        {['plain', 'pointed', 'lit'].flatMap((look) =>
          drawn.map((link) => {
            const [from, to] = [boxes[link.from], boxes[link.to]];
            if (!from || !to || lookOf(link) !== look) return undefined;
            const [line, head] = linkPaths(from, to, Boolean(nodes[link.from]?.upstream));
            return (
              <g key={`${link.from} ${link.to}`} className="map-link" data-look={look}>
                <path d={line} strokeDasharray={link.conditional ? '4 3' : undefined} />
                <path d={head} />
              </g>
            );
          }),
        )}
      </svg>
      {nodes.map((node, place) => {
        const box = boxes[place];
        if (!box) return undefined;
        const own = labelled[place] ?? [];
        const singled = own.find(({ from }) => from === pointed) ?? own.find(isLit);
        const shown = singled ? [singled] : own.filter((each) => prominent.has(each));
        const [link] = shown;
        const keys = [...new Set(shown.map(({ label }) => say(label)))];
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
                <span className="truncate" title={say(series(keys))}>
                  {keyText(say(link.label), keys)}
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
              title={say(node.title)}
              data-aside={(neighbours.size > 0 && !neighbours.has(place)) || undefined}
              data-active={isActive || undefined}
              aria-current={(node.kind === 'entry' && node.id === openId) || undefined}
              onPointerEnter={() => onPoint(place)}
              onPointerLeave={() => onPoint(undefined)}
              onFocus={() => onPoint(place)}
              onBlur={() => onPoint(undefined)}
              onClick={() =>
                node.kind === 'entry' && node.id !== undefined
                  ? chooseAlone(editor, node.id)
                  : focusOn(editor, node)
              }
              onDoubleClick={() => focusOn(editor, node)}
            >
              {Icon ? (
                <Icon {...(isActive && { role: 'img', 'aria-label': t('Active') })} />
              ) : (
                <span className="map-dot" />
              )}
              <span className="grow truncate">{say(node.title)}</span>
              {node.more > 0 && <span className="map-more">{moreText(node.more)}</span>}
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
