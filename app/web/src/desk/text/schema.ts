import type { Segment } from 'jsonc-parser';

import worldSchema from '../../../../../docs/world.schema.json' with { type: 'json' };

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

const root = worldSchema as unknown as Schema;

export const newestVersion = Math.max(...worldSchema.properties.formatVersion.enum);

const fieldOf = (schema: Schema, field: string) => schema[field as keyof Schema] as Schema;

/** The schema, and all that it refers to or offers as alternatives. */
export function shapesOf(schema: Schema): Schema[] {
  const referred = schema.$ref?.split('/').slice(1).reduce(fieldOf, root);
  const typed = schema.anyOf?.filter((shape) => shape.$ref ?? shape.type ?? shape.enum) ?? [];
  return [schema, ...(referred ? shapesOf(referred) : []), ...typed.flatMap(shapesOf)];
}

function partOf(schema: Schema, step: Segment): Schema | boolean | undefined {
  if (typeof step === 'number') return schema.items;
  const { properties = {}, additionalProperties } = schema;
  return Object.hasOwn(properties, step) ? properties[step] : additionalProperties;
}

export function shapesWithin(shapes: Schema[], step: Segment): Schema[] {
  return shapes
    .map((shape) => partOf(shape, step))
    .filter((part) => typeof part === 'object')
    .flatMap(shapesOf);
}

/** Every shape that the value at a path may take. */
export function shapesAt(path: Segment[]): Schema[] {
  return path.reduce(shapesWithin, [root]);
}

export function fieldsOf(shapes: Schema[]): string[] {
  return shapes.flatMap((shape) => Object.keys(shape.properties ?? {}));
}

export function choicesAt(path: Segment[]): string[] {
  return shapesAt(path).flatMap((shape) => shape.enum?.map(String) ?? []);
}

/** The first version of the format that has the field. */
export function versionWith(path: Segment[]): number {
  return Number(/Version (\d+)\.$/.exec(shapesAt(path)[0]?.description ?? '')?.[1] ?? 1);
}
