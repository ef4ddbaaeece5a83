// Draws the charts of a report. Names reach the page only as text nodes.
"use strict";

/** @typedef {[number, number]} Pair A point, or the two ends of a range */
/** @typedef {{name: string, color: string, isHidden?: boolean}} Group */
/** @typedef {{group: Group, label: string, dash: number[], line: Pair[][], smoothed?: Pair[][], lower?: Pair[][], upper?: Pair[][], marks: Pair[]}} Curve */

const data = JSON.parse(document.getElementById("data").textContent);
const DASHES = [[], [6, 4], [2, 3], [8, 3, 2, 3]];
const MARGIN = { left: 58, right: 16, top: 8, bottom: 38 };
const SHORTEST_DRAG = 10;
const MOST_READOUT_ROWS = 12;
const readout = add(document.body, "div");
readout.id = "readout";
readout.hidden = true;

/** @returns {HTMLElement} */
function add(/** @type {Element} */ parent, /** @type {string} */ tag, text = "", className = "") {
  return parent.appendChild(Object.assign(document.createElement(tag), { textContent: text, className }));
}

function addSwitch(/** @type {Element} */ parent, /** @type {string} */ text, /** @type {boolean} */ isOn, /** @type {(isOn: boolean) => void} */ changed) {
  const button = add(parent, "button", text);
  button.setAttribute("aria-pressed", String(isOn));
  button.onclick = () => {
    button.setAttribute("aria-pressed", String((isOn = !isOn)));
    changed(isOn);
  };
  return button;
}

function dotOf(/** @type {Group} */ group) {
  const dot = Object.assign(document.createElement("span"), { className: "dot" });
  dot.style.background = group.color;
  return dot;
}

/** @returns {Pair[][] | undefined} */
function unpack(/** @type {(number | null)[] | undefined} */ numbers) {
  const lines = [[]];
  let x = 0;
  for (let index = 0; index < numbers?.length; index += 2) {
    if (numbers[index] === null) lines.push([]);
    else lines.at(-1).push([(x = (data.x === "metric" ? 0 : x) + numbers[index]), numbers[index + 1]]);
  }
  return numbers && lines.filter((line) => line.length);
}

function spell(/** @type {number} */ value) {
  const size = Math.abs(value);
  if (!Number.isFinite(value) || (Number.isInteger(value) && size < 1e9)) return String(value);
  const rounded = Number(value.toPrecision(size < 1e9 ? 10 : 6));
  return size < 1e-4 || size >= 1e9 ? rounded.toExponential().replace("+", "") : String(rounded);
}

function spellX(/** @type {number} */ x, isExact = false) {
  if (data.x === "clock") return new Date(x).toLocaleString("sv").slice(isExact ? 0 : 5, isExact ? 19 : 16);
  if (data.x !== "elapsed") return spell(x);
  const seconds = Math.round(x / 1000);
  return [Math.floor(seconds / 3600), Math.floor(seconds / 60) % 60, seconds % 60].map((part) => String(part).padStart(2, "0")).join(":");
}

class Axis {
  /** @param {Pair} range @param {boolean} isLog @param {Pair} pixels */
  constructor(range, isLog, pixels) {
    Object.assign(this, { range, isLog, pixels, ends: isLog ? range.map(Math.log10) : range });
  }

  /** Of the values that it can show, with some room around them. */
  static around(/** @type {number[]} */ values, /** @type {boolean} */ isLog, /** @type {Pair} */ pixels, /** @type {number} */ room) {
    const warped = (isLog ? values.map(Math.log10) : values).filter(Number.isFinite);
    const low = warped.reduce((a, b) => Math.min(a, b), warped[0] ?? 0);
    const high = warped.reduce((a, b) => Math.max(a, b), low);
    const pad = high > low ? (high - low) * room : Math.abs(low) / 10 || 1;
    return new Axis([low - pad, high + pad].map((end) => (isLog ? 10 ** end : end)), isLog, pixels);
  }

  pixelOf(/** @type {number} */ value) {
    const share = ((this.isLog ? Math.log10(Math.max(value, 0)) : value) - this.ends[0]) / (this.ends[1] - this.ends[0]);
    return this.pixels[0] + Math.min(Math.max(share, -1e3), 1e3) * (this.pixels[1] - this.pixels[0]);
  }

  valueAt(/** @type {number} */ pixel) {
    const warped = this.ends[0] + ((pixel - this.pixels[0]) / (this.pixels[1] - this.pixels[0])) * (this.ends[1] - this.ends[0]);
    return this.isLog ? 10 ** warped : warped;
  }

  shows(/** @type {number} */ value) {
    return value >= this.range[0] && value <= this.range[1];
  }

