// Keeps numbered files in the origin private file system. Opening one takes a promise, which the program cannot wait
// for, so this worker does.
import { failures, operations } from '../common/disk.ts';
import { Mailbox } from '../common/mailbox.ts';

const handles = new Map<number, FileSystemSyncAccessHandle>();

// A handle is one worker's alone, and a tab that has just given way may still hold it.
async function open(folder: FileSystemDirectoryHandle, file: number): Promise<FileSystemSyncAccessHandle> {
  const entry = await folder.getFileHandle(String(file), { create: true });
  for (;;) {
    try {
      const handle = await entry.createSyncAccessHandle();
      handles.set(file, handle);
      return handle;
    } catch (error) {
      const isHeld =
        error instanceof DOMException && ['NoModificationAllowedError', 'InvalidStateError'].includes(error.name);
      if (!isHeld) throw error;
      await new Promise((resume) => setTimeout(resume, 50));
    }
  }
}

function carryOut(handle: FileSystemSyncAccessHandle, operation: number, at: number, bytes: Uint8Array): number {
  switch (operation) {
    case operations.size:
      return handle.getSize();
    case operations.read:
      return handle.read(bytes, { at });
    case operations.write:
      return handle.write(bytes, { at }) === bytes.length ? bytes.length : failures.full;
    case operations.truncate:
      handle.truncate(at);
      return 0;
    default:
      handle.flush();
      return 0;
  }
}

async function serve(folder: FileSystemDirectoryHandle, mailbox: Mailbox): Promise<never> {
  for (;;) {
    const [operation = 0, file = 0, at = 0, length = 0] = mailbox.awaitQuestion();
    try {
      const handle = handles.get(file) ?? (await open(folder, file));
      mailbox.answer(carryOut(handle, operation, at, mailbox.bytes.subarray(0, length)));
    } catch (error) {
      mailbox.answer(
        error instanceof DOMException && error.name === 'QuotaExceededError' ? failures.full : failures.other,
      );
    }
  }
}

// Answers whether this browser stores anything.
onmessage = async ({ data }: MessageEvent<SharedArrayBuffer>) => {
  let folder;
  try {
    folder = await (await navigator.storage.getDirectory()).getDirectoryHandle('millwright', { create: true });
    await open(folder, 0);
  } catch {
    postMessage(false);
    return;
  }
  postMessage(true);
  await serve(folder, new Mailbox(data));
};
