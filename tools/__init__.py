"""For developers: gallery, benchmarks and asset builders."""
