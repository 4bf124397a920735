import type { Job, JobAnswer, JobMessage } from "@/server/workers/job.ts";

self.onmessage = async (
  { data: { module, name, args } }: MessageEvent<JobMessage>,
): Promise<void> => {
  let answer: JobAnswer;
  try {
    const jobs = Object.values<Job<unknown[], unknown>>(await import(module));
    const { work } = jobs.find((it) => it.work?.name === name)!;
    answer = { result: await work(...args) };
  } catch (error) {
    answer = { error: String(error) };
  }
  self.postMessage(answer);
};
