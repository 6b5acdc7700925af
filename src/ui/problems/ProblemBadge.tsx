import type { ReactElement } from 'react';
import { formatCount } from '../../model/wording';
import { useProblems } from './problem-state';

export function ProblemBadge(): ReactElement | undefined {
  const count = useProblems(({ shown }) => shown?.length);
  return count ? <span className="number">{formatCount(count)}</span> : undefined;
}
