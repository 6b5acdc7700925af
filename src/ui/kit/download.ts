const KEPT_MS = 60_000;

export function download(fileName: string, data: Blob): void {
  const link = document.createElement('a');
  link.href = URL.createObjectURL(data);
  link.download = fileName;
  link.click();
  // The browser reads the data some time after the click.
  setTimeout(() => URL.revokeObjectURL(link.href), KEPT_MS);
}
