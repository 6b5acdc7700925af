import type { TokenizerId } from '../model/chat';
import { borrowUtf8 } from '../model/support/utf8';
import { m, type Words } from '../model/words/message';
import { BoundedCache } from './bounded-cache';

export const TOKENIZER_LABELS: Record<TokenizerId, Words> = {
  estimate: m('Estimate'),
  o200k: 'OpenAI o200k',
  cl100k: 'OpenAI cl100k',
  llama3: 'Llama 3',
};

/** Counts tokens, and remembers its counts. */
export class TokenCounter {
  private readonly weights: BoundedCache<number>;
  private readonly lineWeights: BoundedCache<number>;

  /** A text's weight is in tokens, or in something finer of which `perToken` make a token. */
  constructor(
    weigh: (text: string) => number,
    private readonly perToken = 1,
  ) {
    this.weights = new BoundedCache(weigh, 16_000_000);
    this.lineWeights = new BoundedCache((text) => weigh(`${text}\n`));
  }

  count(text: string): number {
    return this.tokensOf(this.weights.get(text));
  }

  /** The weight of the text and a newline. Unlike rounded counts, weights add up. */
  weighLine(text: string): number {
    return this.lineWeights.get(text);
  }

  tokensOf(weight: number): number {
    return Math.ceil(weight / this.perToken);
  }
}

const LONGEST_TOKEN = 256;

/** Weighs a growing text, in which each piece ends with a newline, without going over all of it again. */
export class LineScale {
  weight = 0;
  private last = '';

  constructor(private readonly counter: TokenCounter) {}

  add(text: string): void {
    const { counter } = this;
    // The tokenizers always split after a newline, unless white space or a slash follows it.
    if (this.weight > 0 && !/^[^\s/]/.test(text)) {
      const tail = this.last.slice(-LONGEST_TOKEN);
      this.last = `${tail}\n${text}`;
      this.weight -= counter.weighLine(tail);
    } else {
      this.last = text;
    }
    this.weight += counter.weighLine(this.last);
  }
}

/** SillyTavern's tokenizer "None": a token for every 3.35 bytes. */
export const ESTIMATE = new TokenCounter((text) => borrowUtf8(text).length, 3.35);

/** Text that spells a special token, such as `<|endoftext|>`, is only text. */
const AS_TEXT = { disallowedSpecial: new Set<string>() };

const LOADERS: Record<TokenizerId, () => Promise<TokenCounter>> = {
  estimate: () => Promise.resolve(ESTIMATE),
  async o200k() {
    const { countTokens } = await import('gpt-tokenizer/encoding/o200k_base');
    return new TokenCounter((text) => countTokens(text, AS_TEXT));
  },
  async cl100k() {
    const { countTokens } = await import('gpt-tokenizer/encoding/cl100k_base');
    return new TokenCounter((text) => countTokens(text, AS_TEXT));
  },
  async llama3() {
    const { default: tokenizer } = await import('llama3-tokenizer-js');
    return new TokenCounter((text) => tokenizer.encode(text, { bos: false, eos: false }).length);
  },
};

const loaded = new Map<TokenizerId, TokenCounter>();

/** Fetches a tokenizer the first time that it is asked for. */
export async function loadTokenizer(id: TokenizerId): Promise<TokenCounter> {
  const counter = loaded.get(id) ?? (await LOADERS[id]());
  loaded.set(id, counter);
  return counter;
}
