import { useMemo } from 'react';
import { useShallow } from 'zustand/react/shallow';
import { workspaceStore } from '../../editor/workspace';
import { useHistory } from '../history/use-history';
import { useEditorStore } from '../store/use-editor';
import { arrivalsStore } from './arrivals';
import { worksOf, type Work } from './works';

/** `isDated` once their times are known, before which the order would still change. */
export function useWorks(): { works: Work[]; isDated: boolean } {
  const catalog = useEditorStore(
    workspaceStore,
    useShallow(({ books, characters, bindings, worlds }) => ({ books, characters, bindings, worlds })),
  );
  const arrivals = useEditorStore(arrivalsStore);
  const { value: edits, cause } = useHistory('lastEdits');
  const works = useMemo(
    () => worksOf(catalog, (id) => edits?.[id] ?? arrivals[id]),
    [catalog, edits, arrivals],
  );
  return { works, isDated: edits !== undefined || cause !== undefined };
}
