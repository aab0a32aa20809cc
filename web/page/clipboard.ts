import type { Mailbox } from '../common/mailbox.ts';
import { toast } from './shell.ts';

const mostMegabytes = 16;
export const clipboardBytes = mostMegabytes << 20;

/** Returns whether the browser allowed it. */
export async function copy(text: string): Promise<boolean> {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    toast('no-clipboard');
    return false;
  }
}

export async function answerWithTheClipboard(mailbox: Mailbox): Promise<void> {
  let length = 0;
  try {
    const bytes = new TextEncoder().encode(await navigator.clipboard.readText());
    if (bytes.length > clipboardBytes) toast('too-large', { limit: mostMegabytes });
    else mailbox.bytes.set(bytes.subarray(0, (length = bytes.length)));
  } catch {
    toast('no-clipboard');
  }
  mailbox.answer(length);
}
