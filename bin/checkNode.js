// Ends the program with one line on a Node that is too old. Any Node must be able to read this file.
const [major, minor] = process.versions.node.split('.').map(Number);

if (major < 20 || (major === 20 && minor < 19)) {
  console.error(
    `arcade: this is Node ${process.versions.node}. Use 20.19 or later in the 20 line, 22.13 or later in the 22 line, or 24 and up.`,
  );
  process.exit(1);
}