  ticks(/** @type {number} */ spacing, /** @type {number[]} */ strides = []) {
    const inDecades = this.isLog && this.ends[1] - this.ends[0] >= 2;
    const [low, high] = inDecades ? this.ends : this.range;
    const least = Math.max((high - low) / Math.max(Math.abs(this.pixels[1] - this.pixels[0]) / spacing, 2), inDecades ? 1 : 0);
    const unit = 10 ** Math.floor(Math.log10(least));
    const stride = [...strides, unit, 2 * unit, 5 * unit, 10 * unit].find((each) => each >= least);
    const first = Math.ceil(low / stride);
    const ticks = Array.from({ length: Math.min(Math.floor(high / stride) - first + 1, 40) }, (_, index) => (first + index) * stride);
    return inDecades ? ticks.map((tick) => 10 ** tick) : ticks;
  }
}

class Chart {
  constructor(/** @type {HTMLElement} */ parent, /** @type {{title: string, logY: boolean, usual?: Pair, curves: object[]}} */ stored) {
    const variants = [...new Set(stored.curves.map((curve) => curve.variant))];
    /** @type {Curve[]} */
    this.curves = stored.curves.map((curve) => ({
      group: data.groups[curve.group],
      label: [data.groups[curve.group].name, curve.variant].filter(Boolean).join(" · "),
      dash: DASHES[variants.indexOf(curve.variant) % DASHES.length],
      marks: curve.marks.flatMap((x, index) => (index % 2 ? [] : [[x, Number(curve.marks[index + 1])]])),
      ...Object.fromEntries(["line", "smoothed", "lower", "upper"].map((key) => [key, unpack(curve[key])])),
    }));
    Object.assign(this, { stored, isLog: stored.logY, showsOutliers: false, zoom: {} });

    const figure = add(parent, "figure");
    const caption = add(figure, "figcaption");
    add(caption, "span", stored.title);
    const redrawWith = (/** @type {string} */ key) => (/** @type {boolean} */ isOn) => Object.assign(this, { [key]: isOn, zoom: { x: this.zoom.x } }).draw();
    const [low, high] = stored.usual ?? [-Infinity, Infinity];
    if (this.curves.some((curve) => curve.line.flat().some(([, y]) => Math.max(low - y, y - high) > (high - low) / 20))) {
      addSwitch(caption, parent.dataset.all, false, redrawWith("showsOutliers"));
    }
    addSwitch(caption, parent.dataset.log, this.isLog, redrawWith("isLog"));
    this.canvas = add(figure, "canvas");
    this.canvas.setAttribute("role", "img");
    this.canvas.setAttribute("aria-label", stored.title);
    this.listen();
  }

  listen() {
    const placeOf = (/** @type {MouseEvent} */ event) => [event.offsetX, event.offsetY];
    this.canvas.onpointerdown = (event) => {
      this.canvas.setPointerCapture(event.pointerId);
      this.dragStart = event.button === 0 ? placeOf(event) : undefined;
    };
    this.canvas.onpointermove = (event) => this.point(placeOf(event), event);
    this.canvas.onpointerup = (event) => this.endDrag(placeOf(event));
    this.canvas.onpointerleave = this.canvas.onpointercancel = () => {
      readout.hidden = true;
      this.dragStart = undefined;
      this.restore();
    };
    this.canvas.ondblclick = () => Object.assign(this, { zoom: {} }).draw();
    new ResizeObserver(() => this.draw()).observe(this.canvas);
  }

  endDrag(/** @type {Pair} */ end) {
    const start = this.dragStart ?? end;
    this.dragStart = undefined;
    const between = (/** @type {Axis} */ axis, /** @type {number} */ side) =>
      Math.abs(end[side] - start[side]) < SHORTEST_DRAG ? undefined : [start[side], end[side]].map((pixel) => axis.valueAt(pixel)).sort((a, b) => a - b);
    const [x, y] = [between(this.x, 0), between(this.y, 1)];
    if (x || y) Object.assign(this, { zoom: { x: x ?? this.zoom.x, y } }).draw();
  }

  get shown() {
    return this.curves.filter((curve) => !curve.group.isHidden);
  }

  fitAxes(/** @type {number} */ width, /** @type {number} */ height) {
    const across = [MARGIN.left, width - MARGIN.right];
    const up = [height - MARGIN.bottom, MARGIN.top];
    const points = this.shown.flatMap((curve) => [curve.line, curve.lower ?? [], curve.upper ?? []].flat(2));
    const xs = [...points, ...this.shown.flatMap((curve) => curve.marks)].map(([x]) => x);
    this.x = this.zoom.x ? new Axis(this.zoom.x, data.logX, across) : Axis.around(xs, data.logX, across, 0.01);
    const inView = points.filter(([x]) => this.x.shows(x));
    const isWhole = !this.zoom.x && this.shown.length === this.curves.length;
    const [low, high] = (isWhole && !this.showsOutliers && this.stored.usual) || [-Infinity, Infinity];
    const values = (inView.length ? inView : points).map(([, y]) => Math.min(Math.max(y, low), high));
    this.y = this.zoom.y ? new Axis(this.zoom.y, this.isLog, up) : Axis.around(values, this.isLog, up, 0.06);
  }

