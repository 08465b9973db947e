const fs = require("node:fs");

require("esbuild").buildSync({
  entryPoints: ["extension.js"],
  outfile: "dist/extension.js",
  bundle: true,
  minify: true,
  platform: "node",
  external: ["vscode"],
});
fs.cpSync("../../schemas/settings.json", "dist/schemas/settings.json");
