import type { ComponentType, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { loadScreensModule } from "../core/modules";
import { loadMoreWords } from "../i18n/language";

/** A component that is a part. It is nothing until that has loaded, or if it cannot. */
export function later<Props extends object>(
  load: () => Promise<ComponentType<Props>>,
): (props: Props) => JSX.Element | null {
  let Loaded: ComponentType<Props> | undefined;
  const fetch = async (): Promise<void> => {
    [Loaded] = await Promise.all([load(), loadScreensModule(), loadMoreWords()]);
  };
  return (props) => {
    const [, setShown] = useState(false);
    useLayoutEffect(() => {
      if (!Loaded) {
        fetch().then(
          () => setShown(true),
          () => {},
        );
      }
    }, []);
    return Loaded ? <Loaded {...props} /> : null;
  };
}
