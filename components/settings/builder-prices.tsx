import type { ReactNode } from "react";
import { ModelPrice } from "@/components/limits/model-price";
import { viewConnectedPrices } from "@/lib/owner/settings/views/prices";

export async function BuilderPrices(): Promise<ReactNode> {
  return (
    <div className="space-y-4 px-5 py-3.5">
      {(await viewConnectedPrices()).map((model) => (
        <ModelPrice key={model.priceName} {...model} />
      ))}
    </div>
  );
}
