import { labelToName, legacyHookDecode } from '@exodus/bytes/encoding-browser.js';
import { chardet } from 'jschardet';
import { m } from '../../model/words/message';
import type { Notice } from '../draft';
import { fileNotice } from '../notices';
import { ENCODING_LABELS } from './encodings';
import { soundUtf8, type DecodedText } from './utf8-text';

const SAMPLED_BYTES = 2 ** 20;

/** The detector reads only the start of what it is given, and plain ASCII tells it nothing. */
function tellingPart(bytes: Uint8Array): Uint8Array {
  const first = bytes.findIndex((byte) => byte > 0x7f);
  const start = first - (first % 1024);
  return bytes.subarray(start, start + SAMPLED_BYTES);
}

/** The label of the likeliest encoding, for bytes that are not sound UTF-8. */
function guessEncoding(bytes: Uint8Array): string {
  const options = { includeEncodings: Object.keys(ENCODING_LABELS), compatNames: false };
  return ENCODING_LABELS[chardet.detect(tellingPart(bytes), options).encoding ?? ''] ?? 'utf-8';
}

function encodingName(label: string): string | undefined {
  if (label === 'utf-8') return undefined;
  return label === 'utf-16' ? 'UTF-16' : (labelToName(label) ?? label);
}

function encodingWarning(encoding: string | undefined): Notice {
  if (!encoding)
    return fileNotice(
      'repaired',
      m('Some bytes are not valid UTF-8'),
      m('Each shows as “{mark}”: search for that.', { mark: '\ufffd' }),
    );
  return fileNotice(
    'repaired',
    m('The file is not UTF-8, and was read as {encoding}', { encoding }),
    m('If letters look wrong, save it as UTF-8 and import it again. Exports are UTF-8.'),
  );
}

/** Reads text however an editor or a spreadsheet saved it. Sound UTF-8 is never left to a guess. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const sound = soundUtf8(bytes);
  if (sound) return sound;
  const label = guessEncoding(bytes);
  const encoding = encodingName(label);
  return { text: legacyHookDecode(bytes, label), encoding, warnings: [encodingWarning(encoding)] };
}
