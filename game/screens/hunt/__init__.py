"""The hunt, as it is played. `hunting.hunt_screen` opens one."""
