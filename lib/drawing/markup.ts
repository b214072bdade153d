/** HTML that is safe to put in a page as it is. */
export class Markup {
  readonly text: string;

  constructor(text: string) {
    this.text = text;
  }
}

/** What may stand in a template. `false` and `undefined` are nothing, for optional parts. */
export type Content = Markup | string | number | false | undefined | readonly Content[];

/** A template of HTML in which all text is escaped, so that users' text stays text. */
export function markup(template: TemplateStringsArray, ...contents: Content[]): Markup {
  const render = (content: Content): string => {
    if (content instanceof Markup) return content.text;
    if (typeof content === "object") return content.map(render).join("");
    if (content === false || content === undefined) return "";
    return String(content).replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
  };
  const pieces = template.map((piece, i) => piece.replace(/\n\s*/g, " ") + render(contents[i]));
  return new Markup(pieces.join(""));
}
