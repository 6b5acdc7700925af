import type { Step } from '../../model/change';
import type { Id } from '../../model/ids';
import type { Words } from '../../model/words/message';

/** A change that is not made yet. */
export interface Proposal {
  /** The book whose chats and tests judge it. */
  bookId: Id;
  steps: readonly Step[];
  /** Names it, and commits it. Without this the figures are only shown. */
  action?: { label: Words; take: () => void };
}