  draw() {
    const { clientWidth: width, clientHeight: height } = this.canvas;
    if (!width) return;
    Object.assign(this.canvas, { width: width * devicePixelRatio, height: height * devicePixelRatio });
    const pen = (this.pen = this.canvas.getContext("2d"));
    pen.scale(devicePixelRatio, devicePixelRatio);
    this.fitAxes(width, height);
    this.drawAxes(pen);
    pen.save();
    pen.beginPath();
    pen.rect(MARGIN.left, MARGIN.top, this.x.pixels[1] - MARGIN.left, this.y.pixels[0] - MARGIN.top);
    pen.clip();
    for (const curve of this.shown) this.drawBehind(pen, curve);
    for (const curve of this.shown) this.stroke(pen, curve, curve.smoothed ?? curve.line, 1.4);
    pen.restore();
    for (const curve of this.shown) this.drawMarks(pen, curve);
    this.picture = undefined;
  }

  /** Takes the cursor away, without drawing the curves again. */
  restore() {
    this.picture ??= this.pen.getImageData(0, 0, this.canvas.width, this.canvas.height);
    this.pen.putImageData(this.picture, 0, 0);
  }

  drawAxes(/** @type {CanvasRenderingContext2D} */ pen) {
    const [[left, right], [bottom, top]] = [this.x.pixels, this.y.pixels];
    const write = (/** @type {string} */ text, /** @type {number} */ x, /** @type {number} */ y, /** @type {CanvasTextAlign} */ textAlign) =>
      Object.assign(pen, { fillStyle: "#666d78", font: "11px system-ui, sans-serif", textAlign, textBaseline: "middle" }).fillText(text, x, y, textAlign === "right" ? left - 8 : undefined);
    const rule = (/** @type {number[]} */ ...box) => Object.assign(pen, { fillStyle: "#eceef1" }).fillRect(...box.map(Math.round));
    const isTime = data.x === "clock" || data.x === "elapsed";
    const strides = isTime ? [1, 5, 15, 60, 300, 900, 3600, 21600, 86400].map((seconds) => seconds * 1000) : [];
    for (const tick of this.x.ticks(isTime ? 100 : 70, strides).filter((each) => data.x !== "step" || Number.isInteger(each))) {
      rule(this.x.pixelOf(tick), top, 1, bottom - top);
      write(spellX(tick), this.x.pixelOf(tick), bottom + 11, "center");
    }
    for (const tick of this.y.ticks(36)) {
      rule(left, this.y.pixelOf(tick), right - left, 1);
      write(spell(tick), left - 6, this.y.pixelOf(tick), "right");
    }
    write(data.xTitle, (left + right) / 2, bottom + 28, "center");
  }

  trace(/** @type {CanvasRenderingContext2D} */ pen, /** @type {Pair[]} */ points) {
    pen.beginPath();
    for (const [x, y] of points) pen.lineTo(this.x.pixelOf(x), this.y.pixelOf(y));
  }

  stroke(/** @type {CanvasRenderingContext2D} */ pen, /** @type {Curve} */ curve, /** @type {Pair[][]} */ lines, /** @type {number} */ lineWidth) {
    Object.assign(pen, { strokeStyle: curve.group.color, fillStyle: curve.group.color, lineWidth, lineJoin: "round" }).setLineDash(curve.dash);
    for (const line of lines) {
      this.trace(pen, line);
      if (line.length > 1) pen.stroke();
      else pen.fillRect(this.x.pixelOf(line[0][0]) - 2, this.y.pixelOf(line[0][1]) - 2, 4, 4);
    }
  }

  drawBehind(/** @type {CanvasRenderingContext2D} */ pen, /** @type {Curve} */ curve) {
    pen.globalAlpha = 0.18;
    if (curve.smoothed) this.stroke(pen, curve, curve.line, 1);
    curve.upper?.forEach((upper, index) => {
      this.trace(pen, [...upper, ...[...(curve.lower[index] ?? [])].reverse()]);
      Object.assign(pen, { fillStyle: curve.group.color }).fill();
    });
    pen.globalAlpha = 1;
  }

