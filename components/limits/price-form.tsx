import type { ReactNode } from "react";
import { givePriceAction } from "@/app/settings/builder/price-actions";
import { ActionForm } from "@/components/ui/action-form";
import { TextField } from "@/components/ui/field";
import { SubmitButton } from "@/components/ui/submit-button";
import type { Price } from "@/lib/domain/builders/price";

type Props = { priceName: string; given?: Price | null; goalId?: string };

export function PriceForm({ priceName, given, goalId }: Props): ReactNode {
  const box = (name: keyof Price, label: string): ReactNode => (
    <TextField name={name} label={label} className="max-w-56" defaultValue={given ? `$${given[name]}` : ""} />
  );
  return (
    <ActionForm action={givePriceAction} fields={{ priceName, ...(goalId && { goalId }) }} className="text-body">
      <p className="text-small text-soft">
        Your service lists its prices, in US dollars for a million tokens. Tokens are bits of words. Say that it is free
        only if it runs on your own computer, or your plan pays for all use.
      </p>
      <div className="mt-4 grid max-w-3xl gap-x-8 gap-y-4 sm:grid-cols-2">
        {box("input", "Price of tokens read (input)")}
        {box("output", "Price of tokens written (output)")}
      </div>
      <div className="mt-5 flex flex-wrap gap-3">
        <SubmitButton>Save the price</SubmitButton>
        <SubmitButton intent="free">Count it as free</SubmitButton>
      </div>
    </ActionForm>
  );
}
