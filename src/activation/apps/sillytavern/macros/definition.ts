import type { MacroInfo, VariableScope } from '../../../../model/syntax/macro-tree';
import type { Context } from '../../../app-rules';
import type { Moment } from '../../../clock';
import type { Limits } from '../../../macros/limits';
import type { MessageStore } from '../../../message-store';
import type { CardField } from './card-fields';

/** What a macro that varies can ask of the turn. */
export interface TurnAccess {
  /** The first `count` of the messages are in the chat by now. */
  chat: { messages: MessageStore; count: number };
  now: Moment;
  outlets: ReadonlyMap<string, string>;
  read(scope: VariableScope, name: string): string | undefined;
  /** With no value, the variable is removed. */
  write(scope: VariableScope, name: string, value: string | undefined): void;
  /** From 0 up to 1. */
  draw(): number;
  /** The same on every turn, for this place in this text. */
  steadyDraw(offset: number): number;
  /** The preset's text that a card's prompt replaces, where there is one. */
  original(): string | undefined;
}

export interface Call {
  /** A body is the last one. A shorthand's value is expanded only when it is first asked for. */
  arg(place: number): string;
  argumentCount: number;
  hasBody: boolean;
  offset: number;
  context: Context;
  limits: Limits;
  /** Expanded afresh. */
  field(name: CardField, place?: number): string;
}

/** A function gives nothing where SillyTavern leaves the macro as it is written. One with neither is not simulated. */
export interface Definition extends MacroInfo {
  /** The least and the most arguments. */
  takes: readonly [number, number];
  run?: (call: Call) => string | undefined;
  runInTurn?: (call: Call, turn: TurnAccess) => string | undefined;
}

export type Definitions = Record<string, Definition>;

export const NO_ARGUMENTS = [0, 0] as const;

export function isFalse(value: string): boolean {
  return value === '' || /^(?:false|off|0)$/i.test(value.trim());
}

/** The first argument as a whole number, or nothing if it is something else. */
export function wholeArgument(call: Call, usual: number): number | undefined {
  if (call.argumentCount === 0) return usual;
  return /^-?\d+$/.test(call.arg(0).trim()) ? Number(call.arg(0)) : undefined;
}
