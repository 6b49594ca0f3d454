"""A small widget layer: menus, dialogs and their controls. It knows nothing of cards."""
