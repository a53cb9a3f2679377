"""Component packs as tables that people read and type, in the browser or in a spreadsheet."""
