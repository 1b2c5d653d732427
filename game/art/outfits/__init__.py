"""What a knight wears, rides and is, as painters for the one rig."""
