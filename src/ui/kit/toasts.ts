import { create } from 'zustand';
import { causeOf } from '../../model/wording';

interface Toast {
  text: string;
  /** A failure stays until it is dismissed. */
  failure?: boolean;
  action?: { label: string; run: () => void };
}

export const useToast = create<{ toast?: Toast }>(() => ({}));

const SHOWN_MS = 7000;
let timer: ReturnType<typeof setTimeout> | undefined;

export function dismissToast(): void {
  clearTimeout(timer);
  useToast.setState({ toast: undefined });
}

/** Says one thing briefly at the foot of the page, in place of whatever was said before. */
export function showToast(toast: Toast): void {
  clearTimeout(timer);
  useToast.setState({ toast });
  if (!toast.failure) timer = setTimeout(dismissToast, SHOWN_MS);
}

export function showFailure(text: string): void {
  showToast({ text, failure: true });
}

/** For a promise's `catch`. */
export function reportFailure(error: unknown): void {
  showFailure(causeOf(error));
}
