"""The window, the loop, devices and sound."""
