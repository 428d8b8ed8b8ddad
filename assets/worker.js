// The worker for the notation. The page sends it the compiled program, with a port to the compiler.

import start from "app";

self.onmessage = ({ data, ports: [compilerPort] }) => {
  Object.assign(self, { compilerPort });
  // A rejected promise would not reach the page, but a reported error does.
  start({ module_or_path: data }).catch(reportError);
};
