import type { ReactNode } from "react";

type Props<Value> = {
  name: string;
  options: [value: Value, label: string][];
  chosen: Value;
  onChoose: (value: Value) => void;
};

export function Pills<Value extends string>({ name, options, chosen, onChoose }: Props<Value>): ReactNode {
  return (
    <div className="flex flex-wrap gap-2">
      {options.map(([value, label]) => (
        <label
          key={value}
          className="flex min-h-10 grow basis-2/5 cursor-pointer items-center gap-2 rounded-lg border px-3 font-medium text-small hover:bg-sunken has-checked:border-accent has-checked:bg-accent-wash sm:basis-0"
        >
          <input
            type="radio"
            name={name}
            value={value}
            checked={value === chosen}
            onChange={() => onChoose(value)}
            className="size-4 shrink-0"
          />
          <span className="whitespace-nowrap">{label}</span>
        </label>
      ))}
    </div>
  );
}

type SuggestionProps = { lead: string; options: string[]; onChoose: (option: string) => void };

export function Suggestions({ lead, options, onChoose }: SuggestionProps): ReactNode {
  if (options.length === 0) return null;
  return (
    <p className="mt-1.5 flex max-h-40 flex-wrap items-center gap-x-3 overflow-y-auto text-small text-soft">
      {lead}
      {options.map((option) => (
        <button
          key={option}
          type="button"
          className="link min-h-6 break-all text-left"
          onClick={() => onChoose(option)}
        >
          {option}
        </button>
      ))}
    </p>
  );
}
