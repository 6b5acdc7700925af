import { useEffect, useRef, useState, type ReactElement } from 'react';
import type { Entry } from '../../model/entry';
import { KeyChip } from '../kit/Chip';
import { t } from '../kit/words';
import { liveStore } from '../store/live';
import { useEditorStore } from '../store/use-editor';

/** More than fit in a wide cell. */
const MOST_CHIPS = 10;

function chipsOnFirstLine(list: HTMLElement): number {
  const tops = Array.from(list.children, (chip) => chip.getBoundingClientRect().top);
  return tops.filter((top) => top === tops[0]).length;
}

/** The keys that fit, and a count of the rest. */
export function KeysCell({ entry, keys }: { entry: Entry; keys: readonly string[] }): ReactElement {
  const foundKeys = useEditorStore(liveStore, ({ states }) => states.get(entry.id)?.foundKeys);
  const list = useRef<HTMLSpanElement>(null);
  const [wrapped, setWrapped] = useState(0);
  useEffect(() => {
    const element = list.current;
    if (!element) return;
    const observer = new ResizeObserver(() =>
      setWrapped(element.childElementCount - chipsOnFirstLine(element)),
    );
    observer.observe(element);
    return () => observer.disconnect();
  }, [keys, foundKeys]);
  const drawn = keys.slice(0, MOST_CHIPS);
  const unseen = keys.length - drawn.length + wrapped;
  return (
    <>
      <span ref={list} className="table-keys">
        {drawn.map((key, index) => (
          <KeyChip key={index} text={key} tone={foundKeys?.includes(key) ? 'good' : 'plain'} />
        ))}
      </span>
      {unseen > 0 && <span className="soft small number">{t('+{count, number}', { count: unseen })}</span>}
    </>
  );
}
