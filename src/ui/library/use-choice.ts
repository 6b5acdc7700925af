import { useRef, useState } from 'react';
import type { Id } from '../../model/ids';
import type { Work } from './works';

interface Choice {
  /** Only those that are listed, so that no action reaches what a filter hides. */
  chosen: Work[];
  choose: (works: readonly Work[]) => void;
  /** With a range, all from the last one that was clicked. */
  toggle: (work: Work, withRange: boolean) => void;
}

export function useChoice(listed: readonly Work[]): Choice {
  const [ids, setIds] = useState<ReadonlySet<Id>>(new Set());
  const lastId = useRef<Id>(undefined);
  const chosen = listed.filter(({ id }) => ids.has(id));
  const choose = (works: readonly Work[]): void => setIds(new Set(works.map(({ id }) => id)));
  function toggle(work: Work, withRange: boolean): void {
    const [last, here] = [listed.findIndex(({ id }) => id === lastId.current), listed.indexOf(work)];
    const span =
      withRange && last >= 0 ? listed.slice(Math.min(last, here), Math.max(last, here) + 1) : [work];
    choose(ids.has(work.id) ? chosen.filter((other) => !span.includes(other)) : [...chosen, ...span]);
    lastId.current = work.id;
  }
  return { chosen, choose, toggle };
}
