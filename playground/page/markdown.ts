// A policy's README as elements. Markup in it stays text, and only web links are links.
import { lexer, type MarkedToken, type Token, type Tokens } from "marked";
import { element } from "./dom.ts";

export function markdown(text: string): (Node | string)[] {
  return all(lexer(text));
}

function all(tokens: Token[]): (Node | string)[] {
  return (tokens as MarkedToken[]).flatMap(one);
}

function one(token: MarkedToken): (Node | string)[] | Node | string {
  switch (token.type) {
    case "heading":
      return token.depth === 1 ? [] : element("h3", {}, ...all(token.tokens));
    case "paragraph":
      return element("p", {}, ...all(token.tokens));
    case "strong":
    case "em":
    case "blockquote":
      return element(token.type, {}, ...all(token.tokens));
    case "code":
      return element("pre", { tabIndex: 0 }, element("code", {}, token.text));
    case "codespan":
      return element("code", {}, token.text);
    case "list":
      return element(
        token.ordered ? "ol" : "ul",
        {},
        ...token.items.map((item) => element("li", {}, ...all(item.tokens))),
      );
    case "table":
      return element("table", {}, row("th", token.header), ...token.rows.map((cells) => row("td", cells)));
    case "link":
      if (!token.href.startsWith("https://")) return all(token.tokens);
      return element("a", { href: token.href, target: "_blank", rel: "noreferrer" }, ...all(token.tokens));
    case "text":
      return token.tokens ? all(token.tokens) : token.text;
    case "escape":
      return token.text;
    case "space":
    case "def":
      return [];
    default:
      return token.raw;
  }
}

function row(tag: "th" | "td", cells: Tokens.TableCell[]): HTMLElement {
  return element("tr", {}, ...cells.map((cell) => element(tag, {}, ...all(cell.tokens))));
}
