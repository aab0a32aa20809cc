// A plain static host on this computer, which can be slow, faulty, or without ranges.
import { execFileSync } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import { createSecureServer } from 'node:http2';
import type { AddressInfo, Socket } from 'node:net';
import { extname, join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { gzipSync } from 'node:zlib';

export const builtSite = join(import.meta.dirname, '../../dist/web');

const path = '/club/mühle/';
const types: Record<string, string | undefined> = {
  '.html': 'text/html',
  '.js': 'text/javascript',
  '.json': 'application/json',
  '.svg': 'image/svg+xml',
  '.txt': 'text/plain',
  '.wasm': 'application/wasm',
};
const packet = 16384;

export interface Line {
  bitsPerSecond: number;
  /** There and back, in milliseconds. */
  delay: number;
}

export interface Request {
  name: string;
  range: string | undefined;
  bytes: number;
}

function ownCertificate(): { key: string; cert: string } {
  const flags = 'req -x509 -newkey rsa:2048 -nodes -subj /CN=127.0.0.1 -keyout - -out -';
  const both = execFileSync('openssl', flags.split(' '), { encoding: 'utf8', stdio: 'pipe' });
  return { key: both, cert: both };
}

export class Host {
  site = builtSite;
  servesRanges = true;
  /** A status to answer with instead, or bytes. */
  fault: (name: string, body: Buffer) => number | Buffer | undefined = () => undefined;
  line: Line | undefined;
  readonly requests: Request[] = [];
  url = '';

  readonly #server;
  readonly #sockets = new Set<Socket>();
  readonly #files = new Map<string, Buffer>();
  readonly #scheme: string;
  #lineIsFreeAt = 0;
  #port = 0;

  /** Hosts with HTTPS speak HTTP/2. */
  constructor(protocol: 'http/1.1' | 'h2' = 'http/1.1') {
    const answer = (request: unknown, response: unknown): void =>
      void this.#answer(request as IncomingMessage, response as ServerResponse);
    this.#scheme = protocol === 'h2' ? 'https' : 'http';
    this.#server =
      protocol === 'h2'
        ? createSecureServer({ ...ownCertificate(), settings: { maxConcurrentStreams: 100 } }, answer)
        : createServer(answer);
    this.#server.on('connection', (socket: Socket) => this.#sockets.add(socket.setNoDelay()));
  }

  /** Again on the same port, after stop(). */
  loseTheTables(): void {
    this.fault = (name) => (name.startsWith('tables/') ? 404 : undefined);
  }

  async start(): Promise<this> {
    await once(this.#server.listen(this.#port, '127.0.0.1'), 'listening');
    this.#port = (this.#server.address() as AddressInfo).port;
    this.url = new URL(path, `${this.#scheme}://127.0.0.1:${this.#port}`).href;
    return this;
  }

  stop(): void {
    this.#server.close();
    for (const socket of this.#sockets) socket.destroy();
  }

  bytesSent(pattern = /./): number {
    return this.requests.filter(({ name }) => pattern.test(name)).reduce((sum, { bytes }) => sum + bytes, 0);
  }

  #read(name: string): Buffer | undefined {
    const file = join(this.site, name);
    try {
      const bytes =
        this.#files.get(file) ?? (extname(name) in types ? gzipSync(readFileSync(file)) : readFileSync(file));
      if (this.#files.size > 400) this.#files.clear();
      this.#files.set(file, bytes);
      return bytes;
    } catch {
      return undefined;
    }
  }

  /** As a host does that has its files compressed already. */
  prepare(names: string[]): void {
    for (const name of names) this.#read(name);
  }

  async #send(response: ServerResponse, body: Buffer, logged: Request): Promise<void> {
    const overhead = 100; // of headers
    for (let at = 0; at < body.length && !response.destroyed; at += this.line ? packet : body.length) {
      const some = body.subarray(at, this.line ? at + packet : undefined);
      if (this.line) {
        const bits = 8 * (some.length + (at === 0 ? overhead : 0));
        this.#lineIsFreeAt =
          Math.max(this.#lineIsFreeAt, performance.now() - 2) + (1000 * bits) / this.line.bitsPerSecond;
        await pause(Math.max(0, this.#lineIsFreeAt - performance.now()));
      }
      response.write(some);
      logged.bytes += some.length;
    }
    response.end();
  }

  async #answer(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const asked = decodeURIComponent(new URL(request.url ?? '', this.url).pathname);
    const name = asked.startsWith(path) ? asked.slice(path.length) || 'index.html' : asked;
    const logged = { name, range: request.headers.range, bytes: 0 };
    // A new connection takes two more round trips, for TCP and TLS.
    if (this.line) await pause(this.line.delay * (this.requests.length === 0 ? 3 : 1));
    this.requests.push(logged);
    response.on('error', () => undefined);
    let body = asked.startsWith(path) ? this.#read(name) : undefined;
    if (!body) return void response.writeHead(404).end();

    const type = types[extname(name)];
    const headers: Record<string, string> = type ? { 'Content-Type': type, 'Content-Encoding': 'gzip' } : {};
    const [, first, last] = (this.servesRanges && /^bytes=(\d+)-(\d+)$/.exec(logged.range ?? '')) || [];
    if (first && last) {
      headers['Content-Range'] = `bytes ${first}-${last}/${body.length}`;
      body = body.subarray(Number(first), Number(last) + 1);
    }
    const fault = this.fault(name, body);
    if (typeof fault === 'number') return void response.writeHead(fault).end();
    response.writeHead(first ? 206 : 200, { ...headers, 'Content-Length': (fault ?? body).length });
    await this.#send(response, fault ?? body, logged);
  }
}
