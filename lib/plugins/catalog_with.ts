import { InputError } from "../engine/errors.ts";
import { PORTABLE_FUNCTIONS } from "../engine/math/functions.ts";
import { quote } from "../engine/text.ts";
import type { Catalog } from "../games/catalog.ts";
import { isDefinition } from "./check_definition.ts";
import type { Plugin } from "./definition.ts";
import { extendCatalog } from "./extend_catalog.ts";

/** The built-in games with definitions that a program holds. */
export function catalogWith(definitions: readonly Plugin[]): Catalog {
  const stranger = definitions.findIndex((definition) => !isDefinition(definition));
  if (stranger >= 0) {
    throw new InputError(
      `Here a plug-in must be a definition, not ${quote(definitions[stranger])}.`,
    );
  }
  return extendCatalog([...new Set(definitions)].map((definition) => ({ definition })), {
    isPortable: true,
    math: PORTABLE_FUNCTIONS,
  });
}
