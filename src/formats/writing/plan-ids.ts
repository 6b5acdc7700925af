import type { Id } from '../../model/ids';
import { wholeNumber } from '../adapters/ids';
import type { FileId, IdRule } from '../adapters/layout';

/** What a row would like to be called. */
export interface IdClaim {
  /** Ours, as the seed of a new one. */
  id: Id;
  fileId?: FileId;
  /** The row came from this shape of file with this id, or with none. */
  isOwn: boolean;
  /** It had the same id as another there. */
  repeatsId?: boolean;
  /** Its name there, in a file that keeps rows in an object. */
  key?: string;
  /** Something links to it, so it needs an id of its own. */
  isLinked?: boolean;
}

export interface RowName {
  fileId?: FileId;
  key?: string;
}

/** For a format that needs no ids: any will do, and one is made only for a link. */
const ANY_IDS: IdRule = { accept: (id) => id, make: (next) => next };

/**
 * Names the rows of a file. Its own rows keep what they had, the others keep their ids if those are free and of the
 * right kind, and a new id is the highest plus one. A new file that sorts its rows by id fills the gaps first, so that
 * its rows stay in order.
 */
export function planIds(
  claims: readonly IdClaim[],
  rule: IdRule | undefined,
  isKeyed: boolean,
  seed: string,
): RowName[] {
  const ids = new Set<string>();
  const keys = new Set<string>();
  let next = 0;
  const take = (names: Set<string>, name: FileId): void => {
    names.add(String(name));
    next = Math.max(next, (wholeNumber(name) ?? -1) + 1);
  };
  const grant = (fileId: FileId | undefined, ownKey?: string): RowName => {
    if (fileId !== undefined) take(ids, fileId);
    if (!isKeyed) return { fileId };
    let key = ownKey ?? String(fileId ?? next);
    if (keys.has(key)) key = String(next);
    take(keys, key);
    return { fileId, key };
  };
  const isFree = (fileId: FileId): boolean => !ids.has(String(fileId));

  const names = claims.map(({ fileId, isOwn, repeatsId, key, isLinked }) => {
    if (!isOwn) return undefined;
    if (fileId === undefined) {
      if (isLinked || keys.has(key ?? '')) return undefined;
    } else if (!isFree(fileId) && (isLinked || (rule && !repeatsId))) return undefined;
    return grant(fileId, key);
  });
  if (rule?.placeStandsIn)
    names.forEach((name, place) => name && name.fileId === undefined && take(ids, place));
  claims.forEach(({ fileId, isLinked }, place) => {
    if (names[place]) return;
    const accepted = fileId === undefined ? undefined : (rule ?? ANY_IDS).accept(fileId);
    const isUsable = accepted !== undefined && isFree(accepted) && !keys.has(String(accepted));
    if (isUsable || !(rule || isLinked)) names[place] = grant(accepted);
  });
  const fillsGaps = isKeyed && !claims.some(({ isOwn }) => isOwn);
  let following = 0;
  return claims.map(({ id }, place) => {
    const named = names[place] ?? (fillsGaps && isFree(following) ? grant(following) : undefined);
    if (named) {
      following = (wholeNumber(named.key ?? '') ?? following) + 1;
      return named;
    }
    const { make } = rule ?? ANY_IDS;
    let fileId = make(next, seed + id);
    while (!isFree(fileId)) fileId = make(++next, `${seed}${id}/${next}`);
    next++;
    return grant(fileId);
  });
}
