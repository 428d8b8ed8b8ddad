// The worker for AnyDice programs. It is `worker.js` with the interpreter too, which the page's program then calls.

import start from "app";
import startInterpreter, { interpret } from "interpreter";

self.onmessage = ({ data: [program, interpreter], ports: [compilerPort] }) => {
  Object.assign(self, { compilerPort, interpret });
  startInterpreter({ module_or_path: interpreter })
    .then(() => start({ module_or_path: program }))
    .catch(reportError);
};
