// A click that comes just after buttons appear was aimed at whatever stood there before.

const SETTLE_MS = 700;

// Each early click starts the wait again, so that a run of them never gets through.
export function settle(buttons) {
  let timer;
  const hold = () => {
    for (const button of buttons) button.ariaDisabled = "true";
    clearTimeout(timer);
    timer = setTimeout(() => buttons.forEach((button) => (button.ariaDisabled = null)), SETTLE_MS);
  };
  const stop = (event) => {
    if (!event.currentTarget.ariaDisabled) return;
    if (event.type === "click") {
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    hold();
  };
  for (const button of buttons) {
    for (const type of ["pointerdown", "click"]) button.addEventListener(type, stop, { capture: true });
  }
  hold();
}
