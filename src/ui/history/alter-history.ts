import { reportFailure, showToast } from '../kit/toasts';

/** Does something to history that is no `Change`, and says so, or says why it was refused. */
export function alterHistory(alter: () => void, done: string): void {
  try {
    alter();
    showToast({ text: done });
  } catch (error) {
    reportFailure(error);
  }
}
