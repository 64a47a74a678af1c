/** An attribute that an integration may set. The build lists them from custom-elements.json. */
export interface Setting {
  name: string;
  description: string;
  isFlag: boolean;
  /** Empty where any text will do. */
  choices: string[];
}

/** Attributes, CSS variables or slots, by name. */
export type Values = Readonly<Record<string, string>>;
