// The files that only a book which came in one goes back into: YAML, a WebP, and a wrapper round a card.
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex } from '@noble/hashes/utils.js';
import { sameJson, type Json, type JsonObject } from '../../model/json';
import { Refusal } from '../../model/refusal';
import type { ContainerId, FileSource } from '../../model/source';
import { jsonText } from '../../model/support/long-numbers';
import { m } from '../../model/words/message';
import { unwrapCard, wrapCard } from '../adapters/card-wrappers';
import { joinBytes, utf8 } from '../containers/bytes';
import { withWebpCard } from '../containers/webp-card';
import type { OpenedRequest } from '../export-request';
import { fileNotice } from '../notices';
import { storedBlob, type CardRequest, type Progress } from './card-request';

export function isRewritable(source: FileSource | undefined, container: ContainerId): source is FileSource {
  return source?.container === container && (container === 'yaml' || container === 'webp');
}

/** The YAML or WebP that `source` names, with this in it. Unedited, it is the very file. */
export function rewritten(
  { blobs, character, picture, clean, notes, yamlText }: OpenedRequest,
  source: FileSource,
  file: Json,
  { container, isUntouched, report }: Omit<Progress, 'file'>,
): Uint8Array<ArrayBuffer> {
  const original = storedBlob(blobs, source.blobId) ?? new Uint8Array();
  const hasNewPicture = Boolean(picture) || (character?.pictureId ?? source.blobId) !== source.blobId;
  if (container === 'webp' && hasNewPicture)
    throw new Refusal(m('A WebP card cannot take another picture. Export it as a V2 or V3 card in PNG.'));
  if (hasNewPicture) report.push(fileNotice('picture-left-out', m('A YAML file has no picture')));
  // A linked file may by now hold an edit that has since been undone.
  if (isUntouched && !clean && !notes && bytesToHex(sha256(original)) === source.digest)
    return joinBytes([original]);
  if (container === 'webp') return withWebpCard(original, utf8(jsonText(file)));
  if (!yamlText) throw new Error('YAML is written by exportAnyFile.');
  if (/(^|\s)(#|&\S)/.test(new TextDecoder().decode(original))) {
    report.push(
      fileNotice(
        'yaml-rewritten',
        m('The YAML is written afresh, without comments or anchors'),
        m('Each entry spells out the settings that it shared with others.'),
      ),
    );
  }
  return utf8(yamlText(file));
}

/** A card that goes back as it came gets its wrapper again. */
export function withWrapping({ character, isSame, report }: CardRequest, card: JsonObject): JsonObject {
  const wrapping = isSame && character?.source?.wrapping;
  if (!wrapping) return card;
  const file = wrapCard(card, wrapping);
  if (!sameJson(unwrapCard(file)?.card, card)) {
    report.push(
      fileNotice(
        'wrapper-partly',
        m('This kind of file has no place for some of the card’s fields'),
        m('Export it as a V2 or V3 card to keep them.'),
      ),
    );
  }
  return file;
}
