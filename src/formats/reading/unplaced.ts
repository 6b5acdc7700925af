import { firstFew, inQuotes, m } from '../../model/words/message';
import type { Draft } from '../draft';
import { fileNotice } from '../notices';

const QUOTED_LENGTH = 80;

/** Adds to the text that went into no entry, and names it in a note. */
export function withUnplaced(draft: Draft, passages: readonly string[] = []): Draft {
  if (passages.length === 0) return draft;
  const unplaced = [...(draft.unplaced ?? []), ...passages];
  const starts = unplaced.map((text) =>
    inQuotes(text.slice(0, QUOTED_LENGTH).replace(/\s+/g, ' ') + (text.length > QUOTED_LENGTH ? '…' : '')),
  );
  const note = fileNotice(
    'unplaced-text',
    m('Some text went into no entry'),
    m('{passages}.', { passages: firstFew(starts) }),
  );
  return { ...draft, unplaced, notes: [...draft.notes.filter(({ code }) => code !== note.code), note] };
}
