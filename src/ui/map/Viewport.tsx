import { Minus, Plus, Scan } from 'lucide-react';
import {
  useEffect,
  useEffectEvent,
  useLayoutEffect,
  useRef,
  useState,
  type PointerEvent,
  type ReactElement,
  type ReactNode,
} from 'react';
import { IconButton } from '../kit/Button';
import { t } from '../kit/words';

export interface Size {
  width: number;
  height: number;
}

interface ViewportProps {
  frame: Size;
  content: Size;
  /** The point of the content to bring into sight at first. */
  start: { x: number; y: number };
  children: ReactNode;
}

const ZOOM = { least: 0.2, legible: 0.85, most: 2, step: 1.25 };

/** Pans by scrolling, so that the wheel, a finger, the arrow keys and Tab all work as they do anywhere, and by dragging. */
export function Viewport({ frame, content, start, children }: ViewportProps): ReactElement {
  const scroller = useRef<HTMLDivElement>(null);
  const fitting = Math.min(1, frame.width / content.width, frame.height / content.height);
  const [chosen, setChosen] = useState<number>();
  const zoom = chosen ?? Math.max(fitting, ZOOM.legible);
  const inset = (size: keyof Size): number => Math.max(0, (frame[size] - content[size] * zoom) / 2);

  /** A point of the content, and where in the frame it is to be once the zoom has changed. */
  const anchor = useRef<{ x: number; y: number; left: number; top: number }>({
    ...start,
    left: frame.width / 2,
    top: frame.height / 2,
  });
  useLayoutEffect(() => {
    const { x, y, left, top } = anchor.current;
    scroller.current?.scrollTo(x * zoom - left, y * zoom - top);
  }, [zoom]);

  function zoomTo(wanted: number, left = frame.width / 2, top = frame.height / 2): void {
    const { scrollLeft = 0, scrollTop = 0 } = scroller.current ?? {};
    anchor.current = {
      x: (scrollLeft + left - inset('width')) / zoom,
      y: (scrollTop + top - inset('height')) / zoom,
      left,
      top,
    };
    setChosen(Math.min(ZOOM.most, Math.max(Math.min(ZOOM.least, fitting), wanted)));
  }

  const onWheel = useEffectEvent((event: WheelEvent, box: DOMRect) => {
    if (!event.ctrlKey && !event.metaKey) return;
    event.preventDefault();
    zoomTo(
      zoom * 2 ** (-Math.max(-30, Math.min(30, event.deltaY)) / 100),
      event.clientX - box.left,
      event.clientY - box.top,
    );
  });
  // React's own wheel listeners are passive, and could not keep the page from zooming too.
  useEffect(() => {
    const element = scroller.current;
    const listener = (event: WheelEvent): void =>
      void (element && onWheel(event, element.getBoundingClientRect()));
    element?.addEventListener('wheel', listener, { passive: false });
    return () => element?.removeEventListener('wheel', listener);
  }, []);

  const grip = useRef<{ x: number; y: number }>(undefined);
  function take(event: PointerEvent<HTMLElement>): void {
    const { currentTarget: element, target } = event;
    if (
      event.pointerType !== 'mouse' ||
      event.button !== 0 ||
      target === element ||
      (target as Element).closest('button')
    )
      return;
    grip.current = { x: element.scrollLeft + event.clientX, y: element.scrollTop + event.clientY };
    element.setPointerCapture(event.pointerId);
  }

  return (
    <>
      <div
        ref={scroller}
        role="group"
        aria-label={t('Map of which entries wake which')}
        tabIndex={0}
        className="map-scroller"
        onPointerDown={take}
        onPointerMove={({ currentTarget, clientX, clientY }) =>
          grip.current && currentTarget.scrollTo(grip.current.x - clientX, grip.current.y - clientY)
        }
        onLostPointerCapture={() => (grip.current = undefined)}
        onKeyDown={({ key, ctrlKey, metaKey }) => {
          if (ctrlKey || metaKey) return;
          if (key === '+' || key === '=') zoomTo(zoom * ZOOM.step);
          else if (key === '-') zoomTo(zoom / ZOOM.step);
          else if (key === '0') zoomTo(fitting);
        }}
      >
        <div
          className="map-extent"
          style={{ width: Math.floor(content.width * zoom), height: Math.floor(content.height * zoom) }}
        >
          <div
            className="map-content"
            style={{
              width: content.width,
              height: content.height,
              left: inset('width'),
              top: inset('height'),
              scale: zoom,
            }}
          >
            {children}
          </div>
        </div>
      </div>
      <div className="map-zoom">
        <IconButton icon={Minus} label={t('Zoom out')} repeats onPress={() => zoomTo(zoom / ZOOM.step)} />
        <IconButton icon={Plus} label={t('Zoom in')} repeats onPress={() => zoomTo(zoom * ZOOM.step)} />
        <IconButton icon={Scan} label={t('Fit the map')} onPress={() => zoomTo(fitting)} />
      </div>
    </>
  );
}
