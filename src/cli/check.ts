import { parseArgs } from 'node:util';
import { APPS, DEFAULT_APP } from '../activation/apps/descriptions';
import { problemCounts } from '../analysis/problems/problem';
import type { Problem } from '../core/api';
import { booksIn } from '../core/books';
import { checkBook } from '../core/check';
import { isChatFormat } from '../model/formats';
import { Refusal } from '../model/refusal';
import { inEnglish } from '../model/words/language';
import { allOf, firstFew, m } from '../model/words/message';
import { APP_CHOICES, appNamed } from './app-option';
import { UsageError, type Command } from './command';
import { printable, printFault } from './print';
import { readDraft } from './read-input';

const MOST_NAMED = 5;

export const check: Command = {
  usage: 'lorebench check FILE [--json] [--app APP]',
  summary: m('Lists a book’s problems, and exits with 1 if one is an error. APP is {apps}.', {
    apps: APP_CHOICES,
  }),
  async run(args) {
    const { values, positionals } = parseArgs({
      args,
      allowPositionals: true,
      options: { json: { type: 'boolean', default: false }, app: { type: 'string', default: DEFAULT_APP } },
    });
    const [path, ...more] = positionals;
    if (path === undefined || more.length > 0) throw new UsageError(m('Name one file to check.'));
    const app = appNamed(values.app);

    const draft = await readDraft(path);
    if (isChatFormat(draft.format))
      throw new Refusal(m('{path}: This is a chat. Name a lorebook or a card.', { path }));
    const titles: string[] = [];
    const problems: Problem[] = [];
    for (const book of booksIn(draft)) {
      // Places count through all of the file's books.
      for (const problem of await checkBook(book, { app }))
        problems.push({ ...problem, entries: problem.entries.map((place) => titles.length + place) });
      for (const { title } of book.entries) titles.push(title);
    }

    function describe({ severity, code, message, entries, cardText }: Problem): string[] {
      const named = entries.map((place) => `#${place} ${titles[place]}`).concat(cardText ?? []);
      return [
        `${severity} ${code}: ${inEnglish(allOf(firstFew(named, MOST_NAMED))) || 'the book'}`,
        `  ${message}`,
      ];
    }

    if (values.json) console.log(JSON.stringify({ app, problems }));
    for (const problem of problems) {
      if (problem.severity === 'error') printFault(describe(problem), values);
      else if (!values.json) console.log(describe(problem).map(printable).join('\n'));
    }
    if (!values.json) console.log(`${inEnglish(problemCounts(problems, APPS[app].name))}.`);
    return problems.some(({ severity }) => severity === 'error') ? 1 : 0;
  },
};
