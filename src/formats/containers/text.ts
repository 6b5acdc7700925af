import type { Notice } from '../draft';
import { fileNotice } from '../notices';
import { latin1Text } from './bytes';

export type Encoding = 'utf-8' | 'utf-16le' | 'utf-16be' | 'windows-1252' | 'damaged utf-8';

export interface DecodedText {
  /** Without a byte order mark. Line ends are as they were. */
  text: string;
  encoding: Encoding;
}

/** What Windows-1252 has at 0x80 to 0x9F. Node 20's own decoder reads these as Latin-1. */
const WINDOWS_1252_HIGH = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

/** By its mark, or else by the zero bytes that commas, quotes and spaces have in UTF-16. */
function utf16Encoding(bytes: Uint8Array): Encoding | undefined {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return 'utf-16le';
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return 'utf-16be';
  const start = bytes.subarray(0, 512);
  const zerosAt = (parity: number): number => start.filter((byte, at) => !byte && at % 2 === parity).length;
  const [even, odd] = [zerosAt(0), zerosAt(1)];
  if (odd > start.length / 8 && odd > even * 4) return 'utf-16le';
  return even > start.length / 8 && even > odd * 4 ? 'utf-16be' : undefined;
}

/** Reads text however an editor or a spreadsheet saved it. */
export function decodeText(bytes: Uint8Array): DecodedText {
  const wide = utf16Encoding(bytes);
  if (wide) return { text: new TextDecoder(wide).decode(bytes), encoding: wide };
  try {
    return { text: new TextDecoder('utf-8', { fatal: true }).decode(bytes), encoding: 'utf-8' };
  } catch {
    // One bad byte must not garble every other accent in the file.
    const text = new TextDecoder().decode(bytes);
    const bad = text.length - text.replaceAll('\ufffd', '').length;
    const good = text.replace(/[\0-\x7f\ufffd]+/g, '').length;
    if (good >= bad) return { text, encoding: 'damaged utf-8' };
    return {
      text: latin1Text(bytes).replace(/[\x80-\x9f]/g, (high) =>
        WINDOWS_1252_HIGH.charAt(high.charCodeAt(0) - 0x80),
      ),
      encoding: 'windows-1252',
    };
  }
}

/** What to tell the author about an encoding other than UTF-8. */
export function encodingWarnings(encoding: Encoding): Notice[] {
  if (encoding === 'utf-8') return [];
  if (encoding === 'damaged utf-8') {
    return [
      fileNotice('repaired', 'Some bytes are not valid UTF-8', 'Each shows as “\ufffd”: search for that.'),
    ];
  }
  return encoding === 'windows-1252'
    ? [
        fileNotice(
          'repaired',
          'The file is not UTF-8, and was read as Windows-1252',
          'If letters look wrong, save it as UTF-8 and import it again.',
        ),
      ]
    : [fileNotice('repaired', 'The file was saved as UTF-16', 'Exports are UTF-8, which the apps expect.')];
}
