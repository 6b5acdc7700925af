import type { Sighting } from '../../activation/verdict';
import { entryTitle, type Entry } from '../../model/entry';
import { counted, quoted } from '../../model/wording';
import { inEnglish } from '../../model/words/language';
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
  const edit = (label: string, patch: Partial<Entry>): CandidateFix => editEntry(label, entry, patch);
  const candidates = [
    edit('Match its keys as whole words only', { matchWholeWords: true }),
    ...addLine(diagnosis, 'match_full_word', { rival: 'match_partial_word' }),
    edit('Match its keys only in the case they are written', { caseSensitive: true }),
  ];
  const waker = place.kind === 'entry' ? locate(test, place.entryId)?.entry : undefined;
  if (waker)
    candidates.push(
      edit('Stop other entries waking it', { excludeRecursion: true, cascading: entry.cascading && false }),
      editEntry(`Stop ${inEnglish(entryTitle(waker))} waking other entries`, waker, {
        preventRecursion: true,
      }),
    );
  const depth = place.kind === 'message' ? depthOf(test, place.index) - 1 : 0;
  if (depth > 0)
    candidates.push(
      edit(`Scan only the last ${counted(depth, 'message')} for this entry`, { scanDepth: depth }),
    );
  if (entry.secondaryKeys.length > 0) candidates.push(edit('Use its secondary keys', { selective: true }));
  candidates.push(
    edit(`Remove the key ${quoted(key)}`, { keys: entry.keys.filter((other) => other !== key) }),
  );
  return candidates;
}

/** Edits that answer what let the entry in. */
export function candidatesToStop(diagnosis: Diagnosis): CandidateFix[] {
  const { test, entry, reason } = diagnosis;

  switch (reason.code) {
    case 'constant':
      return [editEntry('Make it wait for its keys', entry, { constant: false })];
    case 'forced':
      return [removeLine(entry, 'activate')];
    case 'remembered':
      return [removeLine(entry, 'keep_activate_after_match')];
    case 'sticky':
      return [editEntry('Stop it being sticky', entry, { sticky: undefined })];
    case 'keys-absent':
      return [editEntry('Need any one of its keys', entry, { matchMode: 'any' })];
    case 'linked': {
      const linker = locate(test, reason.entryId)?.entry;
      const links = linker?.links?.filter((id) => id !== entry.id);
      return linker
        ? [editEntry(`Remove the link from ${inEnglish(entryTitle(linker))}`, linker, { links })]
        : [];
    }
    default:
      return reason.found ? forSighting(diagnosis, reason.found) : [];
  }
}
