// Pan and zoom, by dragging, wheel, pinch or buttons.

/** @typedef {[left: number, top: number, right: number, bottom: number]} Box */

const DRAG_PX = 5;

export class Camera {
  /** The chart point at the window's top left, and pixels to the mile. */
  x = 0;
  y = 0;
  scale = 1;
  pending = 0;

  /** @param {HTMLElement} frame @param {Box} bounds @param {number} closest The greatest scale. @param {() => void} onMove */
  constructor(frame, bounds, closest, onMove) {
    this.closest = closest;
    this.frame = frame;
    this.bounds = bounds;
    this.onMove = onMove;
    this.listen();
    new ResizeObserver(() => this.set(this.x, this.y, this.scale)).observe(frame);
  }

  /** @param {number} scale */
  limit(scale) {
    const [left, top, right, bottom] = this.bounds;
    const widest = Math.max(this.frame.clientWidth / (right - left), this.frame.clientHeight / (bottom - top));
    return Math.max(widest, Math.min(this.closest, scale));
  }

  /** @param {number} x @param {number} y @param {number} scale */
  set(x, y, scale) {
    const [left, top, right, bottom] = this.bounds;
    this.scale = this.limit(scale);
    this.x = Math.max(left, Math.min(x, right - this.frame.clientWidth / this.scale));
    this.y = Math.max(top, Math.min(y, bottom - this.frame.clientHeight / this.scale));
    cancelAnimationFrame(this.pending);
    this.pending = requestAnimationFrame(this.onMove);
  }

  /** @param {number} factor */
  zoom(factor, px = this.frame.clientWidth / 2, py = this.frame.clientHeight / 2) {
    const scale = this.limit(this.scale * factor);
    this.set(this.x + px / this.scale - px / scale, this.y + py / this.scale - py / scale, scale);
  }

  /** The part of the window that no panel covers, in pixels. The style sheet says how much they do.
   * @returns {Box} */
  clear() {
    const [top, right, bottom, left] = getComputedStyle(this.frame).getPropertyValue("--covered").trim().split(" ").map(parseFloat);
    return [left, top, this.frame.clientWidth - right, this.frame.clientHeight - bottom];
  }

  /** Centres a box, as large as fits up to `most`. @param {Box} box @param {number} most */
  fit([left, top, right, bottom], most) {
    const [x0, y0, x1, y1] = this.clear();
    const scale = this.limit(Math.min(most, (x1 - x0) / (right - left), (y1 - y0) / (bottom - top)));
    this.set((left + right) / 2 - (x0 + x1) / 2 / scale, (top + bottom) / 2 - (y0 + y1) / 2 / scale, scale);
  }

  /** Moves as little as brings a box into the clear. @param {Box} box */
  reveal(box) {
    const [left, top, right, bottom] = box;
    const [x0, y0, x1, y1] = this.clear().map((px) => px / this.scale);
    if (right - left > x1 - x0 || bottom - top > y1 - y0) return this.fit(box, this.scale);
    const x = Math.min(left - x0, Math.max(this.x, right - x1));
    this.set(x, Math.min(top - y0, Math.max(this.y, bottom - y1)), this.scale);
  }

  listen() {
    const { frame } = this;
    /** @type {Map<number, Point>} */
    const fingers = new Map();
    let dragged = false;
    /** @param {MouseEvent} event @returns {Point} */
    const at = (event) => {
      const { left, top } = frame.getBoundingClientRect();
      return [event.clientX - left, event.clientY - top];
    };
    frame.addEventListener("pointerdown", (event) => {
      dragged = false;
      if (event.button === 0) fingers.set(event.pointerId, at(event));
    });
    window.addEventListener("pointermove", (event) => {
      const from = fingers.get(event.pointerId);
      if (!from) return;
      const [x, y] = at(event);
      dragged ||= Math.hypot(x - from[0], y - from[1]) > DRAG_PX;
      if (!dragged) return;
      fingers.set(event.pointerId, [x, y]);
      const other = [...fingers].find(([id]) => id !== event.pointerId)?.[1];
      if (other) this.zoom(Math.hypot(x - other[0], y - other[1]) / Math.hypot(from[0] - other[0], from[1] - other[1]), ...other);
      else this.set(this.x - (x - from[0]) / this.scale, this.y - (y - from[1]) / this.scale, this.scale);
    });
    for (const type of /** @type {const} */ (["pointerup", "pointercancel"])) {
      window.addEventListener(type, (event) => fingers.delete(event.pointerId));
    }
    frame.addEventListener("click", (event) => dragged && event.detail > 0 && event.stopPropagation(), true);
    const wheel = (/** @type {WheelEvent} */ event) => {
      event.preventDefault();
      this.zoom(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), ...at(event));
    };
    frame.addEventListener("wheel", wheel, { passive: false });
  }
}
