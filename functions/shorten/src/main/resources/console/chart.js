import { h } from "./dom.js";
import { count, number } from "./format.js";

const HEIGHT = 240;
const DAY = 86_400;
const FONT = "12px Inter, system-ui, sans-serif";
const LABEL_GAP = 16;

let library;

/** uPlot is a third of the console's size, so it is fetched only when a chart is drawn. */
function loadLibrary() {
  library ??= new Promise((resolve, reject) => {
    const onerror = () => {
      library = undefined;
      reject(new Error("The chart could not be loaded."));
    };
    document.head.append(
      h("link", { rel: "stylesheet", href: "console/uplot.css" }),
      h("script", { src: "console/uplot.js", onload: resolve, onerror }),
    );
  });
  return library;
}

// The days are already the viewer's, so they are drawn as UTC dates and never shifted again.
const dateFormat = (withYear) =>
  new Intl.DateTimeFormat([], {
    day: "numeric",
    month: "short",
    year: withYear ? "numeric" : undefined,
    timeZone: "UTC",
  });

/** The width of the widest of some axis labels. */
function widest(labels) {
  const context = h("canvas").getContext("2d");
  context.font = FONT;
  return Math.ceil(Math.max(0, ...labels.map((text) => context.measureText(text).width)));
}

/** A bar for each of `days`, which are `{date, clicks}`. */
export async function clicksChart(days) {
  await loadLibrary();
  const times = days.map((day) => Date.parse(day.date) / 1000);
  const format = dateFormat(new Set(days.map((day) => day.date.slice(0, 4))).size > 1);
  const label = (seconds) => format.format(seconds * 1000);
  const dateWidth = widest(times.map(label));
  const colour = (name) => () => getComputedStyle(document.body).getPropertyValue(name);
  const busy = days.filter((day) => day.clicks);
  const summary = busy.map((day) => `${day.date}: ${count(day.clicks, "click")}`).join(", ");
  const box = h("div.chart", { role: "img", "aria-label": `Clicks by day. ${summary || "None"}` });
  const tip = h("div.tip", { hidden: true });
  const axis = {
    stroke: colour("--muted"),
    ticks: { show: false },
    font: FONT,
  };
  const steps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7].flatMap((size) => [size, 2 * size, 5 * size]);

  const showTip = ({ cursor: { idx }, data }) => {
    tip.hidden = idx == null;
    if (idx != null) tip.textContent = `${label(data[0][idx])}: ${count(data[1][idx], "click")}`;
  };
  const options = {
    width: 0,
    height: HEIGHT,
    padding: [12, dateWidth / 2, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false } },
    hooks: { setCursor: [showTip] },
    scales: {
      x: { time: false, range: [times[0] - DAY / 2, times.at(-1) + DAY / 2] },
      y: { range: (_, __, max) => [0, Math.max(4, max * 1.1)] },
    },
    axes: [
      {
        ...axis,
        size: 30,
        space: dateWidth + LABEL_GAP,
        grid: { show: false },
        incrs: [1, 2, 4, 7, 14, 30, 60, 120, 180, 365].map((n) => n * DAY),
        splits: (_, _axis, _min, _max, step) =>
          times.filter((time) => (time - times[0]) % step === 0),
        values: (_, ticks) => ticks.map(label),
      },
      {
        ...axis,
        // The first date is centred on its bar, so half of it can lie under this axis.
        size: (_, labels) => Math.max(widest(labels ?? []) + LABEL_GAP, dateWidth / 2),
        grid: { stroke: colour("--line"), width: 1 },
        incrs: steps,
        values: (_, ticks) => ticks.map(number),
      },
    ],
    series: [
      {},
      {
        fill: colour("--accent"),
        width: 0,
        points: { show: false },
        paths: uPlot.paths.bars({ size: [0.7, 48] }),
      },
    ],
  };
  const plot = new uPlot(options, [times, days.map((day) => day.clicks)], box);
  box.append(tip);

  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.onchange = () => plot.redraw();
  new ResizeObserver(() => {
    if (box.isConnected) return plot.setSize({ width: box.clientWidth, height: HEIGHT });
    scheme.onchange = null;
  }).observe(box);
  return box;
}
