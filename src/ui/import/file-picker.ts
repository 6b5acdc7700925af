export const FILE_PICKER_ID = 'import-files';

export function pickFiles(): void {
  document.getElementById(FILE_PICKER_ID)?.click();
}
