"""Things that make sound: struck bodies, air, throats and instruments."""
