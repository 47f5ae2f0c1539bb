"""The Settings screen: house rules, gear, backups and campaigns."""
