"""Beacons: two scouts, two hidden beacons and one die."""
