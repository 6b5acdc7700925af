import mammoth from 'mammoth';
import { Refusal } from '../../model/refusal';
import { m } from '../../model/words/message';
import { htmlAsMarkdown } from './html';
import { officeParts } from './office-parts';
import type { Zip } from '../containers/zip';

const STYLE_MAP = ["p[style-name='Title'] => p.title:fresh", 'comment-reference => sup'];

/** A Word file as Markdown. Its margin comments become comments, so they stay private. */
export async function wordAsMarkdown(zip: Zip): Promise<string> {
  const bytes = await officeParts(zip);
  // The library's build for Node looks for one name, and that for browsers for the other.
  const input = { buffer: bytes, arrayBuffer: bytes.buffer };
  try {
    const { value } = await mammoth.convertToHtml(input, {
      styleMap: STYLE_MAP,
      convertImage: mammoth.images.imgElement(() => Promise.resolve({ src: '' })),
    });
    return htmlAsMarkdown(withCommentsInPlace(value));
  } catch {
    throw new Refusal(m('The Word file is damaged: its text cannot be read.'));
  }
}

/** The library lists comments and footnotes at the end, where they would join the last entry's content. */
function withCommentsInPlace(html: string): string {
  const said = new Map<string, string>();
  const keep = (_: string, id: string, inside: string): string => {
    said.set(id, inside.replace(/<a href="#\w+-ref-\d+">↑<\/a>|<[^<>]*>|%(?=%)/g, ' ').trim());
    return '';
  };
  return html
    .replace(/<dt id="(comment-\d+)">[^<]*<\/dt><dd>(.*?)<\/dd>/gs, keep)
    .replace(/<li id="((?:foot|end)note-\d+)">(.*?)<\/li>/gs, keep)
    .replace(
      /<a href="#(\w+-\d+)" id="\w+-ref-\d+">[^<]*<\/a>/g,
      (_, id: string) => `%% ${said.get(id) ?? ''} %%`,
    );
}
