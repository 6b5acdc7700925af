// The smallest Word and Excel files that hold what the tests need.
import { strToU8, zipSync } from 'fflate';

const SCHEMAS = 'http://schemas.openxmlformats.org';
const RELATION = `${SCHEMAS}/officeDocument/2006/relationships`;
const WORD = `xmlns:w="${SCHEMAS}/wordprocessingml/2006/main"`;
const SHEET = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;

export const zipOf = (files: Record<string, string | Uint8Array>) =>
  zipSync(
    Object.fromEntries(
      Object.entries(files).map(([name, data]) => [name, typeof data === 'string' ? strToU8(data) : data]),
    ),
  );

const relations = (targets) =>
  `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${targets
    .map(
      ([type, target], at) =>
        `<Relationship Id="rId${at + 1}" Type="${RELATION}/${type}" Target="${target}"/>`,
    )
    .join('')}</Relationships>`;

const officeFile = (main, parts) =>
  zipOf({
    '[Content_Types].xml': `<Types xmlns="${SCHEMAS}/package/2006/content-types"/>`,
    '_rels/.rels': relations([['officeDocument', main]]),
    ...parts,
  });

const STYLES = { Title: 'Title', H1: 'heading 1', H2: 'heading 2' };

/** A paragraph may open with "Title|", "H1|" or "H2|". Stars set a run in bold, and ^ marks where `comment` is. */
export function wordFile(paragraphs, comment = '') {
  const run = (text, at) =>
    `<w:r>${at % 2 ? '<w:rPr><w:b/></w:rPr>' : ''}<w:t xml:space="preserve">${text.replace('^', '')}</w:t></w:r>` +
    (text.includes('^') ? '<w:r><w:commentReference w:id="0"/></w:r>' : '');
  const body = paragraphs.map((paragraph) => {
    const [text, style] = paragraph.split('|').reverse();
    return `<w:p>${style ? `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>` : ''}${text.split('*').map(run).join('')}</w:p>`;
  });
  const styles = Object.entries(STYLES).map(
    ([id, name]) => `<w:style w:type="paragraph" w:styleId="${id}"><w:name w:val="${name}"/></w:style>`,
  );
  return officeFile('word/document.xml', {
    'word/document.xml': `<w:document ${WORD}><w:body>${body.join('')}</w:body></w:document>`,
    'word/styles.xml': `<w:styles ${WORD}>${styles.join('')}</w:styles>`,
    'word/comments.xml': `<w:comments ${WORD}><w:comment w:id="0"><w:p>${run(comment, 0)}</w:p></w:comment></w:comments>`,
  });
}

/** `sheets` has the rows of each under its name. */
export function workbookFile(sheets: Record<string, (string | number)[][]>) {
  const names = Object.keys(sheets);
  const cell = (value, place) =>
    typeof value === 'number'
      ? `<c r="${place}"><v>${value}</v></c>`
      : `<c r="${place}" t="inlineStr"><is><t>${value}</t></is></c>`;
  const row = (cells, at) =>
    `<row r="${at + 1}">${cells.map((value, column) => cell(value, `${'ABCDEFGH'[column]}${at + 1}`)).join('')}</row>`;
  const listed = names.map((name, at) => `<sheet name="${name}" sheetId="${at + 1}" r:id="rId${at + 1}"/>`);
  return officeFile('xl/workbook.xml', {
    'xl/workbook.xml': `<workbook ${SHEET} xmlns:r="${RELATION}"><sheets>${listed.join('')}</sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': relations(
      names.map((_, at) => ['worksheet', `worksheets/sheet${at + 1}.xml`]),
    ),
    ...Object.fromEntries(
      names.map((name, at) => [
        `xl/worksheets/sheet${at + 1}.xml`,
        `<worksheet ${SHEET}><sheetData>${sheets[name].map(row).join('')}</sheetData></worksheet>`,
      ]),
    ),
  });
}
