import { transferHandlers, type TransferHandler } from 'comlink';
import type { WordedError } from '../model/refusal';

type Thrown = TransferHandler<{ value?: Partial<WordedError> }, { isError: boolean; value: object }>;

const PLAIN = transferHandlers.get('throw') as Thrown;

/** Has this worker's errors arrive with their words. Comlink sends only the name, the English and the stack. */
export function sendErrorsWithWords(): void {
  const serialize: Thrown['serialize'] = (thrown) => {
    const [sent, transferables] = PLAIN.serialize(thrown);
    if (sent.isError) Object.assign(sent.value, { words: thrown.value?.words });
    return [sent, transferables];
  };
  transferHandlers.set('throw', { ...PLAIN, serialize });
}
