import { readdirSync, readFileSync } from "node:fs";
import { Marked } from "marked";
import { gfmHeadingId } from "marked-gfm-heading-id";
import type { Plugin } from "vite";

const ROOT = `${import.meta.dirname}/..`;

/** The README is the manual's first page. */
function pageOf(path: string): string {
  const name = path.replace(/^.*\/|\.md$/g, "").toLowerCase();
  return name === "readme" ? "manual.html" : `manual-${name}.html`;
}

const markdown = new Marked(gfmHeadingId(), {
  walkTokens(token) {
    if (token.type === "link") token.href = token.href.replace(/^[\w./]+\.md/, pageOf);
  },
  renderer: {
    image: () => "",
    // Only a link to a page or a site leads anywhere from the service.
    link: ({ href, text }) => (/^(manual|#|https:)/.test(href) ? false : text),
  },
});

function render(path: string): string {
  const text = readFileSync(`${ROOT}/${path}`, "utf8");
  return `<!doctype html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${text.match(/^# (.*)/)?.[1]} · Linklet's manual</title>
<link rel="icon" href="logo.svg">
<link rel="stylesheet" href="theme.css">
<link rel="stylesheet" href="manual.css">
<main>
<p><a href="../console">Console</a> · <a href="manual.html#docs">All pages</a></p>
${markdown.parse(text, { async: false })}
</main>
</html>
`;
}

/** Puts the docs beside the console, so that a service has the manual of its own release. */
export const manual = (): Plugin => ({
  name: "manual",
  generateBundle() {
    const docs = readdirSync(`${ROOT}/docs`).filter((name) => name.endsWith(".md"));
    for (const path of ["README.md", "CHANGELOG.md", ...docs.map((name) => `docs/${name}`)])
      this.emitFile({ type: "asset", fileName: pageOf(path), source: render(path) });
  },
});
