import type { Sighting } from '../../activation/verdict';
import { entryTitle, type Entry } from '../../model/entry';
import { m, type Message } from '../../model/words/message';
import {
  addLine,
  depthOf,
  editEntry,
  locate,
  removeLine,
  type Diagnosis,
  type CandidateFix,
} from './candidate-fixes';

function forSighting(diagnosis: Diagnosis, { key, place }: Sighting): CandidateFix[] {
  const { test, entry } = diagnosis;
  const edit = (label: Message, patch: Partial<Entry>): CandidateFix => editEntry(label, entry, patch);
  const candidates = [
    edit(m('Match its keys as whole words only'), { matchWholeWords: true }),
    ...addLine(diagnosis, 'match_full_word', { rival: 'match_partial_word' }),
    edit(m('Match its keys only in the case they are written'), { caseSensitive: true }),
  ];
  const waker = place.kind === 'entry' ? locate(test, place.entryId)?.entry : undefined;
  if (waker)
    candidates.push(
      edit(m('Stop other entries waking it'), {
        excludeRecursion: true,
        cascading: entry.cascading && false,
      }),
      editEntry(m('Stop {entry} waking other entries', { entry: entryTitle(waker) }), waker, {
        preventRecursion: true,
      }),
    );
  const depth = place.kind === 'message' ? depthOf(test, place.index) - 1 : 0;
  if (depth > 0)
    candidates.push(
      edit(
        m('Scan only the last {depth, plural, one {message} other {# messages}} for this entry', { depth }),
        { scanDepth: depth },
      ),
    );
  if (entry.secondaryKeys.length > 0) candidates.push(edit(m('Use its secondary keys'), { selective: true }));
  candidates.push(
    edit(m('Remove the key “{key}”', { key }), { keys: entry.keys.filter((other) => other !== key) }),
  );
  return candidates;
}

/** Edits that answer what let the entry in. */
export function candidatesToStop(diagnosis: Diagnosis): CandidateFix[] {
  const { test, entry, reason } = diagnosis;

  switch (reason.code) {
    case 'constant':
      return [editEntry(m('Make it wait for its keys'), entry, { constant: false })];
    case 'forced':
      return [removeLine(entry, 'activate')];
    case 'remembered':
      return [removeLine(entry, 'keep_activate_after_match')];
    case 'sticky':
      return [editEntry(m('Stop it being sticky'), entry, { sticky: undefined })];
    case 'keys-absent':
      return [editEntry(m('Need any one of its keys'), entry, { matchMode: 'any' })];
    case 'linked': {
      const linker = locate(test, reason.entryId)?.entry;
      const links = linker?.links?.filter((id) => id !== entry.id);
      return linker
        ? [editEntry(m('Remove the link from {entry}', { entry: entryTitle(linker) }), linker, { links })]
        : [];
    }
    default:
      return reason.found ? forSighting(diagnosis, reason.found) : [];
  }
}
