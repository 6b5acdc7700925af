import type { MacroPart } from '../../model/syntax/macro-tree';
import type { Message } from '../../model/words/message';

/** Stands for a macro in the shape of a condition. */
export const HOLE = '\uFFFC';

/** Written out, these switch a block on or off on purpose. */
export const ON_PURPOSE = /^(?:0|1|true|false|off)$/i;

export function shapeOf({ nodes }: MacroPart): string {
  return nodes.map((node) => (node.kind === 'text' ? node.text : HOLE)).join('');
}

/** A condition that an app does not read as it is written. */
export interface ConditionTrap {
  message: Message;
  /** What to write in place of a part of the tag. */
  mended?: [part: MacroPart, text: string];
}
