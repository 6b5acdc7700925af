/** Drives the browser's own composition, as a Chinese, Japanese or Korean keyboard does. */
export async function inputMethod(page) {
  const session = await page.context().newCDPSession(page);
  return {
    spell: (text) =>
      session.send('Input.imeSetComposition', {
        text,
        selectionStart: text.length,
        selectionEnd: text.length,
      }),
    pick: (text) => session.send('Input.insertText', { text }),
  };
}
