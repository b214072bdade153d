// The project's one rule of its own for `deno lint`, which `--fix` can apply.

/** Refuses `const a = 1, b = 2`, as the second name is easy to miss. */
const plugin: Deno.lint.Plugin = {
  name: "lockstep",
  rules: {
    "one-declaration": {
      create: (context) => ({
        VariableDeclaration(node): void {
          if (node.declarations.length === 1) return;
          // A loop's head has no room for a second statement.
          const isInLoopHead = node.parent.type === "ForStatement";
          context.report({
            node,
            message: "Declare one variable to a statement.",
            fix: isInLoopHead
              ? undefined
              : (fixer) => split(node, { fixer, text: context.sourceCode.text }),
          });
        },
      }),
    },
  },
};

/** Ends the statement at each comma between two variables, and starts another of its kind. */
function split(
  { declarations, kind, parent }: Deno.lint.VariableDeclaration,
  { fixer, text }: { fixer: Deno.lint.Fixer; text: string },
): Deno.lint.Fix[] {
  const keywords = `${parent.type === "ExportNamedDeclaration" ? "export " : ""}${kind} `;
  return declarations.slice(1).map(({ range: [start] }, i) => {
    const [, previousEnd] = declarations[i].range;
    const gap = text.slice(previousEnd, start).replace(",", ";");
    return fixer.replaceTextRange([previousEnd, start], gap + keywords);
  });
}

export default plugin;