  /** At the edges, for what the axis cannot show. */
  drawMarks(/** @type {CanvasRenderingContext2D} */ pen, /** @type {Curve} */ curve) {
    Object.assign(pen, { fillStyle: curve.group.color, textAlign: "center" });
    let previous = -Infinity;
    for (const [x, y] of [...curve.line.flat().filter(([, value]) => !this.y.shows(value)), ...curve.marks]) {
      const pixel = this.x.pixelOf(x);
      if (this.x.shows(x) && Math.abs(pixel - previous) > 10) {
        const isBelow = y < this.y.range[0];
        pen.fillText(Number.isNaN(y) ? "✕" : isBelow ? "▼" : "▲", (previous = pixel), isBelow ? this.y.pixels[0] - 5 : MARGIN.top + 4);
      }
    }
  }

  /** Each curve's point that is nearest to the cursor, of those in the nearest columns of pixels. */
  rowsAt(/** @type {Pair} */ cursor) {
    const [bottom, top] = this.y.pixels;
    return this.shown.flatMap((curve) => {
      const points = [...curve.line.flat(), ...curve.marks].map(([x, y]) => {
        const pixels = [this.x.pixelOf(x), Number.isNaN(y) ? top : Math.min(Math.max(this.y.pixelOf(y), top), bottom)];
        return { curve, x, y, pixels, across: Math.abs(pixels[0] - cursor[0]), up: Math.abs(pixels[1] - cursor[1]) };
      });
      const nearest = points.reduce((least, point) => Math.min(least, point.across), Infinity);
      return points.filter((point) => point.across <= nearest + 2).sort((a, b) => a.up - b.up).slice(0, 1);
    });
  }

  point(/** @type {Pair} */ cursor, /** @type {PointerEvent} */ event) {
    this.restore();
    const rows = this.dragStart ? [] : this.rowsAt(cursor).sort((a, b) => Math.hypot(a.across, a.up) - Math.hypot(b.across, b.up)).slice(0, MOST_READOUT_ROWS);
    readout.hidden = !rows.length;
    if (this.dragStart) {
      const span = (/** @type {Axis} */ axis, /** @type {number} */ side) => (Math.abs(cursor[side] - this.dragStart[side]) < SHORTEST_DRAG ? axis.pixels : [this.dragStart[side], cursor[side]]);
      const [[left, right], [top, bottom]] = [span(this.x, 0), span(this.y, 1)];
      Object.assign(this.pen, { fillStyle: "#0b6bcb22" }).fillRect(left, top, right - left, bottom - top);
    }
    const [pointed] = rows;
    if (!pointed) return;
    readout.replaceChildren();
    add(readout, "div", `${data.xTitle} ${spellX(pointed.x, true)}`, "muted");
    for (const { curve, x, y, pixels } of rows.sort((a, b) => b.y - a.y)) {
      const row = add(readout, "div", "", curve === pointed.curve ? "best" : "");
      row.append(dotOf(curve.group));
      add(row, "span", curve.label, "name");
      add(row, "span", spell(y) + (x === pointed.x ? "" : ` @ ${spellX(x, true)}`));
      this.pen.beginPath();
      this.pen.arc(...pixels, curve === pointed.curve ? 4.5 : 3, 0, 2 * Math.PI);
      Object.assign(this.pen, { fillStyle: curve.group.color }).fill();
    }
    const fitsRight = event.clientX + 24 + readout.offsetWidth < innerWidth;
    readout.style.left = `${Math.max(fitsRight ? event.clientX + 16 : event.clientX - 16 - readout.offsetWidth, 0)}px`;
    readout.style.top = `${Math.max(Math.min(event.clientY, innerHeight - readout.offsetHeight - 8), 0)}px`;
  }
}

/** Rows without a value stay at the bottom, whichever way it goes. */
function sortBy(/** @type {HTMLTableCellElement} */ heading) {
  const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;
  for (const other of heading.parentElement.cells) other.removeAttribute("aria-sort");
  heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
  const body = heading.closest("table").tBodies[0];
  const cellOf = (/** @type {HTMLTableRowElement} */ row) => row.cells[heading.cellIndex];
  const lacks = (/** @type {HTMLElement} */ cell) => Number(!cell.textContent || cell.dataset.value === "nan");
  const order = (/** @type {HTMLElement} */ a, /** @type {HTMLElement} */ b) =>
    lacks(a) - lacks(b) || sign * (a.dataset.value - b.dataset.value || a.textContent.localeCompare(b.textContent, "en", { numeric: true }));
  body.append(...[...body.rows].sort((a, b) => order(cellOf(a), cellOf(b))));
}

const charts = data.charts.map((stored) => new Chart(document.getElementById("charts"), stored));
for (const group of charts.length ? data.groups : []) {
  addSwitch(document.getElementById("legend"), group.name, true, (isOn) => {
    group.isHidden = !isOn;
    for (const chart of charts) chart.draw();
  }).prepend(dotOf(group));
}
for (const heading of document.querySelectorAll("#table th")) {
  heading.onclick = () => sortBy(heading);
  heading.onkeydown = (event) => event.key === "Enter" && sortBy(heading);
}
