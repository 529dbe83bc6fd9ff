// Runs the program that its argument names once for each list of arguments, all in this process, as starting
// Node takes far longer than a refusal does. The lists come in, and the results go out, as JSON.
import { readFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';

const [node, , program] = process.argv;
const { stdout, stderr } = process;
const { write } = stdout;
const results = [];
stdout.setMaxListeners(0);
for (const args of JSON.parse(readFileSync(0, 'utf8'))) {
  const result = { stdout: '', stderr: '' };
  stdout.write = (text) => (result.stdout += text);
  stderr.write = (text) => (result.stderr += text);
  process.argv = [node, program, ...args];
  await import(`${pathToFileURL(program)}?${results.length}`);
  results.push({ ...result, status: process.exitCode });
  process.exitCode = 0;
}
write.call(stdout, JSON.stringify(results));
