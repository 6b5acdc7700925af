import type { Id } from '../../model/ids';

type Rows = readonly { id: Id }[];

/** The ticked rows. The open entry is one of them, so that a command acts on what the editor shows. */
export interface Choice {
  ids: readonly Id[];
  openId: Id | undefined;
}

export type Choosing = 'only' | 'range' | 'toggle';

/** What is left of a choice among the rows that the table lists. Only these are shown as chosen, so only these count. */
export function shownChoice(listed: Rows, { ids, openId }: Choice): Choice {
  const chosen = new Set(ids);
  const shown = listed.filter(({ id }) => chosen.has(id)).map(({ id }) => id);
  return { ids: shown, openId: openId !== undefined && shown.includes(openId) ? openId : shown[0] };
}

/** Chooses a row alone, or the range from the anchor up to it, or adds it to the choice or takes it out. */
export function chooseRow(
  listed: Rows,
  before: Choice & { anchorId?: Id },
  id: Id,
  how: Choosing,
): Choice & { anchorId: Id } {
  if (how === 'only') return { ids: [id], openId: id, anchorId: id };
  const { ids, openId = id } = shownChoice(listed, before);
  if (how === 'toggle') {
    const others = ids.filter((other) => other !== id);
    return others.length < ids.length
      ? { ids: others, openId: others.at(-1), anchorId: id }
      : { ids: [...ids, id], openId: id, anchorId: id };
  }
  const anchorId = ids.find((chosen) => chosen === before.anchorId) ?? openId;
  const ends = [anchorId, id].map((end) => listed.findIndex((row) => row.id === end));
  const range = listed.slice(Math.min(...ends), Math.max(...ends) + 1);
  return { ids: range.map((row) => row.id), openId: id, anchorId };
}
