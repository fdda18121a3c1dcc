// Runs the package away from the page's thread.
import * as daymark from "daymark/web";
import module from "daymark/daymark_bg.wasm";
import type { Answer, Question } from "./client.ts";

daymark.initSync({ module });

onmessage = ({ data: { name, parameters } }: MessageEvent<Question>) => {
  let answer: Answer;
  try {
    answer = { value: (daymark[name] as (...parameters: unknown[]) => unknown)(...parameters) };
  } catch (error) {
    // The package throws plain Errors. Anything else, such as running out of memory, is a crash.
    if (!(error instanceof Error) || error.name !== "Error") throw error;
    answer = { refusal: error.message };
  }
  postMessage(answer);
};
