import type { ComponentProps, ReactElement } from 'react';
import { sitePath } from '@/lib/platform/address';
import { Icon, ONE_PLAYER, PLAYERS } from './icons';
import { useTranslator } from './language';

export interface ButtonLook {
  icon?: string;
  /** The one next step of a screen. */
  primary?: boolean;
  /** For what is seldom wanted. It has no box round it, unless it is also `primary`. */
  quiet?: boolean;
  /** A `tool` has its icon above its name, for the row of controls under a board. */
  look?: 'button' | 'tool';
}

type ButtonProps = ButtonLook &
  ComponentProps<'button'> & {
    /**
     * Dims the button and ignores its clicks. Unlike a `disabled` button it keeps the keyboard's focus, which matters
     * when its own press makes it unavailable, as the last Undo does.
     */
    unavailable?: boolean;
    /** Whether holding Enter down on the button clicks it again and again. */
    repeats?: boolean;
  };

export function Button(props: ButtonProps): ReactElement {
  const {
    icon,
    primary,
    quiet,
    look = 'button',
    unavailable,
    repeats,
    className = '',
    children,
    onClick,
    ...rest
  } = props;
  return (
    <button
      type="button"
      className={`${look} ${className}`}
      data-primary={primary || undefined}
      data-quiet={quiet || undefined}
      data-repeats={repeats || undefined}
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

/**
 * A plain anchor is used instead of Next's router. Each link is then a full page load, so a page fetches only its own
 * code, and never mixes the files of two builds after an update.
 */
export function Link({ to, ...rest }: LinkProps): ReactElement {
  return <a href={sitePath(to)} {...rest} />;
}

export function ButtonLink(props: ButtonLook & LinkProps): ReactElement {
  const { icon, primary, quiet, look = 'button', className = '', children, ...rest } = props;
  return (
    <Link
      className={`${look} ${className}`}
      data-primary={primary || undefined}
      data-quiet={quiet || undefined}
      {...rest}
    >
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

/** The menu's button that switches to the mode for several players, which is called `name`, or back to one player. */
export function ModeButton({ name, isMultiplayer, onClick }: ModeButtonProps): ReactElement {
  const t = useTranslator();
  return (
    <Button icon={isMultiplayer ? ONE_PLAYER : PLAYERS} onClick={onClick}>
      {isMultiplayer ? t('One player') : name}
    </Button>
  );
}
