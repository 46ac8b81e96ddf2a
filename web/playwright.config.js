import { execFileSync } from "node:child_process";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "tests",
  timeout: 180_000,
  expect: { timeout: 30_000 },
  workers: 1,
  maxFailures: 3,
  reporter: "list",
  projects: [
    { name: "chromium", testIgnore: "others.spec.js" },
    // These start their own browsers, and need a display.
    { name: "others", testMatch: "others.spec.js" },
  ],
  use: {
    actionTimeout: 30_000,
    viewport: { width: 660, height: 500 },
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"]).toString().trim(),
      args: ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"],
    },
  },
});
