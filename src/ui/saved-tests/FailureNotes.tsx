import { CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Failure } from '../../analysis/saved-tests/run';
import { sentences } from '../../model/words/message';
import { say } from '../kit/words';
import { failureText } from './outcomes';

export function FailureNotes({ failures }: { failures: readonly Failure[] }): ReactElement[] {
  return failures.map((failure) => (
    <p key={failure.apps.join()} className="note small bad">
      <CircleX />
      {say(sentences(failureText(failure), failure.reason))}
    </p>
  ));
}
