import * as kit from "../../api/kit.ts";
import { InputError, messageOf } from "../../engine/errors.ts";
import { PORTABLE_FUNCTIONS } from "../../engine/math/functions.ts";
import { listed } from "../../engine/text.ts";
import { Catalog } from "../../games/catalog.ts";
import { defineArithmeticGlobals } from "../../plugins/arithmetic/globals.ts";
import { definitionsIn } from "../../plugins/check_definition.ts";
import { extendCatalog } from "../../plugins/extend_catalog.ts";
import { placeStandIns, useMath } from "../../plugins/seal.ts";
import { type BundledPlugins, KIT_GLOBAL } from "../data.ts";
import { importPlugins } from "./host.ts";

/** The games of a page, from a new copy of its plug-ins, guarded as the command line guards them. */
export async function loadCatalog(plugins: BundledPlugins | undefined): Promise<Catalog> {
  if (plugins === undefined) return new Catalog();
  const { names, arithmetic } = plugins;
  Reflect.set(globalThis, KIT_GLOBAL, kit);
  placeStandIns();
  useMath(undefined);
  defineArithmeticGlobals();
  const modules = await importPlugins(plugins).catch((error) => {
    throw new InputError(`Cannot load the plug-in ${listed(names, "or")}: ${messageOf(error)}`);
  });
  const contributions = modules.flatMap((module, i) =>
    definitionsIn(module).map((definition) => ({ definition, file: names[i] }))
  );
  const math = arithmetic === "portable" ? PORTABLE_FUNCTIONS : undefined;
  return extendCatalog(contributions, { isPortable: true, math });
}
