import { defineConfig } from "vite";

export default defineConfig({
  // No inlined assets: the server's content security policy allows its own files only.
  build: { outDir: "../src/holotable/server/static", emptyOutDir: true, assetsInlineLimit: 0 },
  logLevel: "warn",
});
