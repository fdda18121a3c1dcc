type Child = Node | string | false | null | undefined;

/** Strings become text nodes, so nothing that a user wrote is ever read as markup. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  properties: Partial<HTMLElementTagNameMap[Tag]> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = Object.assign(document.createElement(tag), properties);
  made.append(...present(children));
  return made;
}

export function fill(parent: Element, ...children: Child[]): void {
  parent.replaceChildren(...present(children));
}

function present(children: Child[]): (Node | string)[] {
  return children.filter((child) => child !== false && child !== null && child !== undefined);
}

export function byId<T extends HTMLElement>(id: string, type: new () => T): T {
  const found = document.getElementById(id);
  if (!(found instanceof type)) throw new Error(`the page has no ${type.name} #${id}`);
  return found;
}

export function badge(kind: string, label = kind): HTMLElement {
  return element("span", { className: `badge ${kind}` }, label);
}

export function counted(count: number, one: string, many = `${one}s`): string {
  return `${count.toLocaleString("en")} ${count === 1 ? one : many}`;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** Draws a long list a part at a time, with a button for the next part. */
export function paged<T>(items: T[], size: number, draw: (item: T) => HTMLLIElement): HTMLUListElement {
  const list = element("ul");
  const drawFrom = (start: number) => {
    const rows = items.slice(start, start + size).map(draw);
    list.append(...rows);
    const left = items.length - start - size;
    if (left > 0) {
      const onclick = () => {
        more.remove();
        drawFrom(start + size)[0]
          ?.querySelector("button")
          ?.focus();
      };
      const label = `Show more (${left.toLocaleString("en")} left)`;
      const more = element("li", {}, element("button", { className: "link", onclick }, label));
      list.append(more);
    }
    return rows;
  };
  drawFrom(0);
  return list;
}
