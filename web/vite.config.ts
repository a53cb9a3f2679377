import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../src/holotable/server/static",
    emptyOutDir: true,
    // The server's content security policy allows its own files only.
    assetsInlineLimit: 0,
    // One style sheet, so that no page's look depends on which pages were visited before it.
    cssCodeSplit: false,
  },
  logLevel: "warn",
});
