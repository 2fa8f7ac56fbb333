import type { Segment } from 'jsonc-parser';

import worldSchema from '../../../../../docs/world.schema.json';

export interface Schema {
  description?: string;
  type?: string;
  enum?: unknown[];
  const?: unknown;
  $ref?: string;
  anyOf?: Schema[];
  items?: Schema;
  properties?: Record<string, Schema>;
  additionalProperties?: Schema | boolean;
}

const root = worldSchema as unknown as Schema & { $defs: Record<string, Schema> };

/** The schema, and all that it refers to or offers as alternatives. */
export function formsOf(schema: Schema): Schema[] {
  const referred = schema.$ref && root.$defs[schema.$ref.replace('#/$defs/', '')];
  const typed = schema.anyOf?.filter((form) => form.$ref ?? form.type ?? form.enum) ?? [];
  return [schema, ...(referred ? formsOf(referred) : []), ...typed.flatMap(formsOf)];
}

function partOf(schema: Schema, step: Segment): Schema | boolean | undefined {
  if (typeof step === 'number') return schema.items;
  const { properties = {}, additionalProperties } = schema;
  return Object.hasOwn(properties, step) ? properties[step] : additionalProperties;
}

/** Every form that the value at a path may take. */
export function formsAt(path: Segment[]): Schema[] {
  return path.reduce<Schema[]>(
    (forms, step) =>
      forms
        .map((form) => partOf(form, step))
        .filter((part) => typeof part === 'object')
        .flatMap(formsOf),
    [root],
  );
}
