import { Component, type ComponentChildren } from 'preact';

/** A component that is drawn again only if a prop is another value. Preact's own brings all of compat. */
export function memo<Props extends object>(draw: (props: Props) => ComponentChildren) {
  return class extends Component<Props> {
    override shouldComponentUpdate(next: Props): boolean {
      for (const name in next) if (next[name] !== this.props[name]) return true;
      return false;
    }

    render(): ComponentChildren {
      return draw(this.props);
    }
  };
}
