// A link holds one thing, in its fragment, which no browser sends: #position=…, #game=…, #puzzle=… or #assignment=….

/** Deflated, and in base64url, as it would be too long for a message otherwise. */
const packedKind = 'assignment';
const longestText = 1 << 20;

async function packed(text: string): Promise<string> {
  const bytes = await new Response(
    new Blob([text]).stream().pipeThrough(new CompressionStream('deflate')),
  ).arrayBuffer();
  const base64 = btoa(Array.from(new Uint8Array(bytes), (byte) => String.fromCharCode(byte)).join(''));
  return base64.replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

async function unpacked(text: string): Promise<string> {
  const bytes = Uint8Array.from(atob(text.replaceAll('-', '+').replaceAll('_', '/')), (letter) => letter.charCodeAt(0));
  let size = 0;
  const limit = new TransformStream<Uint8Array, Uint8Array>({
    transform(chunk, onward) {
      size += chunk.length;
      if (size > longestText) onward.error(new RangeError('too long for a link'));
      else onward.enqueue(chunk);
    },
  });
  return new Response(
    new Blob([bytes]).stream().pipeThrough(new DecompressionStream('deflate')).pipeThrough(limit),
  ).text();
}

export async function linkTo(kind: string, text: string): Promise<string> {
  const fragment = new URLSearchParams({ [kind]: kind === packedKind ? await packed(text) : text.trim() });
  // A messenger would leave a last dot or star out of the link.
  return `${new URL('.', location.href).href}#${fragment.toString().replace(/[.*]$/, (sign) => (sign === '.' ? '%2E' : '%2A'))}`;
}

/** Takes it out of the address, so that a reload does not open it again. One that cannot be read has no text. */
export function takeLink(): Promise<{ kind: string; text: string }> | undefined {
  const [entry] = new URLSearchParams(location.hash.slice(1));
  history.replaceState(history.state, '', location.pathname + location.search);
  if (!entry) return undefined;
  const [kind, text] = entry;
  return (kind === packedKind ? unpacked(text).catch(() => '') : Promise.resolve(text)).then((plain) => ({
    kind,
    text: plain,
  }));
}
