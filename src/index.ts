// The package's public functions. `core/api.d.ts` declares them for its users.
export { checkBook } from './core/check';
export { mergeBooks } from './core/merge';
export { readFile } from './core/read';
export { runScenario } from './core/scenario';
export { writeBook } from './core/write';
export { Refusal } from './model/refusal';
