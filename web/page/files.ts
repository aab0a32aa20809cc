// Opening and saving files, by the browser's own means.
import { toast } from './shell.ts';

type Take = (files: File[]) => void;

/** They are held in memory. */
const mostMegabytes = 200;

function offer(list: FileList | null | undefined, take: Take): void {
  const files = [...(list ?? [])];
  if (files.reduce((sum, file) => sum + file.size, 0) > mostMegabytes << 20)
    toast('too-large', { limit: mostMegabytes });
  else if (files.length > 0) take(files);
}

// Held, as a browser may collect it while its dialog is open.
let chooser: HTMLInputElement;

export function chooseFiles(multiple: boolean, take: Take): void {
  chooser = Object.assign(document.createElement('input'), { type: 'file', multiple });
  chooser.onchange = () => offer(chooser.files, take);
  chooser.click();
}

export function takeDrops(take: Take): void {
  addEventListener('dragover', (event) => event.preventDefault());
  addEventListener('drop', (event) => {
    if (!event.dataTransfer?.files.length) return;
    event.preventDefault();
    offer(event.dataTransfer.files, take);
  });
}

export function download(name: string, bytes: Uint8Array<ArrayBuffer>): void {
  const href = URL.createObjectURL(new Blob([bytes], { type: 'application/octet-stream' }));
  Object.assign(document.createElement('a'), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
