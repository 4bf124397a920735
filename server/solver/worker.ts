import { type JobAnswer, type JobMessage, jobs } from "./jobs.ts";

self.onmessage = ({ data }: MessageEvent<JobMessage>): void => {
  let answer: JobAnswer;
  try {
    answer = { result: Reflect.apply(jobs[data.name], undefined, data.args) };
  } catch (error) {
    answer = { error: String(error) };
  }
  self.postMessage(answer);
};
