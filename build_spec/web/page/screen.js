// The canvas, and what the game wishes of the screen around it.

export const canvas = document.getElementById("screen");
export const canFill = Boolean(document.fullscreenEnabled);

const OPAQUE = 0xff << 24;

const context = canvas.getContext("2d", { alpha: false });
let image;
let wakeLock;
let wishes = { awake: false, fullscreen: false };

export function room() {
  const { width, height } = canvas.getBoundingClientRect();
  return { width, height, ratio: devicePixelRatio };
}

/** Copy areas of `source`, an Int32Array of BGRX pixels. Each is four numbers in `areas`. */
export function show(source, width, height, areas) {
  if (image?.width !== width || image.height !== height) {
    Object.assign(canvas, { width, height });
    image = context.createImageData(width, height);
  }
  const target = new Int32Array(image.data.buffer);
  for (let index = 0; index < areas.length; index += 4) {
    const [x, y, w, h] = areas.slice(index, index + 4);
    for (let row = y; row < y + h; row++) {
      convert(source, target, row * width + x, row * width + x + w);
    }
    context.putImageData(image, 0, 0, x, y, w, h);
  }
}

function convert(source, target, from, to) {
  for (let at = from; at < to; at++) {
    // A DataView's byte swap would be shorter, but is much slower until it is fully optimised.
    const pixel = source[at];
    target[at] = ((pixel >> 16) & 0xff) | (pixel & 0xff00) | (pixel << 16) | OPAQUE;
  }
}

export function wish(awake, fullscreen) {
  wishes = { awake, fullscreen };
  grantWishes();
}

/** A browser may refuse until the next touch, so this is called after each. */
export function grantWishes() {
  const { awake, fullscreen } = wishes;
  if (awake && !wakeLock && !document.hidden && navigator.wakeLock) {
    const forget = () => {
      if (wakeLock === asked) wakeLock = undefined;
    };
    const asked = navigator.wakeLock.request("screen").then((lock) => {
      lock.onrelease = forget;
      return lock;
    }, forget);
    wakeLock = asked;
  } else if (!awake && wakeLock) {
    wakeLock.then((lock) => lock?.release());
    wakeLock = undefined;
  }
  if (canFill && fullscreen !== Boolean(document.fullscreenElement)) {
    const change = fullscreen
      ? document.documentElement.requestFullscreen()
      : document.exitFullscreen();
    change.catch(() => {});
  }
}
