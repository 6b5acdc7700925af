/**
 * What editors and spreadsheets save, by the detector's name, with the label that the decoder knows it by.
 * The Baltic and Vietnamese code pages are left out, because French is mistaken for them.
 */
export const ENCODING_LABELS: Record<string, string> = {
  'utf-8': 'utf-8',
  'utf-8-sig': 'utf-8',
  'utf-16': 'utf-16',
  'utf-16-le': 'utf-16le',
  'utf-16-be': 'utf-16be',
  gb18030: 'gbk',
  big5hkscs: 'big5',
  cp932: 'shift_jis',
  euc_jis_2004: 'euc-jp',
  cp949: 'euc-kr',
  cp874: 'windows-874',
  'koi8-r': 'koi8-r',
  ...Object.fromEntries(Array.from('0123456', (digit) => [`cp125${digit}`, `windows-125${digit}`])),
};
