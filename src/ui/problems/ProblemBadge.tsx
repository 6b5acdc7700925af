import type { ReactElement } from 'react';
import { formatCount } from '../../model/wording';
import { useEditorStore } from '../store/use-editor';
import { problemsStore } from './problem-state';

export function ProblemBadge(): ReactElement | undefined {
  const count = useEditorStore(problemsStore, ({ shown }) => shown?.length);
  return count ? <span className="number">{formatCount(count)}</span> : undefined;
}
