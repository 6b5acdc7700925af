import { remembered, type Editor } from '../../editor/editor';
import type { KnownWorld } from '../../formats/card-link';

const MOST_WORLDS = 200;

/** The worlds of the latest exports, which the author's SillyTavern may now have. */
export const knownWorldsStore = remembered<{ worlds: KnownWorld[] }>('known-worlds', { worlds: [] });

export function rememberWorld(editor: Editor, world: KnownWorld): void {
  knownWorldsStore(editor).setState(({ worlds }) => {
    const others = worlds.filter(({ name, lore }) => name !== world.name || lore !== world.lore);
    return { worlds: [...others, world].slice(-MOST_WORLDS) };
  });
}

/** "Coast 2" after "Coast", and "Coast 3" after that. */
export function unusedWorldName(editor: Editor, name: string): string {
  const taken = new Set(
    knownWorldsStore(editor)
      .getState()
      .worlds.map((world) => world.name),
  );
  const [, stem = name, version = '1'] = /^(.+) (\d{1,3})$/s.exec(name) ?? [];
  let next = Number(version) + 1;
  while (taken.has(`${stem} ${next}`)) next++;
  return `${stem} ${next}`;
}
