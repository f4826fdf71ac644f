import { expect, test } from "vitest";
import { withLikelyCenters } from "../cube/centers";

test("unpainted centres follow from the painted ones", () => {
  const centers = (painted: string) =>
    withLikelyCenters([...painted].map((center) => `????${center}????`).join("")).replaceAll(
      "?",
      "",
    );
  expect(centers("??????")).toBe("URFDLB");
  expect(centers("??R???")).toBe("UBRDFL");
  expect(centers("?RF??D")).toBe("URFBLD");
});
