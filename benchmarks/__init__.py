"""What the product's work costs, as ratios to a yardstick that is measured in the same run."""
