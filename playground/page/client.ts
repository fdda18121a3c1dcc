// The page's side of the worker.
import type * as daymark from "daymark/web";

/** The worker's bundle, which the build puts here. */
declare const WORKER_SOURCE: string;

type Functions = Omit<typeof daymark, "default" | "initSync">;
export type Question = { name: keyof Functions; parameters: unknown[] };
export type Answer = { value: unknown } | { refusal: string };

/** The package did not accept the settings. */
export class Refusal extends Error {}

// A worker from a blob inherits the page's Content-Security-Policy; one from a file would not.
const source = URL.createObjectURL(new Blob([WORKER_SOURCE], { type: "text/javascript" }));
let worker: Worker | undefined;
let queue: Promise<unknown> = Promise.resolve();

/** Calls one of the package's functions, after the calls before it. */
export function ask<Name extends keyof Functions>(
  name: Name,
  ...parameters: Parameters<Functions[Name]>
): Promise<ReturnType<Functions[Name]>> {
  const answer = queue.then(() => send({ name, parameters }));
  queue = answer.catch(() => undefined);
  return answer as Promise<ReturnType<Functions[Name]>>;
}

function send(question: Question): Promise<unknown> {
  return new Promise((resolve, reject) => {
    worker ??= new Worker(source);
    worker.onmessage = ({ data }: MessageEvent<Answer>) => {
      if ("value" in data) resolve(data.value);
      else reject(new Refusal(data.refusal));
    };
    worker.onerror = (event) => {
      worker?.terminate();
      worker = undefined;
      reject(new Error(`the scanner stopped: ${event.message || "this browser did not start it"}`));
    };
    worker.postMessage(question);
  });
}
