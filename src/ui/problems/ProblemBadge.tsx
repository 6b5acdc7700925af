import type { ReactElement } from 'react';
import { numeral } from '../../model/words/message';
import { say } from '../kit/words';
import { useEditorStore } from '../store/use-editor';
import { problemsStore } from './problem-state';

export function ProblemBadge(): ReactElement | undefined {
  const count = useEditorStore(problemsStore, ({ shown }) => shown?.length);
  return count ? <span className="number">{say(numeral(count))}</span> : undefined;
}
