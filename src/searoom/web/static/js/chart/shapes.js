// Outlines of sets of flat-topped hexes.

export class Shapes {
  /** @param {ChartData} chart */
  constructor({ cells, across, regions }) {
    this.cells = cells;
    this.across = across;
    /** How wide the hexes are that the eye counts by. */
    this.room = across * (regions.length ? Math.sqrt(7) : 1);
    this.radius = across / Math.sqrt(3);
  }

  /** Corners are snapped to the lattice, so neighbours share them exactly. @param {string} cell */
  corners(cell) {
    const [x, y] = this.cells[cell];
    const [dx, dy] = [this.radius / 2, (this.radius * Math.sqrt(3)) / 2];
    const [column, row] = [Math.round(x / dx), Math.round(y / dy)];
    const offsets = [[2, 0], [1, 1], [-1, 1], [-2, 0], [-1, -1], [1, -1]];
    return offsets.map(([i, j]) => `${((column + i) * dx).toFixed(2)} ${((row + j) * dy).toFixed(2)}`);
  }

  /** Path data for each hex on its own. @param {string[]} cells */
  each(cells) {
    return cells.map((cell) => `M${this.corners(cell).join("L")}Z`).join("");
  }

  /** Path data for the side that two neighbours share. @param {[string, string]} pair */
  side([one, other]) {
    return `M${[...new Set(this.corners(one)).intersection(new Set(this.corners(other)))].join("L")}`;
  }

  /** Path data for the edge of their union. @param {string[]} cells */
  outline(cells) {
    const sides = new Set();
    for (const cell of new Set(cells)) {
      this.corners(cell).forEach((from, index, corners) => {
        const to = corners[(index + 1) % 6];
        if (!sides.delete(`${to}>${from}`)) sides.add(`${from}>${to}`);
      });
    }
    const next = new Map([...sides].map((side) => side.split(">")));
    let path = "";
    for (const [start] of next) {
      const loop = [];
      for (let corner = start; next.has(corner); ) {
        loop.push(corner);
        corner = next.get(corner);
        next.delete(loop.at(-1));
      }
      path += `M${loop.join("L")}Z`;
    }
    return path;
  }

  /** @param {string[]} cells @returns {[number, number, number, number]} */
  box(cells) {
    const [xs, ys] = [0, 1].map((axis) => cells.map((cell) => this.cells[cell][axis]));
    const edge = this.radius;
    return [Math.min(...xs) - edge, Math.min(...ys) - edge, Math.max(...xs) + edge, Math.max(...ys) + edge];
  }

  /** @param {Point} point */
  nearest([x, y]) {
    const away = (/** @type {string} */ cell) => Math.hypot(this.cells[cell][0] - x, this.cells[cell][1] - y);
    return Object.keys(this.cells).reduce((best, cell) => (away(cell) < away(best) ? cell : best));
  }

  /** @param {string[]} cells @returns {Point} */
  middle(cells) {
    const [left, top, right, bottom] = this.box(cells);
    return [(left + right) / 2, (top + bottom) / 2];
  }
}
