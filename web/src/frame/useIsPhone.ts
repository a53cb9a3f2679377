import { useEffect, useState } from "preact/hooks";

/** Where the styles fold the panel under the board. */
export const PHONE = matchMedia("(max-width: 800px)");

export function useIsPhone() {
  const [isPhone, setIsPhone] = useState(PHONE.matches);
  useEffect(() => {
    const note = () => setIsPhone(PHONE.matches);
    PHONE.addEventListener("change", note);
    return () => PHONE.removeEventListener("change", note);
  }, []);
  return isPhone;
}
