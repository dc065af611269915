import { type ReactElement, type ReactNode, useEffect, useId, useRef } from 'react';
import { Button, IconButton } from './button';
import { CLOSE } from './icons';
import { useTranslator } from './language';

interface DialogProps {
  title: string;
  onClose: () => void;
  children: ReactNode;
}

/**
 * A modal dialog that is open for as long as it is rendered. The element marked `data-autofocus`, if any, gets the
 * focus.
 */
export function Dialog({ title, onClose, children }: DialogProps): ReactElement {
  const t = useTranslator();
  const dialog = useRef<HTMLDialogElement>(null);
  const pressedBackdrop = useRef(false);
  const titleId = useId();

  useEffect(() => {
    const opener = document.activeElement;
    if (!dialog.current?.open) dialog.current?.showModal();
    dialog.current?.querySelector<HTMLElement>('[data-autofocus]')?.focus();
    // The browser gives the focus back only when a dialog is closed, not when it is removed.
    return () => (opener instanceof HTMLElement ? opener.focus() : undefined);
  }, []);

  return (
    <dialog
      ref={dialog}
      className="dialog"
      aria-labelledby={titleId}
      onClose={(event) => event.target === dialog.current && onClose()}
      // A drag that selects text may end on the backdrop, and must not close the dialog.
      onPointerDown={(event) => (pressedBackdrop.current = event.target === dialog.current)}
      onClick={(event) => pressedBackdrop.current && event.target === dialog.current && onClose()}
    >
      <div className="flex flex-col gap-3 p-4 pt-2 text-start text-base font-normal roomy:p-5 roomy:pt-3">
        <div className="-me-2 flex items-center justify-between">
          <h2 id={titleId} className="text-xl font-bold">
            {title}
          </h2>
          <IconButton icon={CLOSE} label={t('Close')} onClick={onClose} />
        </div>
        {children}
      </div>
    </dialog>
  );
}

interface ConfirmProps extends DialogProps {
  /** The label of the button that goes ahead. */
  confirmLabel: string;
  onConfirm: () => void;
}

export function ConfirmDialog({ title, confirmLabel, onConfirm, onClose, children }: ConfirmProps): ReactElement {
  const t = useTranslator();
  return (
    <Dialog title={title} onClose={onClose}>
      <p className="text-muted">{children}</p>
      <div className="flex flex-wrap gap-2 *:flex-1">
        <Button data-autofocus onClick={onClose}>
          {t('Cancel')}
        </Button>
        <Button
          primary
          onClick={() => {
            onClose();
            onConfirm();
          }}
        >
          {confirmLabel}
        </Button>
      </div>
    </Dialog>
  );
}
