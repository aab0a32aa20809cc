// Lays an element over each text, control and point of the canvas, for screen readers and the keyboard. The fields are
// real ones, and bring the on-screen keyboard.
import type { DeedKind, Frame, Part, Role } from '../common/messages.ts';
import { find } from './shell.ts';

/** Returns the deed's number. */
type Act = (kind: DeedKind, id: number, text?: string) => number;
type Field = HTMLInputElement | HTMLTextAreaElement;

interface Mirrored {
  element: HTMLElement;
  part: Part;
  /** The last deed that changed its text. */
  edited: number;
}

const tags: Record<Role, string> = {
  text: 'p',
  heading: 'h2',
  picture: 'div',
  board: 'div',
  button: 'button',
  place: 'button',
  choice: 'button',
  tick: 'button',
  point: 'button',
  field: 'input',
};
const roles: Partial<Record<Role, string>> = { picture: 'img', board: 'img', tick: 'checkbox' };

export function isAField(target: EventTarget | null): target is Field {
  return target instanceof HTMLInputElement || target instanceof HTMLTextAreaElement;
}

// A choice is a plain button while it is not chosen, and must stay the same element.
function tagOf(part: Part): string {
  return part.field?.lines ? 'textarea' : tags[part.role];
}

function set(element: HTMLElement, attribute: string, value: string | undefined): void {
  if (value === undefined) element.removeAttribute(attribute);
  else if (element.getAttribute(attribute) !== value) element.setAttribute(attribute, value);
}

function describe(element: HTMLElement, part: Part): void {
  const { role, label, on } = part;
  const isNamedAside = roles[role] === 'img' || role === 'field';
  set(element, 'role', roles[role]);
  set(element, 'data-name', part.name || undefined);
  set(element, 'aria-label', isNamedAside ? label : undefined);
  set(element, 'aria-current', role === 'place' && on ? 'page' : undefined);
  set(element, 'aria-pressed', role === 'choice' ? String(on) : undefined);
  set(element, 'aria-checked', role === 'tick' ? String(on) : undefined);
  set(element, 'aria-disabled', part.enabled ? undefined : 'true');
  // The points are typed, or reached with the screen reader's own keys.
  set(
    element,
    'tabindex',
    tagOf(part) === 'button' && (!part.stop || !part.enabled || role === 'point') ? '-1' : undefined,
  );
  if (!isNamedAside && element.textContent !== label) element.textContent = label;
}

function place(element: HTMLElement, [x, y, width, height]: Part['place']): void {
  const isSeen = width > 0 && height > 0;
  const pixels = (length: number): string => `${length / devicePixelRatio}px`;
  element.className = isSeen ? 'part' : 'part unseen';
  element.style.cssText = isSeen
    ? `left:${pixels(x)};top:${pixels(y)};width:${pixels(width)};height:${pixels(height)}`
    : '';
}

// Moving an element would take the focus from it, so only those that are out of place move.
function arrange(parent: HTMLElement, elements: HTMLElement[]): void {
  const wanted = new Set<Element>(elements);
  for (const child of [...parent.children]) if (!wanted.has(child)) child.remove();
  let next = parent.firstElementChild;
  for (const element of elements) {
    if (element === next) next = element.nextElementSibling;
    else parent.insertBefore(element, next);
  }
}

export class Mirror {
  readonly #act: Act;
  #shown = new Map<string, Mirrored>();
  #focusedAt = -Infinity;

  constructor(act: Act) {
    this.#act = act;
  }

  press(target: EventTarget | null): void {
    const found = [...this.#shown.values()].find(({ element }) => element === target);
    if (found && tagOf(found.part) === 'button') this.#act('press', found.part.id);
  }

  /** A field that a tap has called up must keep the focus through the mouse events that follow the tap. */
  hasJustTakenFocus(): boolean {
    return performance.now() - this.#focusedAt < 200;
  }

  #create(part: Part): Mirrored {
    const element = document.createElement(tagOf(part));
    const mirrored = { element, part, edited: 0 };
    element.addEventListener('focus', () => {
      if (element.matches(':focus-visible, .unseen')) this.#act('reveal', part.id);
    });
    if (!isAField(element)) return mirrored;
    // What is typed is not for a browser's spelling service, or its list of forms.
    Object.assign(element, { spellcheck: false, autocomplete: 'off', autocapitalize: 'off' });
    if (part.field?.secret) element.setAttribute('type', 'password');
    element.addEventListener('input', () => (mirrored.edited = this.#act('edit', part.id, element.value)));
    element.addEventListener('keydown', (event) => {
      const { key, isComposing } = event as KeyboardEvent;
      if (key === 'Enter' && !isComposing && !part.field?.lines) this.#act('submit', part.id);
      if (key === 'Escape') find('main', HTMLElement).focus({ preventScroll: true });
    });
    return mirrored;
  }

  show({ elements, heard }: Frame): void {
    const hadFocus = document.activeElement;
    const earlier = this.#shown;
    this.#shown = new Map();
    for (const part of elements) {
      let key = `${tagOf(part)} ${part.id}`;
      while (this.#shown.has(key)) key += '+';
      const mirrored = earlier.get(key) ?? this.#create(part);
      const { element } = mirrored;
      this.#shown.set(key, Object.assign(mirrored, { part }));
      describe(element, part);
      place(element, part.place);
      if (!isAField(element) || !part.field) continue;
      element.placeholder = part.field.hint;
      // The program's text is stale until it has heard all that was typed.
      if (heard >= mirrored.edited && element.value !== part.field.value) element.value = part.field.value;
    }
    const all = [...this.#shown.values()];
    const having = (isAPlace: boolean): HTMLElement[] =>
      all.filter(({ part }) => (part.role === 'place') === isAPlace).map(({ element }) => element);
    arrange(find('#parts', HTMLElement), having(false));
    arrange(find('nav', HTMLElement), having(true));

    const wanted = all.find(({ part }) => part.field?.focus)?.element;
    if (wanted) this.#focusedAt = performance.now();
    const kept = hadFocus instanceof HTMLElement && hadFocus.isConnected ? hadFocus : find('main', HTMLElement);
    if (wanted || document.activeElement !== hadFocus) (wanted ?? kept).focus({ preventScroll: true });
  }
}
