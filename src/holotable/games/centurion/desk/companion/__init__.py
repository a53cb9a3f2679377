"""The companion for a real table: record sheets without a map, marked from the players' own dice."""
