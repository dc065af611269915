import type { ComponentProps, ReactElement } from 'react';
import { sitePath } from '@/lib/platform/address';
import { REPEATS } from '@/lib/platform/keys';
import { Icon, ONE_PLAYER, PLAYERS } from './icons';

export interface ButtonLook {
  icon?: string;
  primary?: boolean;
  /** A `tool` has its icon above its name, for the row of controls under a board. */
  look?: 'button' | 'tool';
}

type ButtonProps = ButtonLook &
  ComponentProps<'button'> & {
    /** Has nothing to do just now. Unlike `disabled`, it keeps the keyboard's focus when its own press uses it up. */
    unavailable?: boolean;
  };

export function Button(props: ButtonProps): ReactElement {
  const { icon, primary, look = 'button', unavailable, className = '', children, onClick, ...rest } = props;
  return (
    <button
      type="button"
      className={`${look} ${className}`}
      data-primary={primary || undefined}
      data-repeats={children === REPEATS || undefined}
      aria-disabled={unavailable || undefined}
      onClick={unavailable ? undefined : onClick}
      {...rest}
    >
      {icon && <Icon path={icon} />}
      {children}
    </button>
  );
}

type LinkProps = Omit<ComponentProps<'a'>, 'href'> & { to: string };

/** A plain anchor, not Next's router: each page then loads its own code alone, and all of it from one build. */
export function Link({ to, ...rest }: LinkProps): ReactElement {
  return <a href={sitePath(to)} {...rest} />;
}

export function ButtonLink(props: ButtonLook & LinkProps): ReactElement {
  const { icon, primary, look = 'button', className = '', children, ...rest } = props;
  return (
    <Link className={`${look} ${className}`} data-primary={primary || undefined} {...rest}>
      {icon && <Icon path={icon} />}
      {children}
    </Link>
  );
}

export function IconButton({
  label,
  icon,
  ...rest
}: { label: string; icon: string } & ComponentProps<'button'>): ReactElement {
  return (
    <button type="button" className="icon-button" aria-label={label} title={label} {...rest}>
      <Icon path={icon} />
    </button>
  );
}

export const Tool = ({ name, ...rest }: ButtonProps & { name: string }): ReactElement => (
  <Button look="tool" {...rest}>
    {name}
  </Button>
);

type ModeButtonProps = { name: string; isMultiplayer: boolean; onClick: () => void };

/** For the menu: leads to the mode for several players, which is called `name`, or back from it. */
export function ModeButton({ name, isMultiplayer, onClick }: ModeButtonProps): ReactElement {
  return (
    <Button icon={isMultiplayer ? ONE_PLAYER : PLAYERS} onClick={onClick}>
      {isMultiplayer ? 'One player' : name}
    </Button>
  );
}
