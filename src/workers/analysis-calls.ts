import type { Endpoint } from 'comlink';
import { DEFAULT_APP } from '../activation/apps/descriptions';
import type { Bench } from '../analysis/bench/bench';
import { chatTestOf, type ChatTest, type EntryLabel, type TestRequest } from '../analysis/bench/chat-test';
import { greetingLore } from '../analysis/bench/greeting-lore';
import { BookAnalysis, type AnalysedBook } from '../analysis/book-analysis';
import { findAgreements } from '../analysis/compare/agreement';
import { compareApps, sidesOn } from '../analysis/compare/comparison';
import { gapsOf, prepareGapSearch, type Gaps } from '../analysis/gaps/gaps';
import { fieldsIgnoredBy } from '../analysis/ignored-fields';
import { beforeAndAfter, type BeforeAndAfter, type Versions } from '../analysis/improve/before-and-after';
import { fixesForMoment, type Moment, type MomentFixes } from '../analysis/improve/moment-fixes';
import type { Side } from '../analysis/merge/changes';
import { differences } from '../analysis/merge/differences';
import { problemsAcross, tryFixesAcross } from '../analysis/problems/across-apps';
import type { Problem } from '../analysis/problems/problem';
import { ProblemUpdates } from '../analysis/problems/problem-updates';
import type { Proofreader } from '../analysis/problems/proofreader';
import { readScenarios } from '../analysis/saved-tests/read-scenarios';
import { failuresOf, suggestExpectations, underApp } from '../analysis/saved-tests/run';
import { oddsOf, type Odds } from '../analysis/timeline/odds';
import { timelineOf, type Timeline } from '../analysis/timeline/timeline';
import { entryTriggers } from '../analysis/triggers/entry-triggers';
import type { MapScope } from '../analysis/triggers/map-shape';
import { triggerMap } from '../analysis/triggers/trigger-map';
import { loadStemmers } from '../analysis/word-forms/stemmers';
import type { Step } from '../model/change';
import type { AppId } from '../model/chat';
import { randomIds, type Id } from '../model/ids';
import type { WorkIds } from '../model/release';
import type { SavedTest } from '../model/saved-test';
import type { FormatId } from '../model/source';
import { applyChange, bookContents, type Workspace } from '../model/workspace';
import { serve, type SendHeartbeat } from './heartbeat';
import { jobQueue, type OnSlice, type Pausing } from './jobs';
import { inRealTime, Mirror, tokenizer } from './mirror';
import { unpackBase } from './packed-base';

/** Problems and triggers. */
function bookCalls(mirror: Mirror, heartbeat: SendHeartbeat) {
  const run = jobQueue(mirror);
  const updates = new ProblemUpdates();
  const analyses = new Map<AppId, BookAnalysis>();
  mirror.onDrop.push((bookId) => analyses.forEach((analysis) => analysis.forget(bookId)));

  function analysisFor(app: AppId): BookAnalysis {
    const analysis = analyses.get(app) ?? new BookAnalysis({ watch: mirror.patternWatch, heartbeat });
    analyses.set(app, analysis);
    return analysis;
  }

  async function ask<T>(request: TestRequest, answer: (book: AnalysedBook) => T): Promise<T> {
    const { workspace } = mirror;
    const tokens = await tokenizer(request.chat.tokenizer);
    const app = request.app ?? request.chat.app ?? DEFAULT_APP;
    function* job(): Pausing<T> {
      const book = analysisFor(app).of(workspace, { ...request, app }, tokens);
      yield;
      return answer(book);
    }
    return run(job());
  }

  async function proofread<T>(
    request: TestRequest,
    apps: readonly AppId[],
    answer: (proofreaders: Proofreader[]) => T,
  ): Promise<T> {
    const { workspace } = mirror;
    const tokens = await tokenizer(request.chat.tokenizer);
    function* job(): Pausing<T> {
      // Each holds an index of the whole book.
      for (const app of analyses.keys()) if (!apps.includes(app)) analyses.delete(app);
      const proofreaders: Proofreader[] = [];
      for (const app of apps) {
        const { proofreader } = analysisFor(app).of(workspace, { ...request, app }, tokens);
        yield;
        yield* proofreader.checkEntries();
        proofreaders.push(proofreader);
      }
      return answer(proofreaders);
    }
    return run(job());
  }

  return {
    problems: (request: TestRequest, apps: readonly AppId[], known: string | undefined, edition: string) =>
      proofread(request, apps, (all) => updates.since(problemsAcross(all), known, edition)),
    tryFixes: (request: TestRequest, apps: readonly AppId[], problems: readonly Problem[]) =>
      proofread(request, apps, (all) => tryFixesAcross(all, problems)),
    ignoredFields: (bookId: Id, entryId: Id, app: AppId, format: FormatId) =>
      fieldsIgnoredBy(
        app,
        format,
        mirror.workspace.entries[bookId]?.find(({ id }) => id === entryId),
      ),
    triggers: (request: TestRequest, entryId: Id) =>
      ask(request, ({ analyst }) => entryTriggers(analyst, entryId)),
    map: (request: TestRequest, scope: MapScope, most: number) =>
      ask(request, ({ analyst }) => triggerMap(analyst, scope, most)),
  };
}

