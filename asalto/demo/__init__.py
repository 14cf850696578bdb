"""A campaign to try the site with. Its people and characters are fiction."""

from asalto.demo.table import Accounts, Demo, create_demo, standing_demo, with_samples

__all__ = ["Accounts", "Demo", "create_demo", "standing_demo", "with_samples"]
