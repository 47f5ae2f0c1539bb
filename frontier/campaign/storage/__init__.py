"""A campaign as stored rows: the codec, migrations and recovery."""
