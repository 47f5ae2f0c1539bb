"""What leaves the device and comes back: backups and links."""
