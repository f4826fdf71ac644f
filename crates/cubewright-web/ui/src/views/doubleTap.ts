/**
 * A button often makes way for something else, which the second half of a double tap would hit. So
 * that half is dropped if the button has gone, has another label or is marked `data-once`.
 */

export const DOUBLE_TAP_TIME = 450;
/** How far a finger may land from its first tap, in pixels. */
const REACH = 24;

interface Tap {
  button: Element;
  label: string;
  time: number;
  x: number;
  y: number;
}

const buttonAt = ({ target }: Event) =>
  target instanceof Element ? target.closest("button") : null;

/** Listens until the returned function is called. */
export function guardAgainstDoubleTaps(): () => void {
  const controller = new AbortController();
  const options = { capture: true, passive: false, signal: controller.signal };
  let last: Tap | null = null;

  const isUnmeant = (event: Event, { button, label, x, y }: Tap) => {
    if (document.elementFromPoint(x, y)?.closest("button") !== button) return true;
    const isOnce = button.matches("[data-once]") || button.textContent !== label;
    return isOnce && buttonAt(event) === button;
  };
  const swallow = (event: Event) => {
    event.preventDefault();
    event.stopPropagation();
  };

  // A touch that is swallowed as it starts drags no slider and makes no click.
  const onTouch = (event: TouchEvent) => {
    const touch = event.touches[0];
    if (!last || !touch || event.timeStamp - last.time > DOUBLE_TAP_TIME) return;
    const isNear = Math.hypot(touch.clientX - last.x, touch.clientY - last.y) < REACH;
    if (isNear && isUnmeant(event, last)) swallow(event);
  };
  const isStray = (event: MouseEvent) => event.detail === 2 && last && isUnmeant(event, last);
  const onPress = (event: MouseEvent) => isStray(event) && swallow(event);
  const onClick = (event: MouseEvent) => {
    if (isStray(event)) return swallow(event);
    const { timeStamp: time, clientX: x, clientY: y } = event;
    const button = buttonAt(event);
    last = button && { button, label: button.textContent, time, x, y };
  };
  addEventListener("touchstart", onTouch, options);
  addEventListener("mousedown", onPress, options);
  addEventListener("click", onClick, options);
  return () => controller.abort();
}
