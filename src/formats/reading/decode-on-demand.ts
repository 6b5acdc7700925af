import { soundUtf8, type DecodedText } from '../containers/utf8-text';

/** `decodeText`, whose detector is large and is loaded only for a text that is not UTF-8. */
export async function decodeOnDemand(bytes: Uint8Array): Promise<DecodedText> {
  return soundUtf8(bytes) ?? (await import('../containers/text')).decodeText(bytes);
}
