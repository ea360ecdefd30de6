// The page's side of the files: what is saved, what is on its way, and what is kept here because it does not check.
import { get, post, Refusal, wait } from './server';
import type { Change, EditAnswer, Saved, Snapshot, TextChange } from './server';
import { differences, fieldsOf, withValue, type Fields, type Value } from './values';
import { Watched } from './watched';

const POLL = 250;
const POLL_WHEN_GONE = 3000;

/** The changes of one action, which are undone together. */
type Edit = Change[];

const soleText = (edit: Edit | undefined): TextChange | undefined =>
  edit?.length === 1 && edit[0] && 'file' in edit[0] ? edit[0] : undefined;

function withEdit(edits: readonly Edit[], edit: Edit): Edit[] {
  const [earlier, later] = [soleText(edits.at(-1)), soleText(edit)];
  if (later && earlier?.file === later.file) return [...edits.slice(0, -1), [{ ...later, was: earlier.was }]];
  return edit.length ? [...edits, edit] : [...edits];
}

export class Store extends Watched {
  saved: Saved;
  /** The files as the unsaved edits would make them. */
  draft: Snapshot | undefined;
  /** With the edits that are still on their way, so that the page never waits for the server. */
  document: Fields = {};
  notice: { text: string; isRefusal: boolean } | undefined;
  isGone = false;
  /** The unsaved edits no longer fit the files, which were changed elsewhere. */
  isOvertaken = false;
  #unsaved: Edit[] = [];
  #undone: Edit[] = [];
  #sending: Edit[] = [];
  #turn: Promise<unknown> = Promise.resolve();

  constructor(saved: Saved) {
    super();
    this.saved = saved;
    this.#show();
  }

  get shown(): Snapshot {
    return this.draft ?? this.saved;
  }

  get isSending(): boolean {
    return this.#sending.length > 0;
  }

  get canUndo(): boolean {
    return this.#unsaved.length > 0 || this.saved.can_undo;
  }

  get canRedo(): boolean {
    return this.#undone.length > 0 || (!this.draft && this.saved.can_redo);
  }

  /** Only what differs between the two values is sent, so a change made elsewhere in the meantime stays. */
  set(path: string[], was: Value | undefined, value: Value | undefined, beside?: string): void {
    this.send(differences(was, value, path).map((change) => ({ ...change, beside })));
  }

  send(edit: Edit): void {
    if (!edit.length) return;
    this.#undone = [];
    this.#sending.push(edit);
    this.#show();
    void this.#inTurn(() => this.#sendNext());
  }

  undo(): void {
    void this.#inTurn(async () => {
      const last = this.#unsaved.at(-1);
      if (last) {
        this.#undone.push(last);
        await this.#offer(this.#unsaved.slice(0, -1));
      } else if (this.saved.can_undo) this.#take(await post<EditAnswer>('undo'));
    });
  }

  redo(): void {
    void this.#inTurn(async () => {
      if (!this.draft && this.saved.can_redo) this.#take(await post<EditAnswer>('redo'));
      else if (this.#undone.length) await this.#offer([...this.#unsaved, this.#undone.pop() ?? []]);
    });
  }

  discard(): void {
    void this.#inTurn(() => this.#offer([]));
  }

  say(text: string | undefined, isRefusal = false): void {
    this.notice = text === undefined ? undefined : { text, isRefusal };
    this.changed();
  }

  /** Resolves once all that was asked before has been answered. */
  settled(): Promise<void> {
    return this.#inTurn(() => Promise.resolve());
  }

  async follow(): Promise<never> {
    for (;;) {
      await wait(this.isGone ? POLL_WHEN_GONE : POLL);
      await this.#inTurn(() => this.#poll());
    }
  }

  /** One request at a time, so that no answer overtakes a newer one. */
  #inTurn(task: () => Promise<unknown>): Promise<void> {
    const turn = this.#turn.then(task).then(
      () => undefined,
      () => {
        this.isGone = true;
        this.changed();
      },
    );
    this.#turn = turn;
    return turn;
  }

  async #poll(): Promise<void> {
    const latest = await get<Saved | undefined>(`state?have=${this.isGone ? '' : this.saved.version}`);
    if (!latest) return;
    this.saved = latest;
    this.isGone = false;
    if (this.#unsaved.length) this.isOvertaken = !(await this.#offer(this.#unsaved));
    while (this.isSending) await this.#sendNext();
    this.#show();
  }

  async #sendNext(): Promise<void> {
    const [edit] = this.#sending;
    if (edit) await this.#offer(withEdit(this.#unsaved, edit), () => this.#sending.shift());
  }

  /** False after a refusal, and the unsaved edits are then as they were. */
  async #offer(edits: Edit[], onAnswer?: () => void): Promise<boolean> {
    const answer = await post<EditAnswer>('edit', { changes: edits.flat() }).catch((error: unknown): EditAnswer => {
      if (!(error instanceof Refusal)) throw error;
      return { saved: false, notices: [{ severity: 'error', message: error.message }], state: this.saved };
    });
    onAnswer?.();
    const isTaken = answer.saved || answer.draft !== undefined || !edits.length;
    if (isTaken) {
      this.isOvertaken = false;
      this.#unsaved = answer.saved ? [] : edits;
      this.draft = this.#unsaved.length ? answer.draft : undefined;
    }
    this.#take(answer);
    return isTaken;
  }

  #take({ state, notices: [notice] }: EditAnswer): void {
    this.saved = state;
    if (notice) this.notice = { text: notice.message, isRefusal: notice.severity === 'error' };
    this.#show();
  }

  #show(): void {
    let document: Value | undefined = this.shown.document ?? this.saved.document ?? this.document;
    for (const change of this.#sending.flat())
      if ('value' in change) document = withValue(document, change.path, change.value);
    this.document = fieldsOf(document);
    this.changed();
  }
}
