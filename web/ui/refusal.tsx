import type { JSX } from "preact";
import { t } from "../i18n/text";
import { Bar } from "./bar";

interface Props {
  title: string;
  heading?: string;
  cause: string;
  /** Where to go instead, and what to call that. */
  href: string;
  label: string;
}

function takeFocus(element: HTMLElement | null): void {
  element?.focus();
}

/** Stands in for a screen whose address could not be opened. */
export function Refusal({ title, heading, cause, href, label }: Props): JSX.Element {
  return (
    <div class="screen">
      <Bar title={title} />
      <main class="overlay">
        <section class="card">
          <h2 class="small">{heading ?? t("error.cannot_open")}</h2>
          <p role="alert">{cause}</p>
          <a ref={takeFocus} class="button primary" href={href}>
            {label}
          </a>
        </section>
      </main>
    </div>
  );
}
