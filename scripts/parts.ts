// Bundles script.js, and a part for each import() in it. All are classic scripts, which a browser
// also runs from file://. A module runs once, whichever parts use it.
import { resolve } from "node:path";
import { promisify } from "node:util";
import { type Configuration, rspack } from "@rspack/core";
import { addressOf, BUILD } from "../web/offline/build";

const PATIENCE_MS = 60_000;

/** The oldest that the page runs in. The READMEs and words/ name them too, and a test compares. */
export const OLDEST = { chrome: "111", firefox: "115", safari: "16.4" };
const BROWSERS = Object.entries(OLDEST).map(([name, version]) => `${name} ${version}`);

const TYPESCRIPT = {
  jsc: {
    target: "es2022",
    parser: { syntax: "typescript", tsx: true },
    transform: { react: { runtime: "automatic", importSource: "preact" } },
  },
};

function configure(site: string, constants: Record<string, string>): Configuration {
  return {
    mode: "production",
    target: ["web", "es2022"],
    devtool: false,
    entry: { script: "./web/main.tsx" },
    output: {
      path: resolve(site),
      publicPath: "",
      chunkFilename: addressOf("[name].js"),
      cssChunkFilename: addressOf("[name].css"),
      // A part hands itself over through this name, so a page never runs one of another build.
      chunkLoadingGlobal: `tsubu_${BUILD}`,
      chunkLoadTimeout: PATIENCE_MS,
    },
    resolve: { extensions: [".ts", ".tsx", "..."] },
    module: {
      rules: [
        { test: /\.tsx?$/, loader: "builtin:swc-loader", options: TYPESCRIPT },
        { test: /\.deflated$/, type: "asset/source" },
      ],
    },
    plugins: [new rspack.DefinePlugin(constants)],
    // One request a part, at the price of a little code that two parts both carry.
    optimization: {
      splitChunks: false,
      minimizer: [
        new rspack.SwcJsMinimizerRspackPlugin(),
        new rspack.LightningCssMinimizerRspackPlugin({ minimizerOptions: { targets: BROWSERS } }),
      ],
    },
    experiments: { css: true },
    performance: false,
  };
}

/** Each of `constants` is the code that stands for a global name. */
export async function bundleParts(site: string, constants: Record<string, string>): Promise<void> {
  const compiler = rspack(configure(site, constants));
  const stats = await promisify(compiler.run.bind(compiler))();
  await promisify(compiler.close.bind(compiler))();
  if (stats?.hasErrors() || stats?.hasWarnings()) {
    throw new Error(stats.toString("errors-warnings"));
  }
}
