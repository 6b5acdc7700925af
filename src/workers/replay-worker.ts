import { Bench } from '../analysis/bench/bench';
import type { ChatTest, TestRequest } from '../analysis/bench/chat-test';
import { findAgreements } from '../analysis/compare/agreement';
import { compareApps, sidesOn } from '../analysis/compare/comparison';
import { oddsOf } from '../analysis/timeline/odds';
import { timelineOf } from '../analysis/timeline/timeline';
import type { AppId } from '../model/chat';
import type { Id } from '../model/ids';
import { JobRunner } from './job-runner';
import { patternWatch, pulse, serveMirrored } from './mirror';
import { bench, requestedTest } from './test-runner';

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
};

export type ReplayCalls = typeof calls;

serveMirrored(calls);
