import fs from 'node:fs';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { inScratchFolder, withServedPage } from './browser';
import { patterns, png } from './command-jobs';
import type { Build, Job } from './job';
import { library } from './library-job';
import { figure, median, printHeader, printRow } from './measure';
import { files, folders, importing, start, tests } from './page-jobs';

const JOBS: Record<string, Job> = { start, import: importing, files, library, folders, tests, patterns, png };

/** For each build, the median of each measure. The builds take turns to go first, so a change in the machine's speed hits both. */
async function interleave(job: Job, size: number, builds: Build[], runs: number): Promise<number[][]> {
  return inScratchFolder(async (scratch) => {
    const sides: { run: () => Promise<number[]>; results: number[][] }[] = [];
    for (const build of builds)
      sides.push({
        run: await job.prepare(build, size, fs.mkdtempSync(path.join(scratch, 'build-'))),
        results: [],
      });
    for (let round = 0; round < runs; round++)
      for (const { run, results } of round % 2 ? sides.toReversed() : sides) results.push(await run());
    return sides.map(({ results }) => job.measures.map((_, at) => median(results.map((each) => each[at]))));
  });
}

async function measure(jobs: Job[], builds: Build[], runs: number, onlySize?: number): Promise<void> {
  printHeader('Job', 'Size', 'ms', 'Growth', ...(builds.length > 1 ? ['The other build, ms', 'Ratio'] : []));
  for (const job of jobs) {
    let smallest: number[];
    for (const size of onlySize ? [onlySize] : job.sizes) {
      const [ours, theirs] = await interleave(job, size, builds, runs);
      job.measures.forEach((name, at) => {
        const beside = theirs ? [theirs[at], ours[at] / theirs[at]] : [];
        printRow(
          name,
          `${figure(size)} ${job.unit}`,
          ours[at],
          smallest ? ours[at] / smallest[at] : '',
          ...beside,
        );
      });
      smallest ??= ours;
    }
  }
}

/** Needs a build. Takes `[JOB...] [--against FOLDER] [--runs N] [--size N]`, where FOLDER holds another built copy. */
export function run(args: string[]): Promise<void> {
  const { values, positionals } = parseArgs({
    args,
    allowPositionals: true,
    options: {
      against: { type: 'string' },
      runs: { type: 'string', default: '5' },
      size: { type: 'string' },
    },
  });
  const jobs = (positionals.length > 0 ? positionals : Object.keys(JOBS)).map((name) => {
    if (Object.hasOwn(JOBS, name)) return JOBS[name];
    throw new Error(`There is no job “${name}”. There are: ${Object.keys(JOBS).join(', ')}.`);
  });
  const measureOn = (...builds: Build[]) => measure(jobs, builds, Number(values.runs), Number(values.size));
  const { against } = values;
  return withServedPage((address) =>
    against === undefined
      ? measureOn({ root: '.', address })
      : withServedPage(
          (other) => measureOn({ root: '.', address }, { root: against, address: other }),
          against,
        ),
  );
}
