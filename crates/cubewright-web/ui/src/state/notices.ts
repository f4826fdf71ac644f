/** What the app has to say: a message for everyone, and a running commentary for screen readers. */

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  tone: "info" | "error";
  /** Takes back what the notice tells of. */
  undo?: () => Promise<void>;
}

const INFO_TIME = 8000;

export const capitalized = (text: string) => text.charAt(0).toUpperCase() + text.slice(1);

/** The library's phrases have no capital and no full stop, and quote with backticks. */
export function sentence(phrase: string): string {
  const text = phrase.replace(/`([^`]+)`/g, "“$1”");
  return capitalized(/[.!?]$/.test(text) ? text : `${text}.`);
}

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

export const messageOf = (error: unknown) =>
  sentence(error instanceof Error ? error.message : String(error));

export class Notices {
  readonly current = signal<Notice | null>(null);
  /** Each remark has a new key, so that the same words are read out again. */
  readonly spoken = signal({ key: 0, text: "" });

  announce(text: string): void {
    this.spoken.value = { key: this.spoken.peek().key + 1, text };
  }

  inform(text: string, undo?: () => Promise<void>): void {
    const notice: Notice = { text, tone: "info", undo };
    this.current.value = notice;
    setTimeout(() => {
      if (this.current.peek() === notice) this.dismiss();
    }, INFO_TIME);
  }

  /** News that nobody asked for, which never takes the place of an error or of an offer to undo. */
  remark(text: string): void {
    const notice = this.current.peek();
    if (notice?.tone !== "error" && !notice?.undo) this.inform(text);
  }

  /** An error stays until it is dismissed, or until something else is attempted. */
  fail(text: string): void {
    this.current.value = { text, tone: "error" };
  }

  dismiss(): void {
    this.current.value = null;
  }

  /** Does something that the user asked for, and tells them if it fails. */
  async attempt(task: () => Promise<unknown>): Promise<void> {
    this.dismiss();
    await this.attemptUnasked(task);
  }

  /** The same for what the page does by itself, which leaves a notice on show. */
  async attemptUnasked(task: () => Promise<unknown>): Promise<void> {
    try {
      await task();
    } catch (error) {
      this.fail(messageOf(error));
    }
  }
}
