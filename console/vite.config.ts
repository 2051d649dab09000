import { defineConfig } from "vitest/config";
import { manual } from "./manual.ts";

export default defineConfig({
  root: import.meta.dirname,
  plugins: [manual()],
  build: {
    outDir: "../functions/shorten/target/classes/console",
    emptyOutDir: true,
    cssCodeSplit: false,
    modulePreload: false,
    rolldownOptions: {
      input: `${import.meta.dirname}/src/main.tsx`,
      // The jar serves one flat folder, and index.html names the first two.
      output: {
        entryFileNames: "main.js",
        assetFileNames: "console[extname]",
        chunkFileNames: "[name]-[hash].js",
      },
    },
  },
  test: { environment: "happy-dom", isolate: false, fileParallelism: false, env: { TZ: "UTC" } },
});
