/** Runs the benchmarks: `npm run bench` for all of them, `npm run bench -- NAME [ARGUMENTS]` for one. */
const BENCHMARKS: Record<string, () => Promise<{ run(args: string[]): void | Promise<void> }>> = {
  problems: () => import('./problems'),
  scan: () => import('./scan'),
  replay: () => import('./replay'),
  gaps: () => import('./gaps'),
  compare: () => import('./compare'),
  macros: () => import('./macros'),
  storage: () => import('./storage'),
  jobs: () => import('./jobs'),
  page: () => import('./page'),
  limits: () => import('./limits'),
  folder: () => import('./user-folder'),
  vault: () => import('./vault'),
};

const [chosen, ...args] = process.argv.slice(2);
if (chosen !== undefined && !Object.hasOwn(BENCHMARKS, chosen)) {
  console.error(`There is no benchmark “${chosen}”. There are: ${Object.keys(BENCHMARKS).join(', ')}.`);
  process.exit(2);
}
for (const name of chosen === undefined ? Object.keys(BENCHMARKS) : [chosen]) {
  console.log(`\n## ${name}\n`);
  await (await BENCHMARKS[name]()).run(args);
}
