// Input as plain messages. `scenes/shell/browser/events.py` says what they mean.

const POINTER_EVENTS = ["pointerdown", "pointermove", "pointerup", "pointercancel"];
const AS_POINTER = {
  touchstart: "pointerdown",
  touchmove: "pointermove",
  touchend: "pointerup",
  touchcancel: "pointercancel",
};
// These would scroll, zoom, select, or open a menu or a magnifier.
const UNWANTED = ["touchstart", "touchmove", "touchend", "contextmenu", "dblclick", "dragstart"];
const WITH_CONTROL = ["z", "y", "+", "=", "-"];
const PIXELS_IN_A_NOTCH = 100;
const LINES_IN_A_NOTCH = 3;

const prevent = (event) => event.preventDefault();
const notice = document.getElementById("notice");

export function listen(canvas, report) {
  for (const type of POINTER_EVENTS) {
    canvas.addEventListener(type, (event) => point(canvas, event, report));
  }
  for (const type of Object.keys(AS_POINTER)) {
    canvas.addEventListener(type, (event) => touch(canvas, event, report));
  }
  for (const type of UNWANTED) canvas.addEventListener(type, prevent, { passive: false });
  addEventListener("gesturestart", prevent);
  addEventListener("wheel", (event) => turn(event, report), { passive: false });
  for (const type of ["keydown", "keyup"]) addEventListener(type, (event) => press(event, report));
  addEventListener("blur", () => report({ type: "blur" }));
  addEventListener("gamepaddisconnected", ({ gamepad }) => {
    pads.delete(gamepad.index);
    report({ type: "padgone", pad: gamepad.index });
  });
}

// WebKit on Linux reports a finger by touch events alone. Elsewhere a pointer event comes first.
let fingersArePointers = false;

function touch(canvas, event, report) {
  if (fingersArePointers) return;
  const type = AS_POINTER[event.type];
  for (const finger of event.changedTouches) {
    report({ type, id: finger.identifier, kind: "touch", buttons: 1, ...place(canvas, finger) });
  }
}

function place(canvas, { clientX, clientY }) {
  const { left, top, width, height } = canvas.getBoundingClientRect();
  return { x: (clientX - left) / width, y: (clientY - top) / height };
}

function point(canvas, event, report) {
  const { type, pointerId: id, pointerType: kind, buttons } = event;
  if (type === "pointerdown" && event.isTrusted) canvas.setPointerCapture(id);
  fingersArePointers ||= kind !== "mouse";
  // A slow frame must not cut the corners of what was traced meanwhile.
  const between = event.getCoalescedEvents?.() ?? [];
  for (const sample of between.length ? between : [event]) {
    report({ type, id, kind, buttons, ...place(canvas, sample) });
  }
}

function turn(event, report) {
  event.preventDefault();
  const notch = event.deltaMode === event.DOM_DELTA_PIXEL ? PIXELS_IN_A_NOTCH : LINES_IN_A_NOTCH;
  report({ type: "wheel", notches: -event.deltaY / notch });
}

function press(event, report) {
  const { type, key, code, shiftKey: shift } = event;
  // AltGr types a letter, and Windows reports it as Ctrl and Alt.
  const chord = event.metaKey || (event.ctrlKey && !event.altKey);
  const forTheBrowser = /^F\d/.test(key) || (chord && !WITH_CONTROL.includes(key.toLowerCase()));
  if (type === "keydown" && (forTheBrowser || !notice.hidden)) return;
  if (type === "keydown") event.preventDefault();
  if (!event.repeat) report({ type, key, code, shift });
  // macOS reports no release of a key that was pressed with Cmd.
  if (type === "keydown" && event.metaKey) report({ type: "keyup", key, code, shift });
}

const pads = new Map();

/** Report what has changed on each gamepad. Call it in every frame. */
export function pollGamepads(report) {
  for (const gamepad of navigator.getGamepads?.() ?? []) {
    if (!gamepad) continue;
    const now = {
      padbutton: gamepad.buttons.map(({ pressed }) => Number(pressed)),
      padaxis: gamepad.axes.slice(0, 4),
    };
    for (const [type, values] of Object.entries(now)) {
      values.forEach((value, index) => {
        const before = pads.get(gamepad.index)?.[type][index] ?? 0;
        if (value !== before) report({ type, pad: gamepad.index, index, value });
      });
    }
    pads.set(gamepad.index, now);
  }
}
