// Merges a model's answer into a book. The base is the entries as they were sent, so edits made since then stay.
import type { BookContents } from '../../model/book';
import { entryTitle, newEntry, type Entry } from '../../model/entry';
import type { Id, NewId } from '../../model/ids';
import { Refusal } from '../../model/refusal';
import { addTo } from '../../model/support/lists';
import { firstFew, m, type Words } from '../../model/words/message';
import { mapById } from '../merge/align';
import type { Choices, MergeChange } from '../merge/changes';
import { mergeWork, type Merge } from '../merge/merge';
import { syntaxChanges } from './kept-syntax';
import { proposalsIn, type EntryProposal } from './proposals';
import { readAnswer } from './read-answer';
import { requestText, type RevisionRequest } from './request';

/** What the author should know of one change. */
interface ChangeNote {
  why?: Words;
  /** The macros and decorators that it drops, and those that it brings in their place. */
  lost?: string[];
  gained?: string[];
}

export interface Revision {
  request: RevisionRequest;
  merge: Merge;
  /** By the ids of the changes. */
  notes: Map<string, ChangeNote>;
  /** What to start from: a change that harms a macro or a decorator is skipped until the author takes it. */
  choices: Choices;
  /** What the model says of entries that it did not change. */
  remarks: Words[];
  leftOut: Words[];
  missing: Entry[];
  isCutOff: boolean;
}

/** The newest request that the answer names, or else the newest. */
function requestOf(answer: string, requests: readonly RevisionRequest[]): RevisionRequest {
  const request = requests.find(({ mark }) => answer.toLowerCase().includes(mark)) ?? requests[0];
  if (!request) throw new Refusal(m('Copy a request first. Its answer goes here.'));
  return request;
}

/** A whole conversation may be pasted, and only what follows the request is its answer. */
function afterRequest(pasted: string, request: RevisionRequest): string {
  const text = requestText(request);
  const lastLine = text.slice(text.lastIndexOf('\n') + 1);
  const at = pasted.lastIndexOf(lastLine);
  const answer = at < 0 ? pasted : pasted.slice(at + lastLine.length);
  if (at >= 0 && !answer.trim())
    throw new Refusal(m('This is the request. Paste it into a chatbot, and paste the answer here.'));
  return answer;
}

function notesOn(
  changes: readonly MergeChange[],
  sent: readonly Entry[],
  proposals: ReadonlyMap<Id, EntryProposal>,
): Pick<Revision, 'notes' | 'choices' | 'remarks'> {
  const sources = new Map<Id, string[]>();
  for (const { id, content } of sent) addTo(sources, proposals.get(id)?.mergedInto?.id ?? id, content);
  const notes = new Map<string, ChangeNote>();
  const [explained, checked, harmed, contested] = [
    new Set<Id>(),
    new Set<Id>(),
    new Set<Id>(),
    new Set<Id>(),
  ];
  for (const { id, record, field, conflict } of changes) {
    const { values, why, mergedInto } = proposals.get(record.id) ?? {};
    const note: ChangeNote = {};
    if (mergedInto) note.why = m('Merged into “{title}”.', { title: entryTitle(mergedInto) });
    else if (!explained.has(record.id)) note.why = why;
    explained.add(record.id);
    if (field === 'content' && conflict) contested.add(record.id);
    if (field === 'content' && !checked.has(record.id)) {
      checked.add(record.id);
      const found = syntaxChanges(sources.get(record.id) ?? [], values?.content ?? '');
      if (found.lost.length > 0) harmed.add(record.id);
      Object.assign(note, found);
    }
    notes.set(id, note);
  }
  const skipped = changes.filter(({ record, field }) => {
    const into = proposals.get(record.id)?.mergedInto?.id;
    // Half of the author's text with half of a rewrite may say neither thing, so that waits for the author too.
    const about = into ?? (field === 'content' ? record.id : '');
    return harmed.has(about) || contested.has(about);
  });
  return {
    notes,
    choices: new Map(skipped.map(({ id }) => [id, 'mine'])),
    remarks: sent.flatMap((entry) => {
      const what = !explained.has(entry.id) && proposals.get(entry.id)?.why;
      return what ? m('{title}: {what}', { title: entryTitle(entry), what }) : [];
    }),
  };
}

/** `requests` are those of this book, newest first. Throws a `Refusal` if nothing in the answer can be read. */
export function revise(
  pasted: string,
  requests: readonly RevisionRequest[],
  contents: BookContents,
  newId: NewId,
): Revision {
  const request = requestOf(pasted, requests);
  const answer = readAnswer(afterRequest(pasted, request));
  const { edits, additions, missing, leftOut } = proposalsIn(answer, request);
  if (edits.size + additions.length + leftOut.length === 0 && !answer.hasEmptyList) {
    throw new Refusal(
      answer.isCutOff
        ? m('The answer is cut off before its first entry. Ask again, with fewer entries.')
        : m(
            'No entries were found in this answer. Tell the chatbot to answer with the JSON list that was asked for.',
          ),
    );
  }

  const now = mapById(contents.entries);
  const sent = request.entries.flatMap((entry) => {
    const own = now.get(entry.id);
    return own ? { ...entry, source: own.source } : [];
  });
  const gone = request.entries.filter(({ id }) => !now.has(id) && edits.has(id));
  if (gone.length > 0)
    leftOut.push(m('These are no longer in the book: {titles}.', { titles: firstFew(gone.map(entryTitle)) }));
  for (const [id, { mergedInto }] of edits) if (!now.has(mergedInto?.id ?? id)) edits.delete(id);

  const known = new Set(additions.length > 0 ? contents.entries.map(({ content }) => content) : []);
  const added = additions.flatMap((proposal, place) => {
    if (known.has(proposal.values.content ?? '')) return [];
    const entry = newEntry({ ...proposal.values, id: newId(), bookId: contents.book.id, place });
    edits.set(entry.id, proposal);
    return entry;
  });
  const revised = sent.flatMap((entry) => {
    const proposal = edits.get(entry.id);
    return proposal?.isRemoved ? [] : { ...entry, ...proposal?.values };
  });
  // Past every place there is, so that new entries go to the end of the book.
  const end = [...contents.folders, ...sent].reduce((last, { place }) => Math.max(last, place), 0) + 1;
  const arriving = added.map((entry) => ({ ...entry, place: end + entry.place }));
  const merge = mergeWork({
    base: { contents: { ...contents, entries: sent } },
    mine: { contents },
    theirs: { contents: { ...contents, entries: [...revised, ...arriving] } },
    isWhole: true,
    sharesIds: true,
  });
  return {
    ...notesOn(merge.changes, sent, edits),
    request,
    merge,
    leftOut,
    missing: missing.filter(({ id }) => now.has(id)),
    isCutOff: answer.isCutOff,
  };
}
