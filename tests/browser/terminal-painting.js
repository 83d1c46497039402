// Paints what tmux has captured as a terminal would: cell by cell, with lines and blocks that join.

/**
 * Runs in the page, and adds a canvas to it.
 * @param {{ text: string, columns: number, ink: string, ground: string }} screen
 */
export function paint({ text, columns, ink, ground }) {
  const [WIDTH, HEIGHT, MARGIN] = [10, 20, 14];
  const XTERM = "000 c00 0a0 c80 24d c0c 0aa ddd 777 f44 4e4 ff4 55f f4f 4ee fff".split(" ");
  const QUARTERS = " ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█";
  const EIGHTHS = " ▁▂▃▄▅▆▇";
  // The arms of each joint: left, right, up and down.
  const ARMS = ["─┐┘┤┬┴┼╮╯╋", "─┌└├┬┴┼╭╰╋", "│└┘├┤┴┼╰╯╋", "│┌┐├┤┬┼╭╮╋"];
  const rows = text.replace(/\n$/, "").split("\n");
  const canvas = document.body.appendChild(document.createElement("canvas"));
  const size = [columns * WIDTH + 2 * MARGIN, rows.length * HEIGHT + 2 * MARGIN];
  [canvas.width, canvas.height] = size.map((side) => side * devicePixelRatio);
  canvas.style.width = `${size[0]}px`;
  const pen = canvas.getContext("2d");
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.fillStyle = ground;
  pen.fillRect(0, 0, ...size);

  const indexed = (index) => {
    if (index < 16) return `#${XTERM[index]}`;
    const cube = [36, 6, 1].map((unit) => Math.floor((index - 16) / unit) % 6).map((step) => step && 55 + 40 * step);
    return `rgb(${index < 232 ? cube : Array(3).fill(10 * index - 2312)})`;
  };
  let style = {};
  const obey = (codes) => {
    while (codes.length > 0) {
      const code = codes.shift();
      const [layer, hue] = [[4, 10].includes(Math.floor(code / 10)) ? "behind" : "colour", code % 10];
      if (code === 0) style = {};
      else if (code < 30) style[code] = true;
      else if (hue === 9) delete style[layer];
      else if (hue < 8) style[layer] = indexed(hue + (code >= 90 ? 8 : 0));
      else style[layer] = codes.shift() === 5 ? indexed(codes.shift()) : `rgb(${codes.splice(0, 3)})`;
    }
  };
  const draw = (symbol, x, y, width) => {
    const [quarters, eighths] = [QUARTERS.indexOf(symbol), EIGHTHS.indexOf(symbol)];
    const [across, down, thickness] = [WIDTH / 2, HEIGHT / 2, symbol === "╋" ? 3 : 1];
    const [middle, centre] = [y + down - thickness / 2, x + across - thickness / 2];
    const arms = [
      [x, middle, across + 0.5, thickness],
      [centre, middle, across + thickness / 2, thickness],
      [centre, y, thickness, down],
      [centre, y + down, thickness, down],
    ].filter((_, arm) => ARMS[arm].includes(symbol));
    if (quarters >= 0) {
      for (const at of [0, 1, 2, 3].filter((at) => (quarters >> at) & 1))
        pen.fillRect(x + (at % 2) * across, y + (at >> 1) * down, across, down);
    } else if (eighths >= 0) pen.fillRect(x, y + HEIGHT * (1 - eighths / 8), WIDTH, (HEIGHT * eighths) / 8);
    else if (arms.length > 0) arms.forEach((arm) => pen.fillRect(...arm));
    else {
      pen.font = `${style[1] ? "bold" : ""} ${width > WIDTH ? 18 : 16.5}px "DejaVu Sans Mono", "Noto Sans CJK SC"`;
      pen.textAlign = "center";
      pen.fillText(symbol, x + width / 2, y + 16);
    }
    if (style[4]) pen.fillRect(x, y + HEIGHT - 2, width, 1);
  };

  rows.forEach((row, index) => {
    let x = MARGIN;
    // eslint-disable-next-line no-control-regex
    for (const [symbol, codes] of row.matchAll(/\x1b\[([\d;]*)m|./gu)) {
      if (codes !== undefined) {
        obey(codes.split(";").map(Number));
        continue;
      }
      const [y, width] = [MARGIN + index * HEIGHT, symbol >= "\u2e80" && symbol < "\uff61" ? 2 * WIDTH : WIDTH];
      const colours = [style.colour ?? ink, style.behind ?? ground];
      const [colour, behind] = style[7] ? colours.reverse() : colours;
      pen.fillStyle = behind;
      pen.fillRect(x, y, width, HEIGHT);
      [pen.fillStyle, pen.globalAlpha] = [colour, style[2] ? 0.6 : 1];
      draw(symbol, x, y, width);
      pen.globalAlpha = 1;
      x += width;
    }
  });
}
