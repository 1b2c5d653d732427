"""The pages of the sky."""
