/** The engine as the local server provides it. */

import type { MoveEntry, Pattern, Progress, Solution } from "./engine";
import { type Engine, EngineError, type ErrorDetails, type Grid } from "./engine";

type Refusal = { error: { kind: string; message: string } & ErrorDetails };

const OFFLINE =
  "Cubewright’s server has stopped. Your cube is safe: run “cubewright web” again, then carry on.";

function accept<T>(answer: unknown): T {
  const { error } = answer as Partial<Refusal>;
  if (error) throw new EngineError(error.kind, error.message, error);
  return answer as T;
}

/** Posts a request and reads the response. A connection that breaks at any point is `offline`. */
async function exchange<T>(
  path: string,
  request: object,
  read: (response: Response) => Promise<T>,
  signal?: AbortSignal,
): Promise<T> {
  const isPicture = request instanceof Blob;
  const headers = { "Content-Type": isPicture ? "application/octet-stream" : "application/json" };
  const body = isPicture ? request : JSON.stringify(request);
  try {
    return await read(await fetch(`api/${path}`, { method: "POST", headers, body, signal }));
  } catch (error) {
    if (error instanceof EngineError || signal?.aborted) throw error;
    throw new EngineError("offline", OFFLINE);
  }
}

const post = <T>(path: string, request: object, signal?: AbortSignal) =>
  exchange(path, request, async (response) => accept<T>(await response.json()), signal);

/** Reads lines of progress up to the line that has the solution. */
async function readSearch(response: Response, report: (progress: Progress) => void) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let unfinished = "";
  for (;;) {
    const chunk = await reader?.read();
    if (!chunk || chunk.done) return accept<Solution>(JSON.parse(unfinished));
    const lines = (unfinished + chunk.value).split("\n");
    unfinished = lines.pop() ?? "";
    for (const line of lines) {
      const answer = accept<Solution | { progress: Progress; table: boolean }>(JSON.parse(line));
      if (!("progress" in answer)) return answer;
      report({ ...answer.progress, table: answer.table });
    }
  }
}

export const httpEngine: Engine = {
  setup: () => post("setup", {}),
  recolor: (scheme, face, color) => post("recolor", { scheme, face, color }),
  moves: async (size) => (await post<{ moves: MoveEntry[] }>("moves", { size })).moves,
  parse: async (text, size) => (await post<{ moves: string }>("parse", { text, size })).moves,
  scramble: async (size) => (await post<{ scramble: string }>("scramble", { size })).scramble,
  patterns: async (size) => (await post<{ patterns: Pattern[] }>("patterns", { size })).patterns,
  read: (text, size, scheme) => post("read", { text, size, scheme }),
  check: (facelets, scheme) => post("check", { facelets, scheme }),
  solve: (facelets, signal) => post("solve", { facelets }, signal),
  solveShortest: (facelets, signal, report) =>
    exchange("shortest", { facelets }, (response) => readSearch(response, report), signal),
  teach: (facelets, scheme, course) => post("teach", { facelets, scheme, ...course }),
  review: (facelets, scheme, course, moves) =>
    post("review", { facelets, scheme, ...course, moves }),
  findGrid: async (picture) => (await post<{ grid: Grid | null }>("scan/face", picture)).grid,
  matchFace: async (face, others) =>
    (await post<{ match: number | null }>("scan/match", { face, others })).match,
  resolveFaces: (faces, names, scheme) => post("scan/cube", { faces, names, scheme }),
};
