import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { fromBase64, hasSignature } from '../containers/bytes';
import { chunkText, hasSoundChecksum, type Chunk, type Png } from '../containers/png';
import type { Notice } from '../draft';
import { fileNotice } from '../notices';

/** The chunks that hold a card or a NovelAI lorebook. The first kind that a picture has is the one that counts. */
const DATA_KEYWORDS = ['ccv3', 'chara', 'naidata'] as const;
export type DataKeyword = (typeof DATA_KEYWORDS)[number];

export function dataKeywordOf({ keyword }: Chunk): DataKeyword | undefined {
  return DATA_KEYWORDS.find((known) => known === keyword?.toLowerCase());
}

/** The JSON text inside a picture, as bytes. */
export function pngData(png: Png): { data: Uint8Array; warnings: Notice[] } {
  const [chunk, ...repeats] =
    DATA_KEYWORDS.map((keyword) => png.chunks.filter((other) => dataKeywordOf(other) === keyword)).find(
      (found) => found.length > 0,
    ) ?? [];
  if (!chunk) {
    throw new Refusal(
      png.end
        ? m(
            'This PNG has no card or lorebook in it. Sites and picture editors often strip that data: download the original file.',
          )
        : m('This PNG is cut off or damaged, and no card is in the part that can be read.'),
    );
  }
  const text = chunkText(chunk);
  if (hasSignature(text, 'rcc||')) {
    throw new Refusal(
      m('This is an old encrypted RisuAI card. Open it in RisuAI, and export it again as PNG or CHARX.'),
    );
  }
  // Some editors store the JSON as it is.
  const data = hasSignature(text, '{') ? text : fromBase64(text);
  if (!data)
    throw new Refusal(
      m('The card in this PNG is damaged: its “{keyword}” chunk is not base64.', {
        keyword: chunk.keyword ?? '',
      }),
    );

  const warnings: Notice[] = [];
  if (repeats.length > 0) {
    warnings.push(
      fileNotice(
        'repeated-chunk',
        m('The PNG holds more than one card'),
        m('The first was read, and an export has only that one.'),
      ),
    );
  }
  if (!hasSoundChecksum(chunk)) {
    warnings.push(
      fileNotice(
        'repaired',
        m('The card in the PNG has a wrong checksum'),
        m('It was read all the same. Look over its text.'),
      ),
    );
  }
  if (!png.end)
    warnings.push(fileNotice('repaired', m('The picture is cut off'), m('The card in it is whole.')));
  return { data, warnings };
}
