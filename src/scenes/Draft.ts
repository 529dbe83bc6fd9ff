import type { Binding } from '../view/widgets/Widget.ts';

/** Options that are being chosen on a screen. */
export class Draft<Options extends object> {
  constructor(private options: Options) {}

  get current(): Options {
    return this.options;
  }

  bind<Key extends keyof Options>(key: Key): Binding<Options[Key]> {
    return {
      get: () => this.options[key],
      set: (value) => {
        this.options = { ...this.options, [key]: value };
      },
    };
  }
}
