"""What watches over the scenes at a kiosk. The kiosk's own scenes are `attract` and some pages."""