/** Replays the tests' chats in slices. The bench keeps each app's last turn, so `answer` is then quick. */
function* afterReplay<T>(bench: Bench, tests: readonly ChatTest[], answer: () => T): Pausing<T> {
  for (const test of tests) yield* bench.replay(test);
  return answer();
}

function compareCalls(mirror: Mirror) {
  const [bench, run] = [mirror.newBench(), jobQueue(mirror)];
  function underEach<Rest extends unknown[], T>(job: (tests: ChatTest[], ...rest: Rest) => Pausing<T>) {
    return async (onSlice: OnSlice<T>, request: TestRequest, apps: readonly AppId[], ...rest: Rest) =>
      run(job(await Promise.all(apps.map((app) => mirror.test({ ...request, app }))), ...rest), onSlice);
  }
  return {
    greetingLore: async (onSlice: OnSlice<EntryLabel[][]>, request: TestRequest) =>
      run(greetingLore(bench, await mirror.test(request)), onSlice),
    compare: underEach((tests) => afterReplay(bench, tests, () => compareApps(bench, tests))),
    sides: underEach((tests, id: Id) => afterReplay(bench, tests, () => sidesOn(bench, tests, id))),
    agreements: underEach((tests, id: Id) => findAgreements(bench, tests, id)),
  };
}

function savedTestCalls(mirror: Mirror) {
  const [bench, run] = [mirror.newBench(), jobQueue(mirror)];
  async function failuresIn(workspace: Workspace, test: SavedTest) {
    const tokens = await tokenizer(test.tokenizer);
    const tests = test.apps.map((app) => inRealTime(underApp(workspace, test, app, tokens)));
    return run(afterReplay(bench, tests, () => failuresOf(bench, workspace, test, tokens)));
  }
  return {
    runSavedTest: (test: SavedTest) => failuresIn(mirror.workspace, test),
    /** Whether each test would pass after some steps that have not been committed. */
    async passesAfter(tests: readonly SavedTest[], steps: readonly Step[]) {
      const workspace = applyChange(mirror.workspace, { steps });
      const passes: boolean[] = [];
      for (const test of tests) passes.push((await failuresIn(workspace, test)).length === 0);
      return passes;
    },
    async suggestExpectations(test: SavedTest) {
      const { workspace } = mirror;
      const tokens = await tokenizer(test.tokenizer);
      const first = inRealTime(underApp(workspace, test, test.apps[0] ?? DEFAULT_APP, tokens));
      return run(afterReplay(bench, [first], () => suggestExpectations(bench, first)));
    },
    async writeScenarios(tests: readonly SavedTest[], paths: ReadonlyMap<Id, string>) {
      const { workspace } = mirror;
      // It brings every reader and writer of files, which this worker's start should not wait for.
      const { writeScenarios } = await import('../analysis/saved-tests/write-scenarios');
      return writeScenarios(workspace, tests, paths);
    },
    readScenarios: async (file: Blob) => readScenarios(await file.text(), randomIds()),
  };
}

