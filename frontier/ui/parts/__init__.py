"""Controls, dialogs and macros that several screens share."""
