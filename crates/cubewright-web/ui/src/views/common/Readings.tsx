/** The question that an ambiguous text raises, with a button for each way to read it. */

import { EngineError } from "../../engine/engine";
import type { Offered } from "../../engine/types";
import { sentence } from "../../state/notices";
import { Button } from "./Button";
import { Callout } from "./Callout";
import { useReveal } from "./useReveal";

export function readingsIn(error: unknown): Offered[] | undefined {
  return error instanceof EngineError ? error.details.readings : undefined;
}

interface Props {
  readings: Offered[];
  onChoose: (reading: Offered) => void;
}

export function Readings({ readings, onChoose }: Props) {
  const box = useReveal<HTMLDivElement>(true);
  return (
    <div class="faults" ref={box}>
      <Callout tone="info" title="How should this be read?">
        {readings.map((reading) => {
          const words = sentence(reading.description).replaceAll("`", "");
          return reading.cube ? (
            <Button key={words} once onClick={() => onChoose(reading)}>
              {words}
            </Button>
          ) : (
            <p key={words}>It may also be meant {reading.description}, which cannot be entered.</p>
          );
        })}
      </Callout>
    </div>
  );
}
