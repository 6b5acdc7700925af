import type { PromptRole } from '../model/entry';
import type { Id } from '../model/ids';
import type { Span } from './keys/key';
import type { Expansion } from './macros/expansion';
import type { Cause, VariableChange, Variables } from './macros/variables';
import type { NotSimulated } from './not-simulated';
import type { Timers } from './timers';
import type { BudgetUnit, Caveat, Reason, Verdict } from './verdict';

interface ActiveEntry {
  /** An entry's, or that of a folder whose row the app scans like an entry. */
  id: Id;
  tokens: number;
  /** From 1. */
  pass: number;
}

/** Where in the prompt a text goes. The app's description labels its slots. */
export interface Slot {
  slot: string;
  depth?: number;
  role?: PromptRole;
  name?: string;
}

export interface PromptPiece extends Slot {
  text: string;
  entryId: Id;
}

/** One message of the request that the app sends to the model. */
export interface RequestMessage {
  role: PromptRole;
  name?: string;
  content: string;
  /** The entries, fields and messages that it is made of. */
  sources: Cause[];
}

export interface Budget {
  /** Absent where there is none. */
  limit?: number;
  used: number;
  unit: BudgetUnit;
  /** The entries that matched and were left out for lack of room. */
  cut: Id[];
}

/** The plain data of one scan. */
interface TurnResult {
  /** How many messages the scan was given, hidden ones included. */
  messageCount: number;
  /** The first message in the app's window, which runs to the last. An entry's own depth may differ. */
  windowStart: number;
  /** In the order that the app took them in. */
  active: ActiveEntry[];
  /** Within one slot, in prompt order. */
  prompt: PromptPiece[];
  budget: Budget;
  /** As the turn leaves them. */
  timers: Timers;
  variables: Variables;
  /** What a local variable reads while it is not among those. */
  defaults?: ReadonlyMap<string, string>;
  /** What this turn did to the variables, in order. */
  changes: readonly VariableChange[];
  /** What is to be said of the turn as a whole, such as a regex script that was skipped. */
  caveats: readonly Caveat[];
}

/** A key in a text. */
export interface KeyHit {
  entryId: Id;
  key: string;
  /** Empty if what matched has no width. */
  spans: Span[];
}

export interface MessageHit extends KeyHit {
  messageIndex: number;
  secondary: boolean;
}

/** One scan. Its reasons stay as they were, even after the engine is given other books. */
export interface Turn extends TurnResult {
  /** The entries that matched in some way and are not active. */
  stopped(): Id[];
  reason(id: Id): Reason;
  /** What became of an active entry's text. */
  expansion(id: Id): Expansion | undefined;
  /** The scripts that the test does not run, in the active entries and in the card. */
  notSimulated(): NotSimulated[];
  /** The whole request, for an app whose own is known. Building it changes nothing. */
  request?: () => RequestMessage[];
  /** A text of the card as this turn sends it, for an app that has macros and no `request`. */
  fieldText?: (field: string, text: string) => string;
  /** A message as the app has stored it, after its macros and scripts. */
  messageText(index: number): string;
  /** What the scan decided about each entry that it visited. Far cheaper than `reason`, which puts it into words. */
  verdicts: ReadonlyMap<Id, Verdict>;
}

/** Whether an active entry's macros or scripts left nothing of its text, as when its condition failed. */
export function isSilent(turn: Turn, id: Id): boolean {
  const expansion = turn.expansion(id);
  return expansion !== undefined && expansion.text.trim() === '' && expansion.source.trim() !== '';
}

/** Whether an active entry's text has a macro that rolls. Both apps' names for those begin alike. */
export function rollsDice(turn: Turn, id: Id): boolean {
  return /\{\{\s*(?:rand|roll|pick|dice)/i.test(turn.expansion(id)?.source ?? '');
}
