import type { MacroInfo, VariableScope } from '../../../../model/syntax/macro-tree';
import type { Limits } from '../../../macros/limits';

/** What a text is expanded among. */
export interface Scene {
  user: string;
  character: string;
  fields: Partial<Record<'description' | 'personality' | 'scenario' | 'persona', string>>;
  /** The greeting in use, and its number: -1 is the first message. */
  greeting: { text: string; index: number };
  /** The stored messages, without the greeting. */
  chat: { length: number; at(position: number): { isReply: boolean; text: string } | undefined };
  /** Dates whose UTC fields show the time in UTC, and on the user's clock. */
  now: { utc: Date; local: Date };
}

/** What a tag can reach while it runs. */
export interface TagCall {
  /** All that is between its braces. */
  inside: string;
  scene: Scene;
  limits: Limits;
  /** They last for one text. */
  temporary: Map<string, string>;
  /** A missing variable reads `null`. */
  read: (scope: VariableScope, name: string) => string;
  /** Only a stored message can set a variable. */
  set?: (name: string, value: string) => void;
  draw: () => number;
  /** The one draw that all picks of a turn share. */
  sharedDraw: () => number;
  /** Expands a field as a text of its own. */
  expand: (text: string) => string;
  /** Ends the expansion, with this as the whole text. */
  finish: (text: string) => void;
}

/** A test prints 1 or 0. With no result, the tag stays as written. */
export type TagResult = string | number | boolean | undefined;

export interface Tag extends Omit<MacroInfo, 'varies'> {
  varies?: boolean;
  run(args: readonly string[], call: TagCall): TagResult;
}

/** By name, in small letters and without separators. */
export type Tags = Record<string, Tag>;
