import { APPS } from '../activation/apps/descriptions';
import type { TokenCounter } from '../activation/tokens';
import type { Id } from '../model/ids';
import { sameJson } from '../model/json';
import { Refusal } from '../model/refusal';
import { m } from '../model/words/message';
import { bookContents, type Workspace } from '../model/workspace';
import { Analyst, type AnalysisHost } from './analyst';
import { chatTestOf, type TestRequest } from './bench/chat-test';
import { deliveryIn } from './bench/deliveries';
import { Proofreader } from './problems/proofreader';

export interface AnalysedBook {
  analyst: Analyst;
  proofreader: Proofreader;
}

/** Keeps the analysis of the last book that it was asked about, so that after an edit only what changed is redone. */
export class BookAnalysis {
  private last?: AnalysedBook & { workspace: Workspace; request: TestRequest };

  constructor(private readonly host: AnalysisHost) {}

  /** The open book on its own, read with the app, the settings and the cast of its test. */
  of(workspace: Workspace, request: TestRequest, tokens: TokenCounter): AnalysedBook {
    const { last } = this;
    if (last?.workspace === workspace && sameJson(last.request, request)) return last;
    // A book's problems must not depend on whether the chat's messages, which can name the speakers, are loaded.
    const { app, setup } = chatTestOf({ ...workspace, messages: {} }, request, tokens);
    const contents = bookContents(workspace, request.bookId);
    if (!contents) throw new Refusal(m('That book is no longer in the library.'));
    const delivery = deliveryIn(workspace, request.chat, contents.book, APPS[app]).id;
    const alone = { ...setup, contents, delivery };
    const kept = last?.analyst.app === app && last.request.bookId === request.bookId ? last : undefined;
    // An update that throws must not leave a half-updated analyst for the next call.
    this.last = undefined;
    kept?.analyst.update(alone);
    const analyst = kept?.analyst ?? new Analyst(app, alone, this.host);
    const proofreader = kept?.proofreader ?? new Proofreader(analyst);
    this.last = { analyst, proofreader, workspace, request };
    return this.last;
  }

  forget(bookId: Id): void {
    if (this.last?.request.bookId === bookId) this.last = undefined;
  }
}
