"""A row of reflective photosensors, behind comparators or an ADC."""
