import { makeChange } from '../../model/change';
import type { Entry } from '../../model/entry';
import type { Id } from '../../model/ids';
import { m } from '../../model/words/message';
import type { Bench } from '../bench/bench';
import { editEntry, type CandidateFix } from '../bench/candidate-fixes';
import { withChange, type ChatTest } from '../bench/chat-test';
import type { Job } from '../timeline/job';
import type { FormHit } from '../word-forms/key-forms';
import { bareWord } from '../word-forms/stemmers';

function addForm(entry: Entry, form: FormHit): CandidateFix {
  const bare = bareWord(form.spelling);
  const key = bare.toLowerCase() === form.key.toLowerCase() ? form.spelling : bare;
  return editEntry(m('Add the key “{key}”', { key }), entry, { keys: [...entry.keys, key] });
}

/** Adds the chats' form of a key to each entry, and keeps the edits after which it fires. One replay tries them all. */
export function* triedFormFixes(
  bench: Bench,
  chats: readonly ChatTest[],
  entries: readonly Entry[],
  forms: ReadonlyMap<Id, FormHit>,
): Job<Map<Id, CandidateFix>> {
  const [untried, fixes] = [new Map<Id, CandidateFix>(), new Map<Id, CandidateFix>()];
  for (const entry of entries) {
    const form = forms.get(entry.id);
    if (form) untried.set(entry.id, addForm(entry, form));
  }
  const change = makeChange(
    m('Add keys'),
    Array.from(untried.values(), ({ step }) => step),
  );
  for (const [place, chat] of chats.entries()) {
    if (fixes.size === untried.size) break;
    for (const { active, messageCount } of bench.engine(withChange(chat, change)).replay(chat.messages)) {
      for (const { id } of active) {
        const fix = untried.get(id);
        if (fix) fixes.set(id, fix);
      }
      if (fixes.size === untried.size) break;
      yield { share: (place + messageCount / (chat.messages.length + 1)) / chats.length };
    }
  }
  return fixes;
}
