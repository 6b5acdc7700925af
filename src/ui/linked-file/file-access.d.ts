// The parts of the File System Access API that only Chromium has.
interface FileSystemFileHandle {
  queryPermission(wanted: { mode: 'read' | 'readwrite' }): Promise<PermissionState>;
  requestPermission(wanted: { mode: 'read' | 'readwrite' }): Promise<PermissionState>;
}

interface DataTransferItem {
  getAsFileSystemHandle(): Promise<FileSystemHandle | null>;
}

declare function showOpenFilePicker(options?: { multiple: boolean }): Promise<FileSystemFileHandle[]>;
declare function showSaveFilePicker(options: { suggestedName: string }): Promise<FileSystemFileHandle>;
