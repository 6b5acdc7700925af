import type { Notice } from '../formats/draft';
import type { Entry } from '../model/entry';
import type { Id } from '../model/ids';
import { inEnglish } from '../model/words/language';
import type * as Api from './api';

/** Our ids mean nothing outside, so results name entries by their places. */
export function placesAmong(entries: readonly Entry[]): (ids: readonly Id[]) => number[] {
  const places = new Map(entries.map(({ id }, place) => [id, place]));
  return (ids) => ids.flatMap((id) => places.get(id) ?? []);
}

export function publicNotices(notices: readonly Notice[], entries: readonly Entry[]): Api.Notice[] {
  const placesOf = placesAmong(entries);
  return notices.map(({ code, message, detail, entryIds }) => ({
    code,
    message: inEnglish(message),
    detail: detail && inEnglish(detail),
    entries: placesOf(entryIds),
  }));
}
