// A Web Worker. Its first message starts Python, and each later one is a request for `serve`.
import { startPython } from "./python.js";

let serving;

self.onmessage = async ({ data }) => {
  if (!serving) {
    serving = startPython(...data).then((python) =>
      python.pyimport("scenes.shell.browser.workers.serve"),
    );
    serving.catch(() => postMessage({ type: "unloaded" }));
    return;
  }
  const serve = await serving;
  try {
    const bytes = serve(data);
    const answer = bytes.toJs();
    bytes.destroy();
    postMessage({ type: "answer", answer }, [answer.buffer]);
  } catch (error) {
    console.error(error);
    postMessage({ type: "crash" });
  }
};
