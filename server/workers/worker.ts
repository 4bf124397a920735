import { type JobAnswer, type JobMessage, jobs } from "./jobs.ts";

self.onmessage = async ({ data }: MessageEvent<JobMessage>): Promise<void> => {
  let answer: JobAnswer;
  try {
    answer = {
      result: await Reflect.apply(jobs[data.name], undefined, data.args),
    };
  } catch (error) {
    answer = { error: String(error) };
  }
  self.postMessage(answer);
};
