"""What the practice yard tells a rider."""
