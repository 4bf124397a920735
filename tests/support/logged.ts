/** The log lines that a piece of work writes in this process. */
export async function logged(work) {
  const lines = [];
  const { error } = console;
  console.error = (line) => lines.push(JSON.parse(line));
  try {
    await work();
  } finally {
    console.error = error;
  }
  return lines;
}
