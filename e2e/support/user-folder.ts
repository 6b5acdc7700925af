import { button } from './page';

/** Puts files, by path, into a folder of the origin's private file system, which the folder picker then gives. */
export function putUserFiles(page, files) {
  const encoded = Object.entries(files).map(([path, data]) => [path, Buffer.from(data).toString('base64')]);
  return page.evaluate(async (all) => {
    const root = await (
      await navigator.storage.getDirectory()
    ).getDirectoryHandle('default-user', { create: true });
    for (const [path, data] of all) {
      const names = path.split('/');
      let folder = root;
      for (const name of names.slice(0, -1)) folder = await folder.getDirectoryHandle(name, { create: true });
      const stream = await (await folder.getFileHandle(names.at(-1), { create: true })).createWritable();
      await stream.write(Uint8Array.from(atob(data), (char) => char.charCodeAt(0)));
      await stream.close();
    }
    window.showDirectoryPicker = async () => root;
  }, encoded);
}

export const readWorld = (page, name) =>
  page.evaluate(async (fileName) => {
    const root = await (await navigator.storage.getDirectory()).getDirectoryHandle('default-user');
    return (await (await (await root.getDirectoryHandle('worlds')).getFileHandle(fileName)).getFile()).text();
  }, `${name}.json`);

export const folderDialog = (page) => page.getByRole('dialog', { name: 'SillyTavern’s folder' });

/** From the first screen. */
export async function chooseUserFolder(page) {
  await button(page, 'Import from SillyTavern’s folder…').click();
  await button(page, 'Choose the folder').click();
}
