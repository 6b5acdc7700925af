// A CHARX from RisuAI has its scripts, and its lore a second time, in a module that we cannot edit. RisuAI reads
// the module's lore and ignores the card's, so the module may stay only while the two say the same to it.
import { sameJson, type Json } from '../../model/json';
import { m } from '../../model/words/message';
import { CARD_BOOK_PATH } from '../adapters/card-body';
import { rowsOf } from '../adapters/layout';
import type { Zip } from '../containers/zip';
import type { Notice } from '../draft';
import { getAt, objectAt } from '../mapping/paths';
import { isBlank } from '../mapping/values';
import { fileNotice } from '../notices';
import { findMember, loreMember, memberJson, MODULE_MEMBER } from '../reading/read-archive';

export function hasModule(zip: Zip | undefined): zip is Zip {
  return zip !== undefined && findMember(zip, MODULE_MEMBER) !== undefined;
}

/** All that RisuAI acts on in a card's row. To it, a flag that is false or a text that is empty is unset. */
function asRisuAiReads(row: Json | undefined): (Json | undefined)[] {
  const own = objectAt(row, []) ?? {};
  const extensions = objectAt(row, ['extensions']) ?? {};
  const { useProbability, probability, position, depth, role, selectiveLogic, delay } = extensions;
  return [
    ...['keys', 'secondary_keys', 'content', 'insertion_order', 'constant', 'selective', 'use_regex'].map(
      (name) => own[name],
    ),
    own.name ?? own.comment,
    own.folder,
    own.mode !== 'normal' && own.mode,
    useProbability === true && probability !== 100 && probability,
    position === 4 && [depth ?? null, role ?? null],
    !isBlank(own.secondary_keys) && (selectiveLogic || false),
    delay || false,
    typeof extensions.match_whole_words === 'boolean' && [extensions.match_whole_words],
    extensions.risu_activationPercent,
  ].map((value) => (value === false || value === null || isBlank(value) ? undefined : value));
}

/** Whether RisuAI would make the same entries of `book` as of the card in the archive. */
export function moduleStillHolds(zip: Zip, book: Json): boolean {
  const loreOf = (json: Json | undefined): unknown => rowsOf(getAt(json, ['entries'])).map(asRisuAiReads);
  return sameJson(loreOf(getAt(memberJson(loreMember(zip)), CARD_BOOK_PATH)), loreOf(book));
}

export const MODULE_DROPPED: Notice = fileNotice(
  'module-dropped',
  m('The card loses its regex scripts and triggers, because the lore has changed'),
  m(
    'They are in RisuAI’s module, with the old lore, and Lorebench cannot edit that. To keep them, export RisuAI lorebook JSON.',
  ),
);

export const MODULE_LEFT_OUT: Notice = fileNotice(
  'module-left-out',
  m('RisuAI’s module, with the card’s regex scripts and triggers, is left out'),
  m('Only a CHARX can hold it.'),
);

export const MODULE_STEPS: Notice = fileNotice(
  'module-steps',
  m('This file updates the character in RisuAI, which keeps its scripts and assets'),
  m(
    'In RisuAI, open the character’s lorebook, delete its entries, and import this file there. To share the card, export it from RisuAI. Exported as PNG or JSON, it can be edited here with its scripts.',
  ),
);