/** Tests of whole chats. They all see one time, so that a macro which tells it makes no difference between them. */
function testsOf(workspace: Workspace, requests: readonly TestRequest[], time: number): Promise<ChatTest[]> {
  const now = { now: () => time };
  return Promise.all(
    requests.map(async (request) => {
      const test = chatTestOf(workspace, request, await tokenizer(request.chat.tokenizer));
      return { ...test, setup: { ...test.setup, now } };
    }),
  );
}

/** Jobs that go through whole chats, and show their progress. */
function replayCalls(mirror: Mirror) {
  const [bench, run] = [mirror.newBench(), jobQueue(mirror)];
  return {
    timeline: async (onSlice: OnSlice<Timeline>, request: TestRequest) =>
      run(timelineOf(bench, await mirror.test(request)), onSlice),
    odds: async (onSlice: OnSlice<Odds>, request: TestRequest, runs: number) =>
      run(oddsOf(bench, await mirror.test(request), runs), onSlice),
    async beforeAndAfter(
      onSlice: OnSlice<BeforeAndAfter>,
      requests: readonly TestRequest[],
      versions: Versions,
    ) {
      const [{ workspace }, time] = [mirror, Date.now()];
      const after = (steps: readonly Step[]): Promise<ChatTest[]> =>
        testsOf(applyChange(workspace, { steps }), requests, time);
      return run(
        beforeAndAfter(bench, { old: await after(versions.old), new: await after(versions.new) }),
        onSlice,
      );
    },
    async momentFixes(onSlice: OnSlice<MomentFixes>, requests: readonly TestRequest[], moment: Moment) {
      const plain = await testsOf(mirror.workspace, requests, Date.now());
      const stemmers = await loadStemmers(plain[moment.chat]?.messages ?? []);
      const tests = plain.map((test) => ({ ...test, stemmers }));
      return run(fixesForMoment(bench, tests, moment), onSlice);
    },
    async gaps(onSlice: OnSlice<Gaps>, request: TestRequest, chatRequests: readonly TestRequest[]) {
      const [home, chats] = await Promise.all([
        mirror.test(request),
        Promise.all(chatRequests.map((each) => mirror.test(each))),
      ]);
      return run(gapsOf(bench, await prepareGapSearch(request.bookId, home, chats)), onSlice);
    },
  };
}

function fileCalls(mirror: Mirror) {
  let last: { blobId: Id; side: Promise<Side> } | undefined;
  mirror.onDrop.push(() => (last = undefined));
  return {
    async differencesFrom(
      { blobId, bytes }: { blobId: Id; bytes: Uint8Array },
      { bookId = '', characterId }: WorkIds,
    ) {
      const { workspace } = mirror;
      if (last?.blobId !== blobId) last = { blobId, side: unpackBase(bytes) };
      const card = workspace.characters.find(({ id }) => id === characterId);
      return differences(await last.side, { contents: bookContents(workspace, bookId), card });
    },
  };
}

export type AnalysisCalls = ReturnType<typeof analysisCalls>;

/** All the slower work. The four kinds take turns, so each has its own engines: a paused job's must stay as it left them. */
function analysisCalls(heartbeat: SendHeartbeat, port: Endpoint) {
  const mirror = new Mirror(heartbeat, port);
  return {
    ...mirror.calls,
    ...bookCalls(mirror, heartbeat),
    ...compareCalls(mirror),
    ...savedTestCalls(mirror),
    ...replayCalls(mirror),
    ...fileCalls(mirror),
  };
}

export const serveAnalysis = (port?: Endpoint): (() => void) => serve(analysisCalls, port);
