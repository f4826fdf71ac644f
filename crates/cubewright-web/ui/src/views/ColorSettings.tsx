/** The colour, name and letter of each face. */

import { useRef } from "preact/hooks";
import { FACE_NAMES, FACES, type Face } from "../cube/geometry";
import type { Color, Scheme } from "../engine/engine";
import { capitalized } from "../state/notices";
import { sameScheme, withKept } from "../state/settings";
import { Button } from "./common/Button";
import { useAttempt } from "./common/useAttempt";
import { useApp } from "./context";

const SCHEME_TITLES: Record<string, string> = { "color-blind": "Colour-blind" };

export function ColorSettings() {
  const app = useApp();
  const { colors, engine } = app;
  const [problem, attempt] = useAttempt();
  const queue = useRef(Promise.resolve());
  // Each change is made to the outcome of the last, however quickly they come.
  const change = (make: (scheme: Scheme) => Scheme | Promise<Scheme>) => {
    const task = async () => app.recolor(await make(colors.scheme));
    queue.current = queue.current.then(() => attempt(task));
    return queue.current;
  };
  const edit = async (face: Face, part: keyof Color, input: HTMLInputElement) => {
    const { value } = input;
    await change((scheme) => {
      if (part === "rgb") return engine.recolor(scheme, face, value);
      const { name, letter } = scheme[face];
      if (part === "name") return engine.rename(scheme, face, value, letter);
      return engine.rename(scheme, face, name, value.toUpperCase());
    });
    // What was refused does not stay on show.
    input.value = colors.scheme[face][part];
  };
  const field = (face: Face, part: keyof Color, label: string) => ({
    "aria-label": `${FACE_NAMES[face]} ${label}`,
    value: colors.scheme[face][part],
    onChange: (event: { currentTarget: HTMLInputElement }) => edit(face, part, event.currentTarget),
  });
  const named = app.setup.schemes.map(({ name, scheme }) => ({
    title: SCHEME_TITLES[name] ?? capitalized(name),
    scheme,
  }));
  const own = withKept([...app.settings.value.keptSchemes, app.setup.scheme])
    .filter((scheme) => !named.some((it) => sameScheme(it.scheme, scheme)))
    .map((scheme, index) => ({ title: index ? `My colours ${index + 1}` : "My colours", scheme }));
  const choose = (scheme: Scheme) =>
    change((old) => {
      if (!own.some((it) => sameScheme(it.scheme, old))) colors.keep(old);
      return scheme;
    });
  return (
    <fieldset class="field">
      <legend>{colors.own.value ? "Colours of this cube" : "Colours"}</legend>
      <div class="schemes">
        {[...named, ...own].map(({ title, scheme }) => (
          <button
            type="button"
            class="tile"
            key={title}
            aria-pressed={sameScheme(scheme, colors.scheme)}
            onClick={() => choose(scheme)}
          >
            <span class="stripes">
              {FACES.map((face) => (
                <span key={face} style={{ background: scheme[face].rgb }} />
              ))}
            </span>
            {title}
          </button>
        ))}
      </div>
      <div class="face-colors">
        {FACES.map((face) => (
          <div key={face}>
            <span aria-hidden="true">{FACE_NAMES[face]}</span>
            <input type="color" {...field(face, "rgb", "colour")} />
            <input
              type="text"
              maxLength={24}
              autocapitalize="none"
              {...field(face, "name", "name")}
            />
            <input type="text" maxLength={1} {...field(face, "letter", "letter")} />
          </div>
        ))}
      </div>
      <p class="problem" role="alert">
        {problem}
      </p>
      {colors.own.value && (
        <Button onClick={() => colors.adopt()}>Use these colours for new cubes too</Button>
      )}
    </fieldset>
  );
}
