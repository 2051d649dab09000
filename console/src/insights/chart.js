import { h } from "../plain/dom.js";
import { count, number } from "../shared/format.js";
import { lazyLibrary } from "../shared/library.js";
import { figuresZone } from "../statistics/days.js";

const HEIGHT = 240;
const FONT = "12px Inter, system-ui, sans-serif";
const LABEL_GAP = 16;

const DAY_STEPS = [1, 2, 4, 7, 14, 30, 60, 120, 180, 365];
const HOUR_STEPS = [1, 2, 3, 6, 12, 24, 48, 72, 96, 168, 336];

const MONTH_STEPS = [1, 2, 3, 6, 12, 24, 60, 120];
const loadLibrary = lazyLibrary("The chart", "console/uplot.js", "console/uplot.css");

/** The width of the widest of some axis labels. */
function widest(labels) {
  const context = h("canvas").getContext("2d");
  context.font = FONT;
  return Math.ceil(Math.max(0, ...labels.map((text) => context.measureText(text).width)));
}

/** A bar for each point of a series of the API's. */
export function seriesChart(series, interval) {
  const title = `Clicks by ${interval}`;
  if (interval === "hour") return barChart(title, hourBars(series), HOUR_STEPS);
  const withYear = new Set(series.map(({ time }) => time.slice(0, 4))).size > 1;
  // The days are already the viewer's, so they are drawn as UTC dates and never shifted again.
  const format = new Intl.DateTimeFormat([], {
    day: interval === "month" ? undefined : "numeric",
    month: "short",
    year: withYear ? "numeric" : undefined,
    timeZone: "UTC",
  });
  const bars = series.map(({ time, ...counts }) => {
    const name = time.slice(0, 10);
    return { ...counts, name, label: format.format(new Date(name)) };
  });
  return barChart(title, bars, interval === "month" ? MONTH_STEPS : DAY_STEPS);
}

function hourBars(series) {
  const format = new Intl.DateTimeFormat([], {
    day: "numeric",
    month: "short",
    hour: "numeric",
    minute: "2-digit",
    timeZone: figuresZone(),
  });
  return series.map(({ time, ...counts }) => ({ ...counts, label: format.format(new Date(time)) }));
}

/** `labelSteps` are how many bars apart the labels may be. A bar's `name` is for screen readers. */
async function barChart(title, bars, labelSteps) {
  await loadLibrary();
  const positions = [...bars.keys()];
  const label = (position) => bars[position].label;
  const dateWidth = widest(positions.map(label));
  const colour = (name) => () => getComputedStyle(document.body).getPropertyValue(name);
  const busy = bars.filter((bar) => bar.clicks);
  const summary = busy
    .map((bar) => `${bar.name ?? bar.label}: ${count(bar.clicks, "click")}`)
    .join(", ");
  const box = h("div.chart", { role: "img", "aria-label": `${title}. ${summary || "None"}` });
  const tip = h("div.tip", { hidden: true });
  const axis = {
    stroke: colour("--muted"),
    ticks: { show: false },
    font: FONT,
  };
  const steps = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7].flatMap((size) => [size, 2 * size, 5 * size]);

  const showTip = ({ cursor: { idx } }) => {
    tip.hidden = idx == null;
    if (idx != null)
      tip.textContent = `${label(idx)}: ${count(bars[idx].clicks, "click")}, ${count(bars[idx].visitors, "visitor")}`;
  };
  const options = {
    width: 0,
    height: HEIGHT,
    padding: [12, dateWidth / 2, 0, 0],
    legend: { show: false },
    cursor: { y: false, points: { show: false }, drag: { x: false } },
    hooks: { setCursor: [showTip] },
    scales: {
      x: { time: false, range: [-0.5, bars.length - 0.5] },
      y: { range: (_, __, max) => [0, Math.max(4, max * 1.1)] },
    },
    axes: [
      {
        ...axis,
        size: 30,
        space: dateWidth + LABEL_GAP,
        grid: { show: false },
        incrs: labelSteps,
        splits: (_, _axis, _min, _max, step) =>
          positions.filter((position) => position % step === 0),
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
  const plot = new uPlot(options, [positions, bars.map((bar) => bar.clicks)], box);
  box.append(tip);

  const scheme = matchMedia("(prefers-color-scheme: dark)");
  scheme.onchange = () => plot.redraw();
  new ResizeObserver(() => {
    if (box.isConnected) return plot.setSize({ width: box.clientWidth, height: HEIGHT });
    scheme.onchange = null;
  }).observe(box);
  return box;
}
