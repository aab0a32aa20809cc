// Serves the site to this computer alone: node serve.ts SITE PORT
import { context } from 'esbuild';

const [servedir = '.', port] = process.argv.slice(2);
const server = await (await context({})).serve({ servedir, host: '127.0.0.1', port: Number(port) });
console.log(`http://127.0.0.1:${server.port}/`);
