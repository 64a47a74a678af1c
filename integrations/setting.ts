/** An attribute that an integration may set. The build lists them from custom-elements.json. */
export interface AttributeInfo {
  name: string;
  description: string;
  isFlag: boolean;
  /** Empty where any text will do. */
  choices: string[];
}
