import { APPS } from '../activation/apps/descriptions';
import { Analyst } from '../analysis/analyst';
import { chatTestOf, type TestRequest } from '../analysis/bench/chat-test';
import { deliveryIn } from '../analysis/bench/deliveries';
import type { Problem } from '../analysis/problems/problem';
import { ProblemLedger } from '../analysis/problems/problem-news';
import { Proofreader } from '../analysis/problems/proofreader';
import { entryTriggers } from '../analysis/triggers/entry-triggers';
import type { MapScope } from '../analysis/triggers/map-shape';
import { triggerMap } from '../analysis/triggers/trigger-map';
import type { Id } from '../model/ids';
import { sameJson } from '../model/json';
import { bookContents, type Workspace } from '../model/workspace';
import { mirrored, patternWatch, pulse, serveMirrored } from './mirror';
import { tokenizer } from './requested-test';

interface Desk {
  analyst: Analyst;
  proofreader: Proofreader;
  workspace: Workspace;
  request: TestRequest;
}

let desk: Desk | undefined;

/** The open book on its own, with the app, the settings and the cast of its test. */
async function deskFor(request: TestRequest): Promise<Desk> {
  const workspace = mirrored();
  const tokens = await tokenizer(request.chat.tokenizer);
  if (desk?.workspace === workspace && sameJson(desk.request, request)) return desk;
  const { app, setup } = chatTestOf(workspace, request, tokens);
  const contents = bookContents(workspace, request.bookId);
  if (!contents) throw new Error('That book is no longer in the library.');
  const alone = {
    ...setup,
    contents,
    delivery: deliveryIn(workspace, request.chat, contents.book, APPS[app]).id,
  };
  const kept = desk?.analyst.app === app && desk.request.bookId === request.bookId ? desk : undefined;
  // An update that throws must not leave a half-updated analyst for the next call.
  desk = undefined;
  kept?.analyst.update(alone);
  const analyst = kept?.analyst ?? new Analyst(app, alone, { watch: patternWatch, breathe: pulse });
  return (desk = { analyst, proofreader: kept?.proofreader ?? new Proofreader(analyst), workspace, request });
}

const ledger = new ProblemLedger();

const calls = {
  problems: async (request: TestRequest, known: string | undefined, edition: string) =>
    ledger.news((await deskFor(request)).proofreader.problems(), known, edition),
  tryFixes: async (request: TestRequest, problems: readonly Problem[]) =>
    (await deskFor(request)).proofreader.tryFixes(problems),
  triggers: async (request: TestRequest, entryId: Id) =>
    entryTriggers((await deskFor(request)).analyst, entryId),
  map: async (request: TestRequest, scope: MapScope, most: number) =>
    triggerMap((await deskFor(request)).analyst, scope, most),
};

export type AnalysisCalls = typeof calls;

serveMirrored(calls);
