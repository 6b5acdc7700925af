// Merges a card's picture and its assets. Each is one change, since the assets lie in one archive.
import { assetsOf } from '../../formats/asset-list';
import { assetsSign } from '../../formats/card-media';
import { withMemberOf } from '../../formats/unknown-members';
import { ASSETS } from '../../formats/writing/risu-assets';
import type { Character } from '../../model/scopes';
import type { FileSource } from '../../model/source';
import { firstFew, series, type Words } from '../../model/words/message';
import type { Findings, MergeChange, Outcome, Side } from './changes';
import type { Versions } from './fields';

function conflictOf(base: string | undefined, mine: string | undefined): MergeChange['conflict'] {
  return base === undefined ? 'unknown' : base === mine ? undefined : 'both';
}

function editSource(
  outcome: Outcome,
  card: Character,
  edit: (source: FileSource) => Partial<FileSource>,
): void {
  const source = (outcome.patches.get(card.id)?.source as FileSource | undefined) ?? card.source;
  if (source) outcome.set(card.id, 'source', { ...source, ...edit(source) });
}

function mergePicture(
  findings: Findings,
  { base, mine, theirs }: Versions<Character>,
  bytes: Uint8Array,
): void {
  const { pictureId, picture } = theirs.source?.media ?? {};
  const { media } = mine.source ?? {};
  // A picture that the author chose has no sum, and so is like no other.
  const own =
    mine.pictureId === undefined ? '' : mine.pictureId === media?.pictureId ? media.picture : undefined;
  const before = own === '' ? (base?.source?.media?.picture ?? '') : base?.source?.media?.picture;
  if (picture === own || picture === before) return;
  findings.offer(
    {
      kind: 'picture',
      table: 'characters',
      record: mine,
      field: 'pictureId',
      picture: bytes,
      conflict: conflictOf(before, own),
    },
    (outcome) => {
      outcome.set(mine.id, 'pictureId', pictureId);
      editSource(outcome, mine, (source) => ({ media: { ...source.media, pictureId, picture } }));
    },
  );
}

const assetNames = (card: Character): Words =>
  series(
    firstFew(
      assetsOf(card).map(({ name }) => name),
      50,
    ),
  );

function mergeAssets(findings: Findings, { base, mine, theirs }: Versions<Character>): void {
  const from = theirs.source;
  // Another kind of file has its own way to hold them, or none.
  if (!from || from.container !== mine.source?.container || from.format !== mine.source.format) return;
  const isKnown =
    base?.source?.container === from.container && Boolean(base.source.media) === Boolean(from.media);
  const [before, own, given] = [isKnown ? assetsSign(base) : undefined, assetsSign(mine), assetsSign(theirs)];
  if (given === own || given === before) return;
  const shown = { mine: assetNames(mine), theirs: assetNames(theirs) };
  findings.offer(
    {
      kind: 'value',
      table: 'characters',
      record: mine,
      field: 'assets',
      ...shown,
      conflict: conflictOf(before, own),
    },
    (outcome) => {
      editSource(outcome, mine, ({ record, media }) => ({
        record: withMemberOf(record, from.record, ASSETS),
        ...(from.media && { blobId: from.blobId, media: { ...media, assets: from.media.assets } }),
      }));
    },
  );
}

/** What the file's `blobs` lack is not offered, as the library could not keep it. */
export function mergeMedia(findings: Findings, versions: Versions<Character>, blobs: Side['blobs']): void {
  const { pictureId = '', source } = versions.theirs;
  const picture = blobs?.get(pictureId);
  if (picture && source?.media) mergePicture(findings, versions, picture);
  if (source?.blobId === undefined || blobs?.has(source.blobId)) mergeAssets(findings, versions);
}
