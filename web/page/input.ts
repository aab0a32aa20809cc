// Passes the pointer, the wheel and the keys to the program.
import type { FromPage } from '../common/messages.ts';
import { isAField, type Mirror } from './mirror.ts';
import { find } from './shell.ts';

type Send = (message: FromPage) => void;

/** ImGui's names, where they differ. */
const keyNames: Record<string, string | undefined> = {
  ArrowLeft: 'LeftArrow',
  ArrowRight: 'RightArrow',
  ArrowUp: 'UpArrow',
  ArrowDown: 'DownArrow',
};
const usedKeys = /^(.|Arrow\w+|Page\w+|Home|End|Insert|Delete|Backspace|Enter|Escape|F1)$/u;
const lineHeight = 32;

// A screen reader clicks without a pointer, or with one that is not on the element.
function isOnItsTarget({ target, clientX, clientY }: PointerEvent): boolean {
  if (!(target instanceof HTMLElement) || target.classList.contains('unseen')) return false;
  const box = target.getBoundingClientRect();
  const slack = 24; // a browser gives a finger's touch to a button nearby
  return (
    clientX >= box.left - slack &&
    clientX <= box.right + slack &&
    clientY >= box.top - slack &&
    clientY <= box.bottom + slack
  );
}

function listenToThePointer(root: HTMLElement, mirror: Mirror, send: Send): void {
  let isHeld = false;
  let releasedAt = -Infinity;
  const pass = (event: PointerEvent): void => {
    const [x, y] = [event.clientX * devicePixelRatio, event.clientY * devicePixelRatio];
    send({ type: 'pointer', x, y, buttons: isHeld ? event.buttons : 0, touch: event.pointerType !== 'mouse' });
  };
  const leave = (): void => {
    isHeld = false;
    send({ type: 'leave' });
  };
  root.addEventListener('pointerdown', (event) => {
    const selectsText = isAField(event.target) && event.pointerType === 'mouse';
    if (!event.isPrimary || selectsText || !isOnItsTarget(event)) return;
    isHeld = true;
    pass(event);
  });
  addEventListener('pointermove', (event) => {
    if (event.isPrimary && (isHeld || event.pointerType !== 'touch')) pass(event);
  });
  addEventListener('pointerup', (event) => {
    if (!event.isPrimary || !isHeld) return;
    pass(event);
    isHeld = false;
    releasedAt = event.timeStamp;
    if (event.pointerType === 'touch') leave();
  });
  addEventListener('pointercancel', leave);
  root.addEventListener('pointerleave', (event) => {
    if (!isHeld && event.pointerType !== 'touch') leave();
  });
  // A button that kept the focus would take the Enter that is meant for "Next".
  root.addEventListener('mousedown', (event) => {
    if (isAField(event.target) || (!isHeld && event.timeStamp - releasedAt > 100)) return;
    event.preventDefault();
    if (!mirror.hasJustTakenFocus()) find('main', HTMLElement).focus({ preventScroll: true });
  });
  root.addEventListener('click', (event) => {
    if (event.timeStamp - releasedAt > 400) mirror.press(event.target);
    releasedAt = -Infinity;
  });
  root.addEventListener('keydown', () => (releasedAt = -Infinity));
  root.addEventListener('contextmenu', (event) => {
    if (!isAField(event.target)) event.preventDefault();
  });
  root.addEventListener(
    'wheel',
    (event) => {
      const lines = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL ? 1 : lineHeight;
      if (!event.ctrlKey) send({ type: 'wheel', pixels: event.deltaY * lines * devicePixelRatio });
    },
    { passive: true },
  );
}

function listenToTheKeys(send: Send): void {
  addEventListener('keydown', (event) => {
    const { key, code, target } = event;
    const pressesAButton = target instanceof HTMLButtonElement && (key === 'Enter' || key === ' ');
    const turnsThePage = event.ctrlKey && /^Digit[1-9]$/.test(code);
    const isTheBrowsers = (event.ctrlKey || event.metaKey || event.altKey) && !turnsThePage;
    if (isAField(target) || pressesAButton || isTheBrowsers || !usedKeys.test(key)) return;
    event.preventDefault();
    // Where a key types no Latin letter or digit, its place counts.
    const name =
      keyNames[key] ?? (/^[a-z]$/i.test(key) ? key.toUpperCase() : (/^(?:Key|Digit)(.)$/.exec(code)?.[1] ?? key));
    send({ type: 'key', name, text: key.length === 1 && !turnsThePage ? key : '', control: turnsThePage });
  });
  addEventListener('paste', (event) => {
    const text = event.clipboardData?.getData('text/plain');
    if (text && !isAField(event.target)) send({ type: 'paste', text });
  });
}

export function listenForInput(root: HTMLElement, mirror: Mirror, send: Send): void {
  listenToThePointer(root, mirror, send);
  listenToTheKeys(send);
}
