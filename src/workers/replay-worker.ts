import { DEFAULT_APP } from '../activation/apps/descriptions';
import { Bench } from '../analysis/bench/bench';
import type { ChatTest, TestRequest } from '../analysis/bench/chat-test';
import { findAgreements } from '../analysis/compare/agreement';
import { compareApps, sidesOn } from '../analysis/compare/comparison';
import { readScenarios } from '../analysis/saved-tests/read-scenarios';
import { failuresOf, suggestExpectations, underApp } from '../analysis/saved-tests/run';
import { writeScenarios } from '../analysis/saved-tests/write-scenarios';
import { oddsOf } from '../analysis/timeline/odds';
import { timelineOf } from '../analysis/timeline/timeline';
import type { AppId } from '../model/chat';
import { randomIds, type Id } from '../model/ids';
import type { SavedTest } from '../model/saved-test';
import { JobRunner } from './job-runner';
import { mirrored, patternWatch, pulse, serveMirrored } from './mirror';
import { bench, requestedTest, tokenizer } from './requested-test';

/** Other calls are answered between a job's slices, and must not load its engine with their books. */
const jobBench = new Bench(patternWatch, pulse);
const jobs = new JobRunner();

function underEach(request: TestRequest, apps: readonly AppId[]): Promise<ChatTest[]> {
  return Promise.all(apps.map((app) => requestedTest({ ...request, app })));
}

const calls = {
  async startTimeline(name: string, request: TestRequest) {
    jobs.start(name, timelineOf(jobBench, await requestedTest(request)));
  },
  async startOdds(name: string, request: TestRequest, runs: number) {
    jobs.start(name, oddsOf(jobBench, await requestedTest(request), runs));
  },
  advance: (name: string) => jobs.advance(name),

  async compare(request: TestRequest, apps: readonly AppId[]) {
    return compareApps(bench, await underEach(request, apps));
  },
  async sides(request: TestRequest, apps: readonly AppId[], entryId: Id) {
    return sidesOn(bench, await underEach(request, apps), entryId);
  },
  async agreements(request: TestRequest, apps: readonly AppId[], entryId: Id) {
    return findAgreements(bench, await underEach(request, apps), entryId);
  },

  async runSavedTest(test: SavedTest) {
    return failuresOf(bench, mirrored(), test, await tokenizer(test.tokenizer));
  },
  async suggestExpectations(test: SavedTest) {
    const [app = DEFAULT_APP] = test.apps;
    return suggestExpectations(bench, underApp(mirrored(), test, app, await tokenizer(test.tokenizer)));
  },
  writeScenarios: (tests: readonly SavedTest[], paths: ReadonlyMap<Id, string>) =>
    writeScenarios(mirrored(), tests, paths),
  readScenarios: async (file: Blob) => readScenarios(await file.text(), randomIds()),
};

export type ReplayCalls = typeof calls;

serveMirrored(calls);
