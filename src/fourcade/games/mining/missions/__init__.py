"""The missions: twelve tasks for one ship, on the physics of the expedition."""
