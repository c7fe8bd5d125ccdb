import type { ReactNode } from "react";
import { Fold } from "@/components/ui/fold";
import type { ModelPrice as Priced } from "@/lib/owner/settings/views/prices";
import { priceSentence } from "@/lib/wording/goals/spend";
import { PriceForm } from "./price-form";

type Props = Priced & { goalId?: string; open?: boolean };

/** How one model's use is counted, and the way to correct that. */
export function ModelPrice({ goalId, open, ...model }: Props): ReactNode {
  const label = model.given || model.isListed ? "Change the price" : "Give the real price, or say that it is free";
  return (
    <div className="space-y-1.5 text-small">
      <p className="wrap-anywhere text-soft">{priceSentence(model)}</p>
      <Fold label={label} open={open}>
        <PriceForm priceName={model.priceName} given={model.given} goalId={goalId} />
      </Fold>
    </div>
  );
}
