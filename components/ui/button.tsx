import clsx from "clsx";
import type { ComponentProps, ReactNode } from "react";
import { Link } from "./link";

const looks = {
  primary: "border-accent bg-accent px-4 text-on-accent hover:border-accent-strong hover:bg-accent-strong",
  secondary: "border-edge/50 bg-surface px-4 text-ink hover:bg-sunken",
  quiet: "border-page/0 px-2.5 text-soft hover:bg-sunken hover:text-ink",
  link: "link border-page/0 font-normal",
  danger: "border-bad bg-bad px-4 text-surface hover:opacity-90",
};

export type ButtonLook = keyof typeof looks;
export type ButtonProps = ComponentProps<"button"> & { look?: ButtonLook };

export function Button({ look = "secondary", className, ...props }: ButtonProps): ReactNode {
  return <button type="button" {...props} className={buttonClasses(look, className)} />;
}

export function ButtonLink({
  look = "secondary",
  className,
  ...props
}: ComponentProps<typeof Link> & { look?: ButtonLook }): ReactNode {
  return <Link {...props} className={buttonClasses(look, className)} />;
}

export function buttonClasses(look: ButtonLook, className?: string): string {
  return clsx(
    "inline-flex min-h-10 max-w-full shrink-0 items-center justify-center gap-2 rounded-lg border py-1.5 font-medium text-small",
    "transition-colors aria-disabled:cursor-progress print:hidden [&>svg]:size-4",
    looks[look],
    className,
  );
}
